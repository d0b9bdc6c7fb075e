"""Changes to who is at a table: joining late, stepping away, leaving and stopping."""

from dataclasses import replace

from bot.errors import Refused
from bot.models.people import Player, Seat
from bot.models.table import Status, Table
from bot.tables import lobby
from bot.tables.turns import apply, own_seat, running_game
from farkle_core import Action, Move

ROUNDS_AWAY = 3
"""A side that is away for this many of its turns in a row has left."""


def admit(table: Table, player: Player) -> Table:
    """Seat a latecomer."""
    if player.user is not None and table.seat_of(player.user) is not None:
        raise Refused("refused-already-seated")
    if any(seat.player and seat.player.id == player.id for seat in table.seats):
        raise Refused("refused-rejoin")
    table = apply(table, Move(Action.JOIN, len(table.seats)))
    game = running_game(table)
    teammate = game.sides[game.seating[-1]].seats[0]
    team = table.seats[teammate].team if game.teams else None
    table = table.but(seats=(*table.seats, Seat(player, team=team, late=True)))
    return _with_side(table, game.seating[-1], missed=0)


def require_doorkeeper(table: Table, user: int) -> None:
    """Refuse unless the user may admit latecomers: the host, or anyone while the host is away."""
    running_game(table)
    stands_in = table.host_seat().away and table.seat_of(user) is not None
    if not (table.is_host(user) or stands_in):
        raise Refused("refused-not-host", name=table.host_seat())


def leave(table: Table, user: int) -> Table:
    return remove(table, own_seat(table, user))


def remove(table: Table, number: int) -> Table:
    """Take a seat out of a lobby or a game."""
    if table.status == Status.LOBBY:
        return lobby.unseat(table, number)
    last_person = [n for n, _ in table.people()] == [number]
    # Computers do not play on among themselves.
    action = Action.CONCEDE if last_person and _has_computers(table) else Action.LEAVE
    return lobby.pass_host(apply(table, Move(action, number)))


def step_away(table: Table, user: int) -> Table:
    game = running_game(table)
    number = own_seat(table, user)
    if number == game.seat and game.turn.roll:
        return time_out(table)
    return table.with_seat(number, away=True)


def come_back(table: Table, user: int) -> Table:
    game = running_game(table)
    number = own_seat(table, user)
    if not table.seats[number].away:
        raise Refused("refused-not-away")
    return _with_side(table.with_seat(number, away=False), game.seating[number], missed=0)


def time_out(table: Table) -> Table:
    """End the turn as the rules say, and mark its player away."""
    number = running_game(table).seat
    return apply(table.with_seat(number, away=True), Move(Action.TIMEOUT, number))


def skip_the_absent(table: Table) -> Table:
    """Play past everyone who is away. A deserted game waits instead, so that nobody forfeits."""
    while table.up and table.up.away and not table.deserted:
        game = running_game(table)
        if not all(table.seats[number].away for number in game.side.seats):
            table = apply(table, Move(Action.PASS, game.seat))
            continue
        missed = table.seats[game.seat].missed + 1
        table = _with_side(table, game.turn.side, missed=missed)
        if missed < ROUNDS_AWAY:
            table = apply(table, Move(Action.TIMEOUT, game.seat))
        else:
            table = _remove_all(table, game.side.seats)
    return table


def stop(table: Table, player: Player, *, moderator: bool = False) -> Table:
    """Stop the table if the player may do so alone, and otherwise cast their vote."""
    assert player.user is not None
    if not table.open:
        raise Refused("refused-game-over")
    if table.status == Status.LOBBY:
        if not moderator:
            lobby.require_host(table, player.user)
        return table.but(status=Status.STOPPED, stopped_by=player)
    if moderator and table.seat_of(player.user) is None:
        return table.but(status=Status.STOPPED, stopped_by=player)
    table = table.with_seat(own_seat(table, player.user), votes_stop=True)
    if moderator:
        return close(table.but(stopped_by=player), Status.STOPPED)
    return table


def play_on(table: Table, user: int) -> Table:
    """Call off the vote to stop, which needs every side anyway."""
    own_seat(table, user)
    return table.but(seats=tuple(replace(seat, votes_stop=False) for seat in table.seats))


def stop_vote(table: Table) -> tuple[int, int] | None:
    """Return how many sides have agreed to stop and how many must, or None without a vote."""
    if not table.game or not any(seat.votes_stop for _, seat in table.people()):
        return None
    seating = table.game.seating
    agreed = {seating[number] for number, seat in table.people() if seat.votes_stop}
    present = {seating[number] for number, seat in table.people() if not seat.away}
    return len(agreed), len(agreed | present)


def count_votes(table: Table) -> Table:
    vote = stop_vote(table) if table.open else None
    return close(table, Status.STOPPED) if vote and vote[0] == vote[1] else table


def close(table: Table, status: Status) -> Table:
    """End a table early. Against computers that is leaving, so that no loss can be dodged."""
    game = table.game
    if game and any(
        side.seats and all(table.seats[number].computer for number in side.seats)
        for side in game.sides
    ):
        return _remove_all(table, tuple(number for number, _ in table.people()))
    return table.but(status=status)


def _remove_all(table: Table, numbers: tuple[int, ...]) -> Table:
    # The seat in turn goes last, since its leaving may end the game with the others still in it.
    in_turn = running_game(table).seat
    for number in sorted(numbers, key=lambda number: number == in_turn):
        if table.open:
            table = remove(table, number)
    return table


def _has_computers(table: Table) -> bool:
    return any(seat.computer for seat in table.seats)


def _with_side(table: Table, side: int, *, missed: int) -> Table:
    for number in running_game(table).sides[side].seats:
        table = table.with_seat(number, missed=missed)
    return table
