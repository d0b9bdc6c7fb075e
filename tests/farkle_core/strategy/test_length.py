import statistics
from functools import partial

import pytest
from hypothesis import given, settings

from farkle_core import new_game, parse_rules
from farkle_core.strategy import Level, best_turn, choose_move, game_length
from farkle_core.strategy.length import _turn
from tests.farkle_core.strategy.positions import play_out
from tests.strategies import any_rules


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("classic target=2000", 2),
        ("tavern target=1500 exact_finish=on confirm_triples=on", 3),
        ("nordic target=1500 equal_turns=on piggyback=on", 3),
        ("five-dice target=1500 bank_minimum=500 three_farkles=1000", 2),
    ],
)
def test_the_estimate_is_near_the_length_of_real_games(text, sides):
    rules, choose = parse_rules(text), partial(choose_move, Level.PERFECT, table=None)
    games = [play_out(new_game(rules, range(sides)), choose, seed) for seed in range(40)]
    turns = statistics.fmean(steps[-1].before.turn.number for steps in games)
    moves = statistics.fmean(map(len, games))
    assert game_length(rules, sides) == pytest.approx((turns, moves), rel=0.25)


def test_its_turns_make_what_best_play_does():
    rules = parse_rules("boxed confirm_triples=on")
    mean = sum(50 * steps * chance for steps, chance in enumerate(_turn(rules, 0).banks))
    assert mean == pytest.approx(best_turn(rules).mean_turn, rel=0.01)


@settings(max_examples=15)
@given(any_rules)
def test_any_rules_have_a_length_that_grows_with_the_sides(rules):
    one, twenty = game_length(rules, 1), game_length(rules, 20)
    assert 1 <= one.turns <= twenty.turns < 10**7
    assert one.moves > one.turns
