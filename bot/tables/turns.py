"""Changes to a table by the player whose turn it is."""

from bot.errors import Refused
from bot.models.table import Status, Table, remember
from farkle_core import Action, Entry, Faces, Game, IllegalMove, Move, picking, play


def running_game(table: Table) -> Game:
    """Return the table's game, or refuse if it is not being played."""
    if table.status == Status.PLAYING and table.game:
        return table.game
    raise Refused("refused-not-begun" if table.open else "refused-game-over")


def own_seat(table: Table, user: int) -> int:
    if not table.open:
        raise Refused("refused-game-over")
    if (seat := table.seat_of(user)) is None:
        raise Refused("refused-not-playing")
    return seat


def own_turn(table: Table, user: int) -> Game:
    """Return the game, or refuse unless it is this user's turn."""
    game = running_game(table)
    if own_seat(table, user) != game.seat:
        raise Refused("refused-not-your-turn", name=table.seats[game.seat])
    if table.seats[game.seat].away:
        raise Refused("refused-away")
    return game


def move(table: Table, user: int, action: Action, keep: Faces = ()) -> Table:
    return apply(table, Move(action, own_turn(table, user).seat, keep))


def tap(table: Table, user: int, place: int, *, keep: bool) -> Table:
    game = own_turn(table, user)
    return table.but(
        pick=picking.tap(game.turn.roll, table.pick, place, keep=keep, rules=game.rules)
    )


def apply(table: Table, move: Move) -> Table:
    """Play a move, and add it to what the log must store."""
    try:
        outcome = play(running_game(table), move, table.dice)
    except IllegalMove as illegal:
        raise Refused(f"refused-{illegal.refusal}") from illegal
    return table.but(
        game=outcome.game,
        status=Status.FINISHED if outcome.game.over else table.status,
        recent=remember(table.recent, outcome.turn_ended),
        unsaved=(*table.unsaved, Entry(move, outcome.rolled)),
    )
