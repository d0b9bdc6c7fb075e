"""The best play of one turn, given what each way of ending it is worth."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from farkle_core.game import Game
from farkle_core.legality import keep_points
from farkle_core.moves import Action, Move
from farkle_core.rules import STEP
from farkle_core.scoring import legal_keeps
from farkle_core.strategy.rolls import Floats, Rolls

_ROUNDING = 64


@dataclass(frozen=True, eq=False)
class TurnValues:
    """What it is worth to bank, and to roll on and play best, at each point of a turn."""

    banking: Floats
    rolling: Floats

    def of(self, game: Game, move: Move) -> float:
        """Return the worth of a legal roll, bank or piggyback."""
        if move.action == Action.PIGGYBACK:
            assert game.turn.offer
            points, dice = game.turn.offer.points, game.turn.offer.dice
        else:
            points = game.turn.points + keep_points(game, move.keep)
            dice = game.dice_after(move.keep)
        values = self.banking if move.action == Action.BANK else self.rolling
        return float(values[points // STEP, dice - 1])


def play_turn(rolls: Rolls, banking: Floats, farkle: float = 0.0, minimum: int = 0) -> TurnValues:
    """Value a turn from the worth of each bank, that of a farkle, and the least steps to bank.

    `banking` has a row for each number of steps, and a column for each number of dice left if
    that matters. Its last `rolls.top_keep` rows lie past the cap, where the turn is taken to
    bank as soon as it may, so `rolling` is that much shorter.
    """
    banking = np.broadcast_to(banking.reshape(len(banking), -1), (len(banking), rolls.dice))
    gains = banking - farkle
    gains[:minimum] = -np.inf
    return TurnValues(banking, farkle + _sweep(rolls, gains.tobytes()))


# Keyed by content, so that the decisions of one turn, and all turns for points, share a sweep.
@lru_cache(maxsize=32)
def _sweep(rolls: Rolls, gains: bytes) -> Floats:
    """Return what rolling on gains over a farkle, given what banking gains over it."""
    flat = np.frombuffer(gains).copy()
    holding = flat.reshape(-1, rolls.dice)
    cap = len(holding) - rolls.top_keep
    if rolls.must_roll_hot_dice:
        holding[:cap, -1] = -np.inf
        holding[cap:, -1] *= rolls.hot_dice_safety
    rolling = np.empty((cap, rolls.dice))
    # A keep always adds points, so each row depends only on the rows after it.
    for points in reversed(range(cap)):
        keeps = flat[points * rolls.dice :].take(rolls.keeps)
        rolls.chances.dot(np.maximum.reduceat(keeps, rolls.starts), out=rolling[points])
        row = holding[points]
        np.maximum(row, rolling[points], out=row)
    return rolling


def steps_in_hand(game: Game) -> int:
    """Return a bound on the steps at stake after any move open now.

    It is rounded up coarsely, so that it seldom changes within a turn and sweeps are shared.
    """
    turn = game.turn
    most = max((keep.points for keep in legal_keeps(turn.roll, game.rules)), default=0)
    points = turn.offer.points if turn.offer else turn.points + most
    return (points // STEP // _ROUNDING + 1) * _ROUNDING
