import math
import random
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farkle_core import Action, Move, legal_moves, new_game, refusal
from farkle_core.strategy import Level, advise, choose_move
from tests.farkle_core.strategy.positions import play_out, position, table_for
from tests.strategies import any_rules

SEATINGS = [[0], [0, 1], [0, 1, 2], [0, 1, 0, 1, 0], [0, 1, 2, 3, 4, 5]]


@settings(max_examples=10, derandomize=True, deadline=None)
@given(any_rules, st.sampled_from([500, 1000]), st.sampled_from(SEATINGS), st.integers(0, 999))
@pytest.mark.slow
def test_computers_make_only_legal_moves_and_finish(rules, target, seating, seed):
    rules = rules.but(target=target, rounds=min(rules.rounds, 2))
    table, chance = table_for(rules), random.Random(seed)

    def choose(game):
        upset = chance.choice([Action.LEAVE, Action.TIMEOUT, Action.JOIN])
        move = Move(upset, len(game.seating) if upset == Action.JOIN else game.seat)
        if chance.random() < 0.05 and not refusal(game, move):
            return move
        moves = [choose_move(level, game, table) for level in Level]
        moves.append(choose_move(Level.PERFECT, game, None))
        assert set(moves) <= set(legal_moves(game))
        assert all(math.isfinite(option.value) for option in advise(game, table).options)
        return chance.choice(moves)

    assert play_out(new_game(rules, seating), choose, seed)[-1].outcome.game.over


@pytest.mark.parametrize("level", Level)
def test_a_resumed_turn_is_played_the_same(level):
    game = position("zilch target=1000 piggyback=on", [0, 0, 0])
    choose = partial(choose_move, level, table=table_for(game.rules))
    steps = play_out(game, choose, seed=1)
    assert [choose(step.before) for step in reversed(steps)] == [s.move for s in reversed(steps)]


def test_only_perfect_puts_dice_back_and_only_easy_banks_hot_dice():
    game = position("classic target=2000", [500, 500], roll=(1, 5, 5, 2, 3, 3))
    moves = [choose_move(level, game, table_for(game.rules)) for level in Level]
    assert [(move.action, move.keep) for move in moves] == [
        (Action.ROLL, (1, 5, 5)),
        (Action.ROLL, (1, 5, 5)),
        (Action.ROLL, (1,)),
    ]
    hot = position("classic target=2000", [500, 500], roll=(1, 5), points=300)
    assert choose_move(Level.EASY, hot, None).action == Action.BANK
    assert choose_move(Level.MEDIUM, hot, None).action == Action.ROLL


@pytest.mark.parametrize("level", Level)
def test_every_level_chases_on_its_last_turn_and_stops_when_ahead(level):
    behind = position("classic", [8000, 10_000], (1, 3), 1500, last_turns=(0,))
    ahead = position("classic", [9950, 10_000], (1, 2, 3, 3, 4, 6), last_turns=(0,))
    assert choose_move(level, behind, None).action == Action.ROLL
    assert choose_move(level, ahead, None).action == Action.BANK
