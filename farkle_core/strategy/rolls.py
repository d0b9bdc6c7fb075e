"""Every roll of the dice, grouped by the choices that it offers.

Throughout this package points are counted in steps of 50, and an array over a turn is indexed
`[points, dice to roll next - 1]`. Its last column is hot dice, or the first roll of a turn.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from farkle_core.rules import ALLOWED, STEP, Rules
from farkle_core.scoring import Faces, distinct_rolls, score

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

Group = frozenset[int]
"""The keeps that a roll offers, each as its offset in a flattened array over the turn."""


@dataclass(frozen=True, eq=False)
class Rolls:
    """The rolls that score under some rules. Rolls that offer the same keeps are one group."""

    dice: int
    groups: tuple[Group, ...]
    chances: Floats
    """The chance of each group, indexed `[dice rolled - 1, group]`. The rest are farkles."""
    keeps: Ints
    """The groups laid end to end."""
    starts: Ints
    """Where each group begins in `keeps`."""
    top_keep: int
    """The most steps that one keep is worth."""
    must_roll_hot_dice: bool
    hot_dice_safety: float
    """The chance of getting from hot dice to a bank, which is 1 unless they must be rolled."""


@lru_cache(maxsize=32)
def rolls_of(rules: Rules) -> Rolls:
    """Group the rolls of every number of dice."""
    dice = rules.dice
    parts, rolls = _candidates(dice)
    steps = [(score(part, rules) or 0) // STEP for part in parts]
    ways: Counter[tuple[Group, int]] = Counter()
    for rolled, count, keeps in rolls:
        if group := frozenset([steps[part] * dice + to for part, to in keeps if steps[part]]):
            ways[group, rolled] += count

    groups = tuple(dict.fromkeys(group for group, _ in ways))
    column = {group: n for n, group in enumerate(groups)}
    chances = np.zeros((dice, len(groups)))
    for (group, rolled), count in ways.items():
        chances[rolled - 1, column[group]] = count / 6**rolled

    safety = 1.0
    if rules.must_roll_hot_dice:
        only_hot = [all(keep % dice == dice - 1 for keep in group) for group in groups]
        again = chances[-1, only_hot].sum()
        safety = float((chances[-1].sum() - again) / (1 - again))
    return Rolls(
        dice=dice,
        groups=groups,
        chances=chances,
        keeps=np.array([keep for group in groups for keep in group]),
        starts=np.cumsum([0, *map(len, groups[:-1])]),
        top_keep=max(steps),
        must_roll_hot_dice=rules.must_roll_hot_dice,
        hot_dice_safety=safety,
    )


def most_generous(dice: int = 6) -> Rules:
    """Return the rules in which every combination scores, and as much as it can."""
    fields = (
        *("straight", "low_straight", "high_straight", "three_pairs"),
        *("four_and_pair", "two_triples", "full_house", "no_score"),
    )
    points = {field: ALLOWED[field][-1] for field in fields}
    return Rules(dice=dice, multiples="doubling").but(**points)


@lru_cache(maxsize=2)
def _candidates(dice: int) -> tuple[list[Faces], list[tuple[int, int, list[tuple[int, int]]]]]:
    """Return the keeps that score under any rules, and each roll's size, ways and such keeps.

    A roll's keeps are pairs of an index in the first list and the column of the dice left.
    Few sets of dice ever score, so finding them once makes each new set of rules cheap.
    """
    generous = most_generous(dice)
    rolls = [each for count in range(1, dice + 1) for each in distinct_rolls(count)]
    parts = [faces for faces, _ in rolls if score(faces, generous)]
    index = {part: n for n, part in enumerate(parts)}

    def keeps(roll: Faces) -> list[tuple[int, int]]:
        within = {part for size in range(len(roll)) for part in combinations(roll, size + 1)}
        return [(index[p], (len(roll) - len(p) or dice) - 1) for p in within if p in index]

    return parts, [(len(roll), ways, keeps(roll)) for roll, ways in rolls]
