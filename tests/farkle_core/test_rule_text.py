import pytest
from hypothesis import given
from hypothesis import strategies as st

from farkle_core import PRESETS, BadRuleText, Rules, format_rules, parse_rules
from farkle_core.rule_text import MAX_LENGTH, Fault
from tests.strategies import any_rules


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("classic", "opening_minimum=500 multiples=doubling three_pairs=500"),
        ("basic", ""),
        (
            "five-dice",
            "dice=5 opening_minimum=500 multiples=doubling straight=0 low_straight=1000 "
            "high_straight=1000",
        ),
        (
            "boxed",
            "opening_minimum=500 three_ones=300 multiples=flat straight=1500 three_pairs=1500 "
            "four_and_pair=1500 two_triples=2500",
        ),
        (
            "zilch",
            "bank_minimum=300 multiples=doubling straight=1500 three_pairs=1500 "
            "four_and_pair=1500 no_score=500 three_farkles=500",
        ),
        (
            "tavern",
            "target=4000 multiples=doubling straight=1500 low_straight=500 high_straight=750 "
            "final_round=off",
        ),
        ("nordic", "opening_minimum=1000 multiples=doubling straight=1500 three_pairs=1000"),
    ],
)
def test_presets(name, text):
    assert parse_rules(f"basic {text}") == PRESETS[name] == parse_rules(name)


@pytest.mark.parametrize(
    "text",
    [
        "basic target=5000 piggyback=on",
        "  BASIC   Target = 5000 ,PiggyBack : YES ",
        "basic,target=5,000,piggyback=true",
        "basic; target:5.000; piggyback:on;",
        "basic target=5 000 piggyback=on",
        "basic target=5\N{NO-BREAK SPACE}000 piggyback=on",
        "basic piggyback=on target=5k",
        "basic target=5.0K piggyback=on final-round=yes three-pairs=off",
        "basic\ttarget=5000\npiggyback=on",
    ],
)
def test_text_reads_as_meant(text):
    assert parse_rules(text) == Rules(target=5000, piggyback=True)


@pytest.mark.parametrize(
    ("text", "fault", "word", "nearest"),
    [
        ("clasic", Fault.UNKNOWN_PRESET, "clasic", "classic"),
        ("", Fault.NO_PRESET, "", "classic"),
        ("target=5000", Fault.NO_PRESET, "target=5000", "classic target=5000"),
        ("classic pigyback=on", Fault.UNKNOWN_FIELD, "pigyback", "piggyback"),
        ("classic piggyback", Fault.NO_VALUE, "piggyback", "piggyback=on"),
        ("classic target=", Fault.NO_VALUE, "target", "target=10250"),
        ("classic target=5010", Fault.BAD_VALUE, "5010", "5000"),
        ("classic target=99k", Fault.BAD_VALUE, "99k", "20000"),
        ("classic target=off", Fault.BAD_VALUE, "off", "500"),
        ("classic target=10,00", Fault.BAD_VALUE, "10", "500"),
        ("classic multiples=double", Fault.BAD_VALUE, "double", "doubling"),
        ("classic piggyback=onn", Fault.BAD_VALUE, "onn", "on"),
        ("classic dice=5 dice=6", Fault.REPEATED, "dice", ""),
        ("classic " + "x" * MAX_LENGTH, Fault.TOO_LONG, "", ""),
    ],
)
def test_bad_text_names_the_word_and_the_nearest(text, fault, word, nearest):
    with pytest.raises(BadRuleText) as raised:
        parse_rules(text)
    assert (raised.value.fault, raised.value.word, raised.value.nearest) == (fault, word, nearest)
    assert nearest in str(raised.value)


def test_saved_rules_stand_in_for_a_preset():
    assert parse_rules("Gran dice=5", {"gran": Rules(target=500)}) == Rules(target=500, dice=5)


@given(any_rules, st.sampled_from([None, *PRESETS]))
def test_formatted_rules_read_back(rules, preset):
    assert parse_rules(format_rules(rules, preset)) == rules


@given(st.sampled_from(["", "classic ", "classic target="]), st.text("k0159.,;:= -_²٣aon"))
def test_any_text_is_read_or_refused(start, rest):
    try:
        outcome = parse_rules(start + rest)
    except BadRuleText as error:
        outcome = error
    assert isinstance(outcome, Rules | BadRuleText)
