"""The solved game for two sides."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from farkle_core.rules import RULES, STEP, Rules, unsolved
from farkle_core.strategy.chase import Chase
from farkle_core.strategy.rolls import Floats, Ints


def solved_rules(rules: Rules) -> Rules:
    """Return the rules without what the solve ignores. Equal results share one table."""
    rules = rules.but(**{field: getattr(Rules(), field) for field in unsolved(rules)})
    if rules.opening_minimum <= rules.bank_minimum:
        rules = rules.but(opening_minimum=0)
    return rules.but(**{field: 0 for field, rule in RULES.items() if rules.dice < rule.least_dice})


@dataclass(frozen=True, eq=False)
class WinTable:
    """The chance of winning between two perfect sides, a shared win counting half.

    Scores are in steps, and a side at 0 has not opened.
    """

    rules: Rules
    wins: NDArray[np.float32]
    """For the side about to start a turn, indexed `[its score, the other's]` below the target."""
    chase: Chase

    @property
    def first_player_wins(self) -> float:
        return float(self.wins[0, 0])

    def minimum(self, score: ArrayLike) -> Ints:
        """Return the least steps that a side with this score may bank."""
        opening = max(self.rules.opening_minimum, self.rules.bank_minimum)
        return np.where(np.equal(score, 0), opening, self.rules.bank_minimum) // STEP

    def after_turn(self, mine: ArrayLike, theirs: ArrayLike) -> Floats:
        """Return the chance of a side that ends a turn on `mine`, before any final round."""
        last = len(self.wins) - 1
        reply = self.wins[np.minimum(theirs, last), np.minimum(mine, last)].astype(np.float64)
        last_reply: Floats | float = 0.0
        if self.rules.final_round:
            last_reply = self.chase.fresh(np.subtract(mine, theirs), self.minimum(theirs))
        return 1 - np.where(np.greater(mine, last), last_reply, reply)
