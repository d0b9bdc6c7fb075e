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
_Offered = frozenset[tuple[int, int]]
"""The same before scoring: an index among the sets of dice that can score, and a column."""


@dataclass(frozen=True, eq=False)
class Rolls:
    """The rolls that score under some rules. Rolls that offer the same keeps are one group."""

    dice: int
    groups: tuple[Group, ...]
    keeps: Ints
    """The groups as columns, the shorter ones filled out by repeating their keeps."""
    chances: Floats
    """The chance of each group, indexed `[dice rolled - 1, group]`."""
    farkle_chances: tuple[float, ...]
    top_keep: int
    """The most steps that one keep is worth."""
    must_roll_hot_dice: bool
    hot_dice_safety: float
    """The chance of getting from hot dice to a bank, which is 1 unless they must be rolled."""


@lru_cache(maxsize=32)
def rolls_of(rules: Rules, *, every_keep: bool = False) -> Rolls:
    """Group the rolls of every number of dice.

    Of keeps that leave as many dice, only the highest-scoring is offered. Ask for `every_keep`
    where more points can be worse, as they can just before a final round.
    """
    dice = rules.dice
    parts, rolls = _candidates(dice)
    steps = [(score(part, rules) or 0) // STEP for part in parts]
    ways: Counter[tuple[Group, int]] = Counter()
    farkles = [6**rolled for rolled in range(1, dice + 1)]
    for (offered, rolled), count in rolls.items():
        keeps = sorted([steps[part] * dice + to for part, to in offered if steps[part]])
        if keeps:
            group = frozenset(keeps if every_keep else {k % dice: k for k in keeps}.values())
            ways[group, rolled] += count
            farkles[rolled - 1] -= count

    groups = tuple(dict.fromkeys(group for group, _ in ways))
    column = {group: n for n, group in enumerate(groups)}
    chances = np.zeros((dice, len(groups)))
    for (group, rolled), count in ways.items():
        chances[rolled - 1, column[group]] = count / 6**rolled
    width = max(map(len, groups))
    columns = np.array([(list(group) * width)[:width] for group in groups]).T.copy()

    safety = 1.0
    if rules.must_roll_hot_dice:
        hot_again = chances[-1, (columns % dice == dice - 1).all(axis=0)].sum()
        safety = float((chances[-1].sum() - hot_again) / (1 - hot_again))
    return Rolls(
        dice=dice,
        groups=groups,
        keeps=columns,
        chances=chances,
        farkle_chances=tuple(count / 6**rolled for rolled, count in enumerate(farkles, 1)),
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
def _candidates(dice: int) -> tuple[list[Faces], Counter[tuple[_Offered, int]]]:
    """Return the sets of dice that can score, and the ways for so many dice to offer them.

    Few sets of dice score under any rules, so finding them once makes each new rule set cheap.
    """
    generous = most_generous(dice)
    rolls = [each for count in range(1, dice + 1) for each in distinct_rolls(count)]
    parts = [faces for faces, _ in rolls if score(faces, generous)]
    index = {part: n for n, part in enumerate(parts)}
    ways: Counter[tuple[_Offered, int]] = Counter()
    for roll, count in rolls:
        within = {part for size in range(len(roll)) for part in combinations(roll, size + 1)}
        offered = ((index[p], (len(roll) - len(p) or dice) - 1) for p in within if p in index)
        ways[frozenset(offered), len(roll)] += count
    return parts, ways
