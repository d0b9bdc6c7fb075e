"""The computer players. Each is a function of the position alone, so it cannot cheat or drift."""

from enum import StrEnum

from farkle_core.game import Game
from farkle_core.legality import legal_moves
from farkle_core.moves import Action, Move
from farkle_core.strategy.advice import advise
from farkle_core.strategy.win_table import WinTable

_EASY_BANKS_AT = 300
_EASY_PIGGYBACKS_FROM = 3
"""The fewest dice that do not look too risky."""


class Level(StrEnum):
    EASY = "easy"
    """Keeps everything that scores and banks at 300, however many dice are left."""
    MEDIUM = "medium"
    """Keeps everything that scores, but knows when to roll on. Ignores the score until the end."""
    PERFECT = "perfect"
    """Plays for the win, or for points until its table is ready."""


def choose_move(level: Level, game: Game, table: WinTable | None) -> Move:
    """Return a legal move for the seat in turn, in a game that is not over."""
    moves = legal_moves(game)
    if not moves:
        raise ValueError("the game is over")
    if len(moves) == 1:
        return moves[0]
    match level:
        case Level.EASY:
            return _easy(game, moves)
        case Level.MEDIUM:
            return _medium(game)
        case Level.PERFECT:
            return advise(game, table).options[0].move


def _easy(game: Game, moves: list[Move]) -> Move:
    if offer := game.turn.offer:
        takes = offer.dice >= _EASY_PIGGYBACKS_FROM
        return Move(Action.PIGGYBACK if takes else Action.ROLL, game.seat)
    keep = game.keeps[0]
    enough = _EASY_BANKS_AT
    if game.last_turns is not None:
        enough = game.to_lead
    elif game.last_turn and not game.practice:
        enough = max(game.to_lead, enough if game.later_in_round else 0)
    elif game.target and not game.chasers:
        enough = min(enough, game.target - game.side.score)
    bank = Move(Action.BANK, game.seat, keep.faces)
    roll = Move(Action.ROLL, game.seat, keep.faces)
    content = game.turn.points + keep.points >= enough and bank in moves
    return bank if content or roll not in moves else roll


def _medium(game: Game) -> Move:
    ranked = (option.move for option in advise(game, None).options)
    if not game.turn.roll:
        return next(ranked)
    top = game.keeps[0].faces
    # Banking a smaller keep is the way out of hot dice that would have to be rolled.
    return next(move for move in ranked if move.keep == top or move.action == Action.BANK)
