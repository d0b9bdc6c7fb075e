from collections import Counter
from functools import reduce

import numpy as np
import pytest

from farkle_core import PRESETS, Action, legal_keeps, parse_rules
from farkle_core.scoring import distinct_rolls
from farkle_core.strategy import advise, solve, solved_rules
from tests.farkle_core.strategy.positions import position, table_for

NAIVE_CAP = 130
"""In steps of 50. Against these small targets, a turn this long has as good as won."""


class Naive:
    """Plain value iteration over every state of a turn, sharing nothing with the solver."""

    def __init__(self, rules):
        self.rules = rules
        self.rolls = Counter()
        for dice in range(1, rules.dice + 1):
            for roll, ways in distinct_rolls(dice):
                keeps = {(k.points // 50, dice - len(k.faces)) for k in legal_keeps(roll, rules)}
                self.rolls[dice, frozenset(keeps)] += ways / 6**dice
        self.steps = np.arange(NAIVE_CAP + 161)[:, None, None]

    def improve(self, rolling, bank, farkle):
        """Update the worth of rolling each number of dice once, and return the largest change."""
        rules, change = self.rules, 0

        def hold(left):
            worth = bank.copy()
            worth[:NAIVE_CAP] = rolling[left or rules.dice]
            if not left and rules.must_roll_hot_dice:
                worth[NAIVE_CAP:] = worth[NAIVE_CAP - 1]
                return worth
            return np.maximum(worth, bank)

        holding = [hold(0)]
        for dice in range(1, rules.dice + 1):
            new = np.zeros_like(rolling[dice])
            for (rolled, keeps), chance in self.rolls.items():
                if rolled == dice:
                    options = [holding[left][gain : gain + NAIVE_CAP] for gain, left in keeps]
                    new += chance * (reduce(np.maximum, options) if options else farkle)
            change = max(change, np.abs(new - rolling[dice]).max())
            rolling[dice] = new
            holding.append(hold(dice))
        return change

    def allowed(self, scores):
        opening = np.where(scores == 0, self.rules.opening_minimum, 0)
        return self.steps * 50 >= np.maximum(opening, self.rules.bank_minimum)

    def last_turn(self):
        """Return the chaser's chance by `[whether it has opened, steps behind]`."""
        behind = np.arange(NAIVE_CAP - 20)
        result = (self.steps > behind) + 0.5 * (self.steps == behind)
        bank = np.where(self.allowed(np.arange(2)[:, None]), result, -1)
        rolling = np.zeros((7, NAIVE_CAP, 2, len(behind)))
        while self.improve(rolling, bank, 0) > 1e-7:
            pass
        return np.pad(rolling[self.rules.dice, 0], ((0, 0), (0, 300)))

    def wins(self):
        size = self.rules.target // 50
        mine, theirs = np.indices((size, size))
        total = mine + self.steps
        reply = 0
        if self.rules.final_round:
            reply = self.last_turn()[np.minimum(theirs, 1), np.maximum(total - theirs, 0)]
        rolling = np.full((7, NAIVE_CAP, size, size), 0.5)
        while True:
            wins = rolling[self.rules.dice, 0]
            bank = 1 - np.where(total >= size, reply, wins[theirs, np.minimum(total, size - 1)])
            if self.improve(rolling, np.where(self.allowed(mine), bank, -1), 1 - wins.T) < 1e-6:
                return rolling[self.rules.dice, 0]


@pytest.mark.parametrize(
    "text",
    [
        "classic target=700",
        "basic target=600 final_round=off bank_minimum=350",
        "five-dice target=600 opening_minimum=1000 must_roll_hot_dice=on full_house=250",
        "zilch target=500 three_farkles=0 final_round=off must_roll_hot_dice=on",
        "five-dice target=900 opening_minimum=0 multiples=adding no_score=50",
    ],
)
def test_the_table_matches_naive_value_iteration(text):
    rules = parse_rules(text)
    assert np.abs(table_for(rules).wins - Naive(rules).wins()).max() < 5e-5


def test_busche_and_nellers_game_matches_the_published_figures():
    table = solve(parse_rules("basic straight=0 final_round=off"))
    assert table.first_player_wins == pytest.approx(0.536953, abs=1e-5)
    assert np.abs(table.wins[0] - 0.5).argmin() * 50 == 200, "the fairest head start"


def test_classic_matches_the_reference():
    table = table_for(PRESETS["classic"])
    assert table.first_player_wins == pytest.approx(0.533828, abs=1e-5)

    # More points can be worse: keeping the 5 stays out of the final round, and the 1 begins it.
    advice = advise(position("classic", [9600, 9500], roll=(1, 5, 2), points=300), table)
    banks = {o.move.keep: o.value for o in advice.options if o.move.action == Action.BANK}
    assert banks[5,] == pytest.approx(0.579, abs=5e-4)
    assert banks[1,] == pytest.approx(0.469, abs=5e-4)


def test_progress_rises_to_one():
    shares = []
    solve(parse_rules("basic target=500"), shares.append)
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] == 1


def test_rules_that_the_solve_ignores_are_dropped_and_no_others():
    five = parse_rules("five-dice opening_minimum=0 bank_minimum=300")
    ignored = five.but(piggyback=True, three_farkles=500, three_pairs=750, opening_minimum=300)
    assert solved_rules(ignored) == five
    assert solved_rules(PRESETS["boxed"]) == PRESETS["boxed"]
