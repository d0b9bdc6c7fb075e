"""Rules in words: the scoring table, how to play, and what was wrong with some rule text."""

from bot.errors import Refused
from cogs.screens.look import Look, literal
from cogs.screens.parts import Part, Screen, card, divider, dotted, heading, small, text
from farkle_core import PRESETS, BadRuleText, Rules, farkle_chance, format_rules
from farkle_core.rule_text import MAX_LENGTH, Fault, nearest_preset
from farkle_core.rules import ALLOWED, STEP, Value, spell
from farkle_core.scoring import FACES
from farkle_core.strategy import best_turn

CHANGED = "✏️"

_EXAMPLES = {
    "three_ones": (1, 1, 1),
    "straight": FACES,
    "low_straight": FACES[:5],
    "high_straight": FACES[1:],
}
_SCORING = (
    "multiples",
    "straight",
    "low_straight",
    "high_straight",
    "three_pairs",
    "four_and_pair",
    "two_triples",
    "full_house",
    "no_score",
)
_PLAY = (
    "dice",
    "target",
    "final_round",
    "opening_minimum",
    "bank_minimum",
    "three_farkles",
    "must_roll_hot_dice",
    "piggyback",
)
_NEED_SIX_DICE = ("straight", "three_pairs", "four_and_pair", "two_triples")


def rules_title(look: Look, name: str, rules: Rules | None = None) -> str:
    """Name some rules. A server's own names are letters, digits and hyphens, so safe to show."""
    if name not in PRESETS:
        return name
    title = look.say(f"preset-{name}")
    return (
        look.say("rules-with-changes", preset=title) if rules and rules != PRESETS[name] else title
    )


def scoring(look: Look, name: str, rules: Rules) -> list[Part | None]:
    """Show every rule in force, and mark what differs from the preset."""
    say = look.say
    preset = name if name in PRESETS else nearest_preset(rules)
    figures = say(
        "rules-figures",
        mean=round(best_turn(rules).mean_turn),
        risk=say.percent(farkle_chance(rules.dice, rules), 1),
    )
    return [
        text(
            say("rules-scoring", rules=rules_title(look, name, rules)),
            say("rules-singles", one=look.dice([1]), five=look.dice([5])),
            _line(look, "three_ones", rules, preset),
            say("rules-triples"),
            *(_line(look, field, rules, preset) for field in _SCORING),
        ),
        divider(),
        text(say("rules-play"), *(_line(look, field, rules, preset) for field in _PLAY)),
        text(
            small(figures),
            small(say("rules-text", text=format_rules(rules, preset))),
        ),
    ]


def how_to_play(look: Look, name: str, rules: Rules, privacy_url: str | None) -> Screen:
    say = look.say
    link = say("help-privacy-link", url=privacy_url) if privacy_url else None
    return card(
        text(heading(say("help-title")), say("help-steps")),
        text(small(say("help-commands"))),
        divider(),
        *scoring(look, name, rules),
        divider(),
        text(small(dotted(say("help-privacy"), link))),
    )


def value_name(look: Look, field: str, value: Value) -> str:
    if field == "multiples":
        return look.say(f"multiples-{value}")
    if isinstance(value, bool) or not value:
        return look.say("value-on" if value else "value-off")
    return look.say.number(int(value))


def allowed_values(look: Look, field: str) -> str:
    allowed = ALLOWED[field]
    if isinstance(allowed, range):
        return look.say("allowed-points", least=allowed[0], most=allowed[-1], step=STEP)
    return ", ".join(map(spell, allowed))


def bad_rule_text(look: Look, error: BadRuleText) -> Refused:
    if error.fault == Fault.TOO_LONG:
        return Refused("bad-rules-too-long", most=MAX_LENGTH)
    return Refused(
        f"bad-rules-{error.fault}",
        word=literal(error.word, 40),
        nearest=literal(error.nearest, 60),
        field=literal(error.field),
        allowed=allowed_values(look, error.field) if error.field else ", ".join(PRESETS),
    )


def _line(look: Look, field: str, rules: Rules, preset: str) -> str | None:
    value, usual_value = getattr(rules, field), getattr(PRESETS[preset], field)
    if rules.dice < 6 and field in _NEED_SIX_DICE:
        return None
    if field in ("multiples", "final_round"):
        line = look.say(f"rule-{field}-{spell(value)}".replace("_", "-"))
    elif value:
        example = look.dice(_EXAMPLES.get(field, ()))
        line = look.say(f"rule-{field}".replace("_", "-"), value=int(value), dice=example)
    elif usual_value:
        line = f"{field_name(look, field)}: {value_name(look, field, value)}"
    else:
        return None
    if value == usual_value:
        return None if field == "dice" and value == 6 else line
    was = look.say(
        "rules-changed",
        preset=rules_title(look, preset),
        value=value_name(look, field, usual_value),
    )
    return f"{CHANGED} {line}\n{small(was)}"


def field_name(look: Look, field: str) -> str:
    return look.say(f"field-{field}".replace("_", "-"))
