"""Solving the game for two sides. docs/strategy.md explains the method."""

from collections.abc import Callable

import numpy as np

from farkle_core.rules import STEP, Rules
from farkle_core.strategy.chase import solve_chase
from farkle_core.strategy.lanes import Lanes
from farkle_core.strategy.rolls import Floats, Ints, rolls_of
from farkle_core.strategy.win_table import WinTable, solved_rules

_LEFT_PAST_CAP = 3e-4
"""The most chance of winning that a turn could still gain past its cap. Few gain any."""
_SETTLED = 3e-5
"""A secant step this small leaves a far smaller error, so it needs no sweep to check it."""
_MOST_SWEEPS = 40
_STEEPEST = 0.999


def solve(rules: Rules, progress: Callable[[float], None] | None = None) -> WinTable:
    """Solve two-side play for the win. `progress` is told the share done, from 0 to 1.

    >>> round(solve(Rules(target=500, final_round=False)).first_player_wins, 3)
    0.68
    """
    rules = solved_rules(rules)
    size = rules.target // STEP
    table = WinTable(rules, np.full((size, size), 0.5, np.float32), solve_chase(rules))
    lanes = Lanes(rolls_of(rules, every_keep=rules.final_round))
    slopes = np.full(size, 0.3)
    done = 0
    # A bank raises the sum of the scores, so each sum needs only the sums above it, and itself.
    for total in reversed(range(2 * size - 1)):
        mine = np.arange(max(0, total - size + 1), min(total, size - 1) + 1)
        theirs = total - mine
        table.wins[mine, theirs], slopes[mine] = _close_farkles(
            lanes, _banks(table, mine, theirs), _guess(table, mine, theirs), slopes[mine]
        )
        done += len(mine)
        if progress:
            progress(done / size**2)
    return table


def _banks(table: WinTable, mine: Ints, theirs: Ints) -> Floats:
    """Return the chance of winning after each bank, as `[steps, lane]`, out to a safe cap."""
    top_keep = rolls_of(table.rules).top_keep
    minimum = table.minimum(mine)
    # A turn gets this far only so often, and can then gain no more than a bank leaves to gain.
    caps = np.arange(minimum.max() + 1, len(table.chase.reaching), 8)
    to_gain = (1 - table.after_turn(mine + caps[:, None], theirs)).max(axis=1)
    to_gain = np.maximum.accumulate(to_gain[::-1])[::-1]
    cap = caps[np.argmax(table.chase.reaching[caps] * to_gain < _LEFT_PAST_CAP)]

    steps = np.arange(cap + top_keep)[:, None]
    return np.where(
        steps >= np.maximum(minimum, 1), table.after_turn(mine + steps, theirs), -np.inf
    )


def _guess(table: WinTable, mine: Ints, theirs: Ints) -> Floats:
    """Extrapolate from the three solved neighbours, to start the search close to its end."""
    wins, last = table.wins, len(table.wins) - 1
    up, right = np.minimum(mine + 1, last), np.minimum(theirs + 1, last)
    plane = wins[up, theirs] + wins[mine, right] - wins[up, right]
    edge = np.where(mine == last, wins[mine, right], wins[up, theirs])
    return np.where(np.maximum(mine, theirs) == last, edge, plane).clip(0, 1).astype(np.float64)


def _close_farkles(
    lanes: Lanes, banks: Floats, guess: Floats, slopes: Floats
) -> tuple[Floats, Floats]:
    """Return the chances of winning for one sum of scores, and their slopes.

    A farkle hands the same scores to the other side, which is the lane at the opposite end. A
    turn's worth is nearly linear in a farkle's, with the chance of farkling as its slope. So each
    sweep gives a line for each lane, and the next sweep tries where a pair's lines cross.
    """
    farkle = 1 - guess[::-1]
    wins, tried, worth = guess.copy(), farkle.copy(), guess.copy()
    open_ = np.arange(len(guess))
    for sweep in range(_MOST_SWEEPS):
        at = farkle[open_]
        value = at + lanes.sweep((banks[:, open_] - at).astype(np.float32))
        if sweep:
            moved = at - tried[open_]
            measurable = np.abs(moved) > _SETTLED
            secant = (value - worth[open_]) / np.where(measurable, moved, 1)
            slopes[open_] = np.where(measurable, np.clip(secant, 0, _STEEPEST), slopes[open_])
        tried[open_], worth[open_] = at, value

        if_sure = worth + slopes * (1 - tried)
        wins = (if_sure - slopes * if_sure[::-1]) / (1 - slopes * slopes[::-1])
        farkle = np.clip(1 - wins[::-1], 0, 1)
        unsettled = np.abs(farkle - tried) > _SETTLED
        open_ = np.flatnonzero(unsettled | unsettled[::-1])
        if not len(open_):
            return np.clip(wins, 0, 1), slopes
    raise ArithmeticError("the chances after a farkle did not settle")
