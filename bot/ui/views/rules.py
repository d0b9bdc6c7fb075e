"""Rules in words: the scoring table, and what was wrong with some rule text."""

from bot.errors import Refused
from bot.models.table import Terms
from bot.ui.formatter import Formatter, literal
from bot.ui.layout import Item, divider, small, text
from farkle_core import PRESETS, BadRuleText, Rules, farkle_chance, format_rules
from farkle_core.rule_text import MAX_LENGTH, Fault, nearest_preset
from farkle_core.rules import ALLOWED, RULES, STEP, Value, spell
from farkle_core.strategy import best_turn

CHANGED = "✏️"

_SCORING = [field for field, rule in RULES.items() if rule.scores and field != "three_ones"]
_PLAY = [field for field, rule in RULES.items() if not rule.scores]


def rules_title(fmt: Formatter, name: str, rules: Rules | None = None) -> str:
    """Name some rules. A server's own names are letters, digits and hyphens, so safe to show."""
    if name not in PRESETS:
        return name
    title = fmt.say(f"preset-{name}")
    return (
        fmt.say("rules-with-changes", preset=title) if rules and rules != PRESETS[name] else title
    )


def table_title(fmt: Formatter, terms: Terms) -> str:
    return fmt.say("table-title", rules=rules_title(fmt, terms.rules_name, terms.rules))


def scoring(fmt: Formatter, name: str, rules: Rules) -> list[Item | None]:
    """Show every rule in force, and mark what differs from the preset."""
    say = fmt.say
    preset = name if name in PRESETS else nearest_preset(rules)
    figures = say(
        "rules-figures",
        mean=round(best_turn(rules).mean_turn),
        risk=say.percent(farkle_chance(rules.dice, rules), 1),
    )
    return [
        text(
            say("rules-scoring", rules=rules_title(fmt, name, rules)),
            say("rules-singles", one=fmt.dice([1]), five=fmt.dice([5])),
            _line(fmt, "three_ones", rules, preset),
            say("rules-triples"),
            *(_line(fmt, field, rules, preset) for field in _SCORING),
        ),
        divider(),
        text(say("rules-play"), *(_line(fmt, field, rules, preset) for field in _PLAY)),
        text(
            small(figures),
            small(say("rules-text", text=format_rules(rules, preset))),
        ),
    ]


def value_name(fmt: Formatter, field: str, value: Value) -> str:
    if isinstance(value, str):
        return fmt.say(f"{field}-{value}".replace("_", "-"))
    if isinstance(value, bool) or not value:
        return fmt.say("value-on" if value else "value-off")
    return fmt.say.number(int(value))


def allowed_values(fmt: Formatter, field: str) -> str:
    allowed = ALLOWED[field]
    if isinstance(allowed, range):
        return fmt.say("allowed-points", least=allowed[0], most=allowed[-1], step=STEP)
    return ", ".join(map(spell, allowed))


def bad_rule_text(fmt: Formatter, error: BadRuleText) -> Refused:
    if error.fault == Fault.TOO_LONG:
        return Refused("bad-rules-too-long", most=MAX_LENGTH)
    return Refused(
        f"bad-rules-{error.fault}",
        word=literal(error.word, 40),
        nearest=literal(error.nearest, 60),
        field=literal(error.field),
        allowed=allowed_values(fmt, error.field) if error.field else ", ".join(PRESETS),
    )


def _line(fmt: Formatter, field: str, rules: Rules, preset: str) -> str | None:
    value, usual_value = getattr(rules, field), getattr(PRESETS[preset], field)
    if rules.dice < RULES[field].least_dice:
        return None
    if value == "none" and field != "multiples":
        return None
    if isinstance(value, str) or field == "final_round":
        line = fmt.say(f"rule-{field}-{spell(value)}".replace("_", "-"))
    elif value:
        example = fmt.dice(RULES[field].example)
        line = fmt.say(f"rule-{field}".replace("_", "-"), value=int(value), dice=example)
    elif usual_value:
        line = f"{field_name(fmt, field)}: {value_name(fmt, field, value)}"
    else:
        return None
    if value == usual_value:
        return None if field == "dice" and value == 6 else line
    was = fmt.say(
        "rules-changed",
        preset=rules_title(fmt, preset),
        value=value_name(fmt, field, usual_value),
    )
    return f"{CHANGED} {line}\n{small(was)}"


def field_name(fmt: Formatter, field: str) -> str:
    return fmt.say(f"field-{field}".replace("_", "-"))
