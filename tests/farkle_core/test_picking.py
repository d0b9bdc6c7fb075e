import pytest

from farkle_core import PRESETS, legal_keeps
from farkle_core.picking import picked_faces, tap, top_pick
from farkle_core.scoring import distinct_rolls

EVERYTHING = PRESETS["boxed"].but(low_straight=500, high_straight=750, full_house=250, no_score=500)


@pytest.mark.parametrize(
    "rules", [PRESETS["classic"], PRESETS["five-dice"], PRESETS["zilch"], EVERYTHING]
)
def test_taps_reach_every_legal_keep_and_nothing_else(rules):
    for roll, _ in (each for dice in range(rules.dice) for each in distinct_rolls(dice + 1)):
        keeps = [keep.faces for keep in legal_keeps(roll, rules)]
        first = top_pick(roll, rules)
        assert picked_faces(roll, first) == (keeps[0] if keeps else ())
        reached, waiting = {picked_faces(roll, first)}, [first]
        while waiting:
            pick = waiting.pop()
            for place in range(len(roll)):
                after = tap(roll, pick, place, keep=place not in pick, rules=rules)
                if picked_faces(roll, after) not in reached:
                    reached.add(picked_faces(roll, after))
                    waiting.append(after)
        assert reached == {(), *keeps}


def test_a_triple_moves_as_one_and_a_repeat_is_harmless():
    roll, rules = (1, 3, 3, 3, 4, 5), PRESETS["classic"]
    pick = tap(roll, top_pick(roll, rules), 2, keep=False, rules=rules)
    assert picked_faces(roll, pick) == (1, 5)
    assert tap(roll, pick, 2, keep=False, rules=rules) == pick
    assert tap(roll, pick, 4, keep=True, rules=rules) == pick
