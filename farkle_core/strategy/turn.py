"""The best play of one turn, given what each way of ending it is worth."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from farkle_core.game import Game
from farkle_core.legality import keep_points
from farkle_core.moves import Action, Move
from farkle_core.rules import STEP
from farkle_core.strategy.rolls import OVERSHOT, Floats, Rolls

_ROUNDING = 32


@dataclass(frozen=True, eq=False)
class TurnValues:
    """What it is worth to bank, and to roll on and play best, from `first` steps upward."""

    banking: Floats
    rolling: Floats
    first: int

    def of(self, game: Game, move: Move) -> float:
        """Return the worth of a legal roll, bank or piggyback."""
        if move.action == Action.PIGGYBACK:
            assert game.turn.offer
            points, dice = game.turn.offer.points, game.turn.offer.dice
        else:
            points = game.turn.points + keep_points(game, move.keep)
            dice = game.dice_after(move.keep)
        values = self.banking if move.action == Action.BANK else self.rolling
        return float(values[points // STEP - self.first, dice - 1])


def play_turn(
    rolls: Rolls,
    banking: Floats,
    farkle: float = 0.0,
    minimum: int = 0,
    first: int = 0,
    *,
    exact_finish: bool = False,
) -> TurnValues:
    """Value a turn from the worth of each bank, that of a farkle, and the least steps to bank.

    `banking` has a row for each number of steps from `first`, and a column for each number of
    dice left if that matters. Its last `rolls.top_keep` rows lie past the cap, where the turn is
    taken to bank as soon as it may, so `rolling` is that much shorter. With `exact_finish`, the
    first of them is the target. An instant win is worth 1.
    """
    banking = np.broadcast_to(banking.reshape(len(banking), -1), (len(banking), rolls.dice))
    gains = banking - farkle
    too_few = max(minimum - first, 0)
    gains[: min(too_few, len(gains) - rolls.top_keep) if exact_finish else too_few] = -np.inf
    rolling = _sweep(rolls, gains.tobytes(), rolls.win_chance * (1 - farkle), exact_finish)
    return TurnValues(banking, farkle + rolling, first)


def steps_to_finish(game: Game) -> int | None:
    """Return what the whole turn must make to land on an exact finish, if there is one."""
    return None if game.room is None else (game.turn.points + game.room) // STEP


def steps_in_hand(game: Game) -> tuple[int, int]:
    """Return bounds on the steps at stake after any move open now, the upper one bankable.

    They are rounded coarsely, so that they seldom change within a turn and sweeps are shared.
    """
    turn = game.turn
    top = max((keep.points for keep in game.keeps), default=0)
    most = max(turn.offer.points if turn.offer else turn.points + top, game.bank_minimum)
    return turn.points // STEP // _ROUNDING * _ROUNDING, (most // STEP // _ROUNDING + 1) * _ROUNDING


# Keyed by content, so that the decisions of one turn, and all turns for points, share a sweep.
@lru_cache(maxsize=32)
def _sweep(rolls: Rolls, packed: bytes, winning: float, exact_finish: bool) -> Floats:
    """Return what rolling on gains over a farkle, given what banking gains over it."""
    gains = np.frombuffer(packed).reshape(-1, rolls.dice)
    cap, width = len(gains) - rolls.top_keep, rolls.width
    holding = rolls.holding(gains, cap)
    if exact_finish:
        holding[cap], holding[cap + 1 :] = np.resize(gains[cap], width), OVERSHOT
    flat, rows = holding.reshape(-1), holding.reshape(len(gains), -1, rolls.dice)
    rolling = np.empty((cap, rolls.dice))
    # A keep always adds points, so each row depends only on the rows after it.
    for points in reversed(range(cap)):
        best = np.maximum.reduce(flat[points * width :].take(rolls.keeps))
        if exact_finish:
            best[best == OVERSHOT] = 0
        rolled, held = rolling[points], rows[points]
        rolls.chances.dot(best, out=rolled)
        if winning:
            rolled[-1] += winning
        np.maximum(held, rolled, out=held)
    return rolling
