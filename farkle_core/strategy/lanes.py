"""The sweep of `turn.py` for hundreds of turns side by side, where a solve spends its time."""

import numpy as np
from numpy.typing import NDArray

from farkle_core.strategy.rolls import Group, Rolls

Singles = NDArray[np.float32]


class Lanes:
    """Sweeps many turns at once, one in each lane.

    Groups overlap heavily, so the best keep of each is built from shared pairwise maxima. These
    are the rows of one work array: first the single keeps, then layer after layer of pairs.
    """

    def __init__(self, rolls: Rolls) -> None:
        self.rolls = rolls
        keeps = np.unique(rolls.keeps).tolist()
        row = {frozenset([keep]): n for n, keep in enumerate(keeps)}
        self._keeps = np.array(keeps)
        self._layers = []
        pairs = _shared_pairs(rolls.groups)
        while ready := [both for both, pair in pairs.items() if row.keys() >= set(pair)]:
            halves = np.array([[row[half] for half in pairs.pop(both)] for both in ready]).T.copy()
            self._layers.append((halves, slice(len(row), len(row) + len(ready))))
            row.update({both: n for n, both in enumerate(ready, len(row))})
        self._chances = np.zeros((rolls.dice, len(row)), np.float32)
        self._chances[:, [row[group] for group in rolls.groups]] = rolls.chances

    def sweep(self, gains: Singles) -> Singles:
        """Return what a turn gains over a farkle, given what banks gain, as `[steps, lane]`."""
        rolls, lanes = self.rolls, gains.shape[1]
        cap = len(gains) - rolls.top_keep
        holding = np.repeat(gains[:, None], rolls.dice, axis=1)
        if rolls.must_roll_hot_dice:
            holding[:cap, -1] = -np.inf
            holding[cap:, -1] *= rolls.hot_dice_safety
        flat = holding.reshape(-1, lanes)

        best = np.empty((self._chances.shape[1], lanes), np.float32)
        singles = best[: len(self._keeps)]
        layers = []
        for halves, rows in self._layers:
            both = np.empty((*halves.shape, lanes), np.float32)
            layers.append((halves, both, both[0], both[1], best[rows]))
        rolling = np.empty((rolls.dice, lanes), np.float32)
        for points in reversed(range(cap)):
            # "clip" only spares NumPy a defensive copy: every index is in range.
            flat[points * rolls.dice :].take(self._keeps, 0, singles, "clip")
            for halves, both, left, right, out in layers:
                best.take(halves, 0, both, "clip")
                np.maximum(left, right, out=out)
            self._chances.dot(best, out=rolling)
            row = holding[points]
            np.maximum(row, rolling, out=row)
        return np.array(rolling[-1])


def _shared_pairs(groups: tuple[Group, ...]) -> dict[Group, tuple[Group, Group]]:
    """Return how to build every group as a union of two smaller sets, reusing sets greedily."""
    pairs: dict[Group, tuple[Group, Group]] = {}
    known = [frozenset([keep]) for keep in sorted(frozenset().union(*groups))]

    def build(group: Group) -> None:
        if len(group) == 1 or group in pairs:
            return
        parts = [part for part in known if part < group]
        first = max(parts, key=len)
        rest = group - first
        second = min((part for part in parts if part >= rest), key=len, default=rest)
        build(second)
        pairs[group] = first, second
        known.append(group)

    for group in sorted(groups, key=len):
        build(group)
    return pairs
