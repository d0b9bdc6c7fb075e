"""Solving a game of so many rounds for two sides, backwards from its last turn."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from farkle_core.rules import Rules
from farkle_core.strategy.chase import solve_chase
from farkle_core.strategy.lanes import Lanes, Singles
from farkle_core.strategy.rolls import Ints, rolls_of
from farkle_core.strategy.win_table import WinTable

_BATCH = 256
"""Leads solved together. No keep is worth this many steps, so none can hide behind a flat batch."""
_WIDEST = 32 * _BATCH
_FLAT = 1e-5
"""Once the chances in a batch differ by less, greater leads count as its last."""
_LEFT_PAST_CAP = 3e-5
"""The most chance of winning that a turn could still gain past its cap."""


def solve_rounds(rules: Rules, progress: Callable[[float], None] | None) -> WinTable:
    """Solve every turn for every lead that matters. The scores themselves do not."""
    turns, planes = 2 * rules.rounds, 1 + bool(rules.opening_minimum)
    wins = np.empty((turns + 1, planes, 2 * _WIDEST + 1), np.float32)
    wins[turns] = np.heaviside(np.arange(-_WIDEST, _WIDEST + 1), 0.5)
    table, lanes = WinTable(rules, wins, solve_chase(rules)), Lanes(rolls_of(rules))
    widest = 0
    for stage in reversed(range(turns)):
        for unopened, sign in ((plane, sign) for plane in range(planes) for sign in (1, -1)):
            outwards = wins[stage, unopened, _WIDEST::sign]
            for start in range(0, _WIDEST, _BATCH):
                leads = sign * np.arange(start, start + _BATCH)
                # Any scores with this lead will do, so long as only an unopened side's is 0.
                mine, theirs = np.maximum([leads, -leads], 0) + 1 - unopened
                solved = _turns(table, lanes, mine, theirs, stage)
                outwards[start : start + _BATCH], outwards[start + _BATCH :] = solved, solved[-1]
                widest = max(widest, start + _BATCH)
                if np.ptp(solved) < _FLAT:
                    break
        if progress:
            progress(1 - stage / turns)
    return replace(table, wins=wins[:, :, _WIDEST - widest : _WIDEST + widest + 1].copy())


def _turns(table: WinTable, lanes: Lanes, mine: Ints, theirs: Ints, stage: int) -> Singles:
    """Return the chance of winning at the start of each of these turns."""
    tail, minimum = table.chase.tail, np.maximum(table.minimum(mine), 1)
    steps = np.arange(len(tail) + lanes.rolls.top_keep)[:, None]
    banks = table.after_turn(mine + steps, theirs, stage).astype(np.float32)
    # Each further step gains what it adds to a bank, and is made only so often.
    gains = np.diff(banks[: len(tail)], axis=0) * tail[1:, None].astype(np.float32)
    left = np.cumsum(gains[::-1], axis=0).max(axis=1)
    cap = max(np.count_nonzero(left >= _LEFT_PAST_CAP), minimum.max()) + 1
    allowed = np.where(steps >= minimum, banks, np.float32(-np.inf))[: cap + lanes.rolls.top_keep]
    farkle: Singles = banks[0]
    return np.asarray(farkle + lanes.rolling_on(allowed[:, None], farkle)[0, -1]).clip(0, 1)
