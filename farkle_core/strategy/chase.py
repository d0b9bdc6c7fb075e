"""The last turn of a game: the chance of making up a deficit."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from farkle_core.rules import Rules
from farkle_core.strategy.rolls import Floats, rolls_of
from farkle_core.strategy.turn import play_turn

LONGEST = 1000
"""Longer turns count as this many steps. It takes two such turns for that to matter."""


@dataclass(frozen=True, eq=False)
class Chase:
    """Chances for a side that rolls on and plays only to catch up."""

    catching: Floats
    """Of winning, a tie counting half, by `[steps behind + 1, dice - 1]`. Row 0 is any lead."""
    reaching: Floats
    """Of banking at least so many steps in a fresh turn, or of winning instantly."""

    @cached_property
    def tail(self) -> Floats:
        """About the chance that a turn ever gets so many steps further, which sets its cap."""
        return np.asarray(self.reaching - self.reaching[-1])

    def fresh(self, behind: ArrayLike, minimum: ArrayLike) -> Floats:
        """Return the chance of winning with a whole turn, which must bank `minimum` steps."""
        # Where the least bank already takes the lead, making that bank is the whole task.
        outright = np.less(behind, minimum)
        return np.where(outright, self.reaching[np.asarray(minimum)], self.rolling(behind)[..., -1])

    def rolling(self, behind: ArrayLike) -> Floats:
        """Return the chance of winning by rolling on, for each number of dice."""
        return self.catching.take(np.add(behind, 1), axis=0, mode="clip")


def solve_chase(rules: Rules) -> Chase:
    """Solve the last turn for every deficit. Only the gap matters, so one sweep covers them all."""
    rolls = rolls_of(rules)
    ahead = np.arange(LONGEST + 2 + rolls.top_keep) - LONGEST
    catching = play_turn(rolls, np.heaviside(ahead, 0.5)).rolling
    reaching = play_turn(rolls, np.heaviside(ahead, 1.0)).rolling
    if rules.exact_finish:
        level = np.where(ahead[:-2] == 0, 0.5, 0.0)
        catching[LONGEST:] = 0
        every = rolls_of(rules, every_keep=True)
        catching[:LONGEST] = play_turn(every, level, exact_finish=True).rolling
    return Chase(catching[::-1].copy(), reaching[LONGEST::-1, -1].copy())
