"""Autocomplete for rule text and the names of saved rules."""

import re
from collections.abc import Mapping

from discord.app_commands import Choice

from bot.storage import servers
from bot.ui.autocomplete import LONGEST, formatter, read, suggestions
from bot.ui.context import Interaction
from bot.ui.formatter import Formatter
from bot.ui.layout import dotted
from bot.ui.views.rules import field_name
from farkle_core import PRESETS, BadRuleText, Rules, parse_rules
from farkle_core.rule_text import rules_name
from farkle_core.rules import ALLOWED, spell

_COMMON_POINTS = (0, 300, 350, 500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 10_000, 20_000)
_LAST_CHANGE = re.compile(r"(.*[\s,;])([\w-]*)(?:\s*([=:])\s*([^\s,;]*))?", re.DOTALL)


async def rule_text(interaction: Interaction, typed: str) -> list[Choice[str]]:
    if len(typed) > LONGEST:
        return []
    fmt, saved, typed = formatter(interaction), await _saved(interaction), typed.lstrip()
    about = dict.fromkeys(saved, "saved-rules-about")
    about |= {name: f"preset-{name}-about" for name in PRESETS}
    names = [(dotted(n, fmt.say(key)), n) for n, key in about.items() if rules_name(typed) in n]
    # Someone who starts with a change is shown where the preset goes.
    return suggestions(
        names or _changes(fmt, saved, typed) or _changes(fmt, saved, f"classic {typed}")
    )


async def saved_name(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(
        (name, name) for name in await _saved(interaction) if rules_name(typed) in name
    )


def _changes(fmt: Formatter, saved: Mapping[str, Rules], typed: str) -> list[tuple[str, str]]:
    """Offer rule text as it stands, and with its last field or value completed."""
    whole = [(typed.strip(), typed.strip())] if _reads(typed, saved) else []
    match = _LAST_CHANGE.fullmatch(typed)
    if not match or not _reads(match[1], saved):
        return whole
    head, name, equals, value = match.groups()
    name = name.lower().replace("-", "_")
    rules = parse_rules(head, saved)
    if equals:
        values = [each for each in _values(name) if each.startswith(value.lower())]
        texts = [(name, f"{head}{name}={each}") for each in values]
    else:
        texts = [(f, f"{head}{f}={_another(f, rules)}") for f in ALLOWED if name in f]
    return whole + [(dotted(t, field_name(fmt, f)), t) for f, t in texts if _reads(t, saved)]


def _values(field: str) -> list[str]:
    allowed = ALLOWED.get(field, ())
    if isinstance(allowed, range):
        return [str(points) for points in _COMMON_POINTS if points in allowed]
    return list(map(spell, allowed))


def _another(field: str, rules: Rules) -> str:
    others = [value for value in _values(field) if value != spell(getattr(rules, field))]
    return others[len(others) // 2]


def _reads(text: str, saved: Mapping[str, Rules]) -> bool:
    try:
        parse_rules(text, saved)
    except BadRuleText:
        return False
    return True


async def _saved(interaction: Interaction) -> Mapping[str, Rules]:
    server = await read(interaction, servers.load)
    return server.saved if server else {}
