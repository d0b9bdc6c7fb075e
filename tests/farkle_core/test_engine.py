from contextlib import contextmanager

import pytest

from farkle_core import PRESETS, Action, Ending, IllegalMove, Offer, Refusal, Rules, new_game
from farkle_core.tally import places, usual_worth
from tests.scripted import Scripted


@contextmanager
def refused(why):
    with pytest.raises(IllegalMove) as raised:
        yield
    assert raised.value.refusal == why


class TestATurn:
    def test_exactly_the_opening_minimum_is_enough(self):
        assert Scripted().bank_500().scores == [500, 0]

    def test_less_is_not_until_the_side_has_opened(self):
        with refused(Refusal.BELOW_OPENING):
            Scripted().roll("444523").bank("4445")
        assert Scripted().bank_500().farkle().roll("523346").bank("5").scores == [550, 0]

    def test_the_bank_minimum_holds_for_every_bank(self):
        with refused(Refusal.BELOW_MINIMUM):
            Scripted(PRESETS["zilch"], scores=[1000]).roll("115234").bank("115")

    @pytest.mark.parametrize("action", [Action.BANK, Action.ROLL])
    def test_neither_bank_nor_roll_without_a_keep_from_the_latest_roll(self, action):
        with refused(Refusal.KEEP_SOMETHING):
            Scripted().roll("111234").roll("123", keep="111").do(action)

    def test_no_bank_before_a_roll(self):
        with refused(Refusal.ROLL_FIRST):
            Scripted().bank("1")

    @pytest.mark.parametrize("keep", ["12", "11", "555", "9"])
    def test_every_kept_die_is_there_and_scores(self, keep):
        with refused(Refusal.BAD_KEEP):
            Scripted().roll("123346").bank(keep)

    def test_dice_kept_earlier_never_join_a_combination(self):
        game = Scripted(Rules()).roll("112346").roll("1234", keep="11").bank("1")
        assert game.scores == [300, 0]

    def test_a_farkle_loses_the_turn_and_shows_its_dice(self):
        game = Scripted().roll("111234").roll("642", keep="111")
        ended = game.outcome.turn_ended
        assert (ended.ending, ended.points, ended.roll) == (Ending.FARKLED, 1000, (2, 4, 6))
        assert (game.scores, game.game.seat) == ([0, 0], 1)

    @pytest.mark.parametrize(("roll", "points"), [("333344", 1500), ("223346", 500)])
    def test_hot_dice_roll_all_again_with_the_points_at_stake(self, roll, points):
        game = Scripted(PRESETS["zilch"]).roll(roll).roll("123346", keep=roll).game
        assert (game.turn.points, len(game.turn.roll)) == (points, 6)

    def test_no_score_needs_a_roll_of_all_the_dice(self):
        game = Scripted(PRESETS["zilch"]).roll("123346").roll("23346", keep="1")
        assert game.outcome.turn_ended.ending == Ending.FARKLED

    def test_hot_dice_may_have_to_be_rolled(self):
        game = Scripted(must_roll_hot_dice=True).roll("111555")
        with refused(Refusal.MUST_ROLL):
            game.bank("111555")
        assert game.bank("11155").scores == [1100, 0]

    def test_only_the_seat_in_turn_moves(self):
        with refused(Refusal.NOT_YOUR_TURN):
            Scripted().do(Action.ROLL, seat=1)
        with refused(Refusal.NOT_PLAYING):
            Scripted().do(Action.ROLL, seat=-1)


class TestThreeFarkles:
    def test_the_third_costs_and_the_count_restarts(self):
        game = Scripted(seating=[0], scores=[2000], three_farkles=500)
        assert [game.farkle().scores[0] for _ in range(6)] == [2000, 2000, 1500, 1500, 1500, 1000]

    def test_a_bank_restarts_the_count(self):
        game = Scripted(seating=[0], three_farkles=500).farkle().farkle().bank_500().farkle()
        assert game.scores == [500]

    def test_it_stops_at_zero_and_the_side_stays_opened(self):
        game = Scripted(seating=[0], three_farkles=1000).bank_500().farkle().farkle().farkle()
        assert (game.scores, game.outcome.turn_ended.penalty) == ([0], 500)
        assert game.roll("523346").bank("5").scores == [50]


class TestTheEnd:
    def test_when_b_reaches_the_target_c_then_a_get_one_turn(self):
        game = Scripted(seating=[0, 1, 2], scores=[0, 9600, 0]).farkle().bank_500()
        assert (game.game.seat, game.farkle().game.seat) == (2, 0)
        assert (game.farkle().game.winners, game.scores) == ((1,), [0, 10_100, 0])

    def test_overtaking_does_not_start_another_round(self):
        game = Scripted(scores=[9500, 9800]).bank_500().bank_500()
        assert game.game.winners == (1,)

    def test_a_tie_is_shared(self):
        game = Scripted(seating=[0, 1, 2], scores=[9500, 9500]).bank_500().bank_500().farkle()
        assert (game.game.winners, places(game.game)) == ((0, 1), [1, 1, 3])

    def test_leading_takes_more_than_a_tie(self):
        assert Scripted(scores=[9500, 9500]).bank_500().game.to_lead == 550

    def test_without_a_final_round_the_target_wins_at_once(self):
        game = Scripted(scores=[9500], final_round=False).bank_500()
        assert game.game.winners == (0,)
        with refused(Refusal.GAME_OVER):
            game.do(Action.ROLL, seat=1)

    @pytest.mark.parametrize("action", [Action.TIMEOUT, Action.LEAVE])
    def test_it_ends_when_the_last_player_times_out_or_leaves(self, action):
        game = Scripted(seating=[0, 1, 2], scores=[9500]).bank_500().farkle().do(action)
        assert game.game.winners == (0,)

    def test_practice_counts_turns(self):
        game = Scripted(seating=[0], target=1000).bank_500().farkle().bank_500().game
        assert (game.practice, game.winners, game.sides[0].turns) == (True, (0,), 3)


class TestTeams:
    def test_uneven_teams_get_equal_turns(self):
        game = Scripted(seating=[0, 1, 0, 0])
        assert [game.farkle().game.seat for _ in range(6)] == [1, 2, 1, 3, 1, 0]

    def test_one_opening_and_one_score_for_the_team(self):
        game = Scripted(seating=[0, 1, 0]).bank_500().farkle().roll("523346").bank("5")
        assert game.scores == [550, 0]

    def test_a_turn_passes_to_a_teammate_only_before_its_first_roll(self):
        game = Scripted(seating=[0, 1, 0]).do(Action.PASS)
        assert (game.game.seat, game.game.turn.number) == (2, 1)
        with refused(Refusal.CANNOT_PASS):
            game.roll("123346").do(Action.PASS)


class TestPiggyback:
    def test_it_adds_the_bank_and_chains(self):
        game = Scripted(seating=[0, 1, 2], piggyback=True).bank_500()
        assert game.game.turn.offer == Offer(points=500, dice=3)
        game.do(Action.PIGGYBACK, rolls="523").bank("5")
        assert (game.scores, game.game.turn.offer) == ([500, 550, 0], Offer(550, 2))

    def test_a_miss_is_a_farkle_and_the_banker_keeps_his_points(self):
        game = Scripted(piggyback=True).bank_500().do(Action.PIGGYBACK, rolls="234")
        assert game.outcome.turn_ended.ending == Ending.FARKLED
        assert (game.scores, game.game.turn.offer) == ([500, 0], None)

    def test_unkept_scoring_dice_are_offered_and_a_fresh_roll_declines(self):
        game = Scripted(piggyback=True).roll("111552").bank("111")
        assert game.game.turn.offer == Offer(1000, 3)
        assert game.roll("123346").game.turn.points == 0
        with refused(Refusal.NO_OFFER):
            game.do(Action.PIGGYBACK)

    def test_it_holds_in_the_final_round(self):
        assert Scripted(scores=[9500], piggyback=True).bank_500().game.turn.offer == Offer(500, 3)

    def test_no_offer_after_hot_dice_a_skip_or_the_sides_own_bank(self):
        assert Scripted(piggyback=True).roll("123456").bank("123456").game.turn.offer is None
        assert Scripted(piggyback=True).bank_500().do(Action.TIMEOUT).game.turn.offer is None
        assert Scripted(seating=[0, 0], piggyback=True).bank_500().game.turn.offer is None


class TestComingAndGoing:
    def test_the_turn_stays_unless_it_was_the_leavers(self):
        game = Scripted(seating=[0, 1, 2, 3]).farkle().roll("111234").do(Action.LEAVE, seat=0)
        assert (game.game.seat, game.game.turn.roll) == (1, (1, 1, 1, 2, 3, 4))
        assert (game.do(Action.LEAVE).game.seat, game.scores) == (2, [0, 0, 0, 0])

    def test_a_team_plays_on_and_its_leaver_is_last(self):
        game = Scripted(seating=[0, 1, 0], scores=[9500]).do(Action.LEAVE, seat=2)
        assert places(game.bank_500().farkle().game) == [1, 2, 3]

    def test_the_final_round_goes_on_without_the_side_that_began_it(self):
        game = Scripted(seating=[0, 1, 2], scores=[9500]).bank_500().do(Action.LEAVE, seat=0)
        assert game.farkle().bank_500().game.winners == (2,)

    def test_the_last_side_left_wins(self):
        assert Scripted(scores=[9000]).do(Action.LEAVE).game.winners == (1,)

    def test_conceding_ends_it_for_the_leader_among_the_rest(self):
        game = Scripted(seating=[0, 1, 2, 0], scores=[9000, 50, 100]).do(Action.CONCEDE)
        assert game.game.winners == (2,)

    def test_a_latecomer_moves_last(self):
        game = Scripted().do(Action.JOIN, seat=2)
        assert [game.farkle().game.seat for _ in range(3)] == [1, 2, 0]

    def test_a_latecomer_joins_the_smallest_team(self):
        assert Scripted(seating=[0, 1, 0]).do(Action.JOIN, seat=3).game.seating == (0, 1, 0, 1)

    def test_nobody_joins_the_final_round_or_a_full_table(self):
        with refused(Refusal.TOO_LATE_TO_JOIN):
            Scripted(scores=[9500]).bank_500().do(Action.JOIN, seat=2)
        with refused(Refusal.NO_SEAT):
            Scripted(seating=range(20)).do(Action.JOIN, seat=20)

    @pytest.mark.parametrize(
        ("roll", "ending", "score"),
        [("111523", Ending.BANKED, 1050), ("123346", Ending.FARKLED, 0), ("", Ending.SKIPPED, 0)],
    )
    def test_running_out_of_time(self, roll, ending, score):
        game = (Scripted().roll(roll) if roll else Scripted()).do(Action.TIMEOUT)
        assert (game.outcome.turn_ended.ending, game.scores[0], game.game.seat) == (
            ending,
            score,
            1,
        )


@pytest.mark.parametrize(("seating", "first"), [([], 0), ([0, 2], 0), ([0, 1], 2), ([0] * 21, 0)])
def test_a_game_needs_proper_seating(seating, first):
    with pytest.raises(ValueError, match=r"seats|side"):
        new_game(Rules(), seating, first)


@pytest.mark.parametrize(
    ("rules", "roll", "worth"),
    [
        (PRESETS["classic"], "111555", 1500),
        (Rules(three_pairs=3000), "223344", 500),
        (PRESETS["zilch"], "223346", 0),
        (Rules(three_ones=300), "111555", 800),
    ],
)
def test_house_rules_never_raise_what_a_turn_counts_for(rules, roll, worth):
    assert usual_worth(Scripted(rules).roll(roll).bank(roll).outcome.turn_ended) == worth


def test_inherited_points_do_not_count_as_ones_own_turn():
    game = Scripted(piggyback=True).bank_500().do(Action.PIGGYBACK, rolls="123").bank("1")
    assert usual_worth(game.outcome.turn_ended) == 100
