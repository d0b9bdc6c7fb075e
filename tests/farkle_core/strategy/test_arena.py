import pytest

from farkle_core import Action, IllegalMove, Move, legal_moves, parse_rules
from farkle_core.strategy import Level, arena, contest
from tests.farkle_core.strategy.positions import table_for

RULES = parse_rules("classic target=1000")


def rolls_on(game):
    return next(move for move in legal_moves(game) if move.action == Action.ROLL)


def test_a_strategy_that_never_banks_never_wins():
    result = contest(RULES, [rolls_on, Level.EASY], games=7)
    assert (result.games, str(result.wins), result.without_luck) == (6, "0.00% ± 0.00%", None)


def test_equal_players_share_the_wins_since_each_has_the_same_dice():
    assert contest(RULES, [Level.MEDIUM] * 3, games=9).wins == pytest.approx((1 / 3, 0))


def test_taking_out_luck_shows_the_better_player_in_few_games():
    result = contest(RULES, [Level.PERFECT, Level.EASY], games=30, table=table_for(RULES))
    assert result.without_luck.margin < result.wins.margin
    assert result.without_luck.mean - result.without_luck.margin > 0.5


def test_luck_is_left_in_where_the_solution_is_an_estimate():
    assert contest(RULES.but(three_farkles=500), ["perfect", "easy"], 4).without_luck is None


@pytest.mark.parametrize(
    ("players", "games", "error", "words"),
    [
        ([Level.EASY], 10, ValueError, "at least two players"),
        ([Level.EASY] * 2, 3, ValueError, "at least 4 games"),
        (["hard", "easy"], 4, ValueError, "hard"),
        ([lambda game: None, Level.EASY], 4, TypeError, "player 0 returned None"),
        ([lambda game: Move(Action.BANK, 0), Level.EASY], 4, IllegalMove, "Player 0 chose"),
        ([rolls_on, rolls_on], 4, ValueError, "does anyone bank"),
    ],
)
def test_mistakes_are_named(players, games, error, words, monkeypatch):
    monkeypatch.setattr(arena, "MOST_MOVES", 100)
    with pytest.raises(error, match=words):
        contest(RULES, players, games)


def test_a_table_for_other_rules_is_refused():
    with pytest.raises(ValueError, match="other rules"):
        contest(RULES.but(dice=5), [Level.PERFECT, Level.EASY], table=table_for(RULES))
