from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings

from farkle_core import PRESETS, farkle_chance, legal_keeps, parse_rules
from farkle_core.scoring import distinct_rolls, holds_triple, wins_instantly
from farkle_core.strategy import best_turn
from farkle_core.strategy.rolls import most_generous, rolls_of
from farkle_core.strategy.turn import play_turn
from tests.strategies import any_rules


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("basic straight=0 final_round=off", 446.571440),
        ("classic", 533.356304),
        ("boxed", 542.063244),
    ],
)
def test_mean_turn_matches_the_reference(text, mean):
    assert best_turn(parse_rules(text)).mean_turn == pytest.approx(mean, abs=1e-5)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(any_rules)
def test_grouped_rolls_offer_exactly_the_legal_keeps(rules):
    rolls = rolls_of(rules, every_keep=True)
    for dice in range(1, rules.dice + 1):
        expected = Counter()
        for roll, ways in distinct_rolls(dice):
            keeps = frozenset(
                keep.points // 50 * rolls.width
                + rules.dice * (rules.confirm_triples and holds_triple(keep.faces))
                + (dice - len(keep.faces) or rules.dice)
                - 1
                for keep in legal_keeps(roll, rules)
            )
            expected[keeps] += 0 if wins_instantly(roll, rules) else ways
        assert rolls.farkle_chances[dice - 1] == farkle_chance(dice, rules)
        del expected[frozenset()]
        ways = np.rint(rolls.chances[dice - 1] * 6**dice)
        assert +Counter(dict(zip(rolls.groups, ways, strict=True))) == +expected


@pytest.mark.parametrize("must_roll", [False, True])
def test_the_cap_grows_as_far_as_generous_rules_need(must_roll):
    rules = most_generous().but(must_roll_hot_dice=must_roll)
    far = play_turn(rolls_of(rules, every_keep=True), np.arange(3000) * 50.0).rolling[0, -1]
    assert best_turn(rules).mean_turn == pytest.approx(far, abs=1e-5)


def test_when_to_bank_is_where_one_more_roll_stops_paying():
    # Six dice farkle in 1,080 of 46,656 rolls, whose best keeps add up to 17,001,000.
    assert best_turn(PRESETS["classic"]).bank_at[-1] == 50 * (17_001_000 // 1080 // 50 + 1)


def test_dice_that_cannot_farkle_or_must_be_rolled_are_never_banked():
    assert best_turn(PRESETS["zilch"]).bank_at[-1] is None
    assert best_turn(parse_rules("classic must_roll_hot_dice=on")).bank_at[-1] is None


def test_no_bank_is_planned_below_the_minimum():
    assert min(best_turn(parse_rules("classic bank_minimum=1000")).bank_at) == 1000
