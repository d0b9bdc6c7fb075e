"""Autocomplete. It cannot be deferred, so storage gets only a moment to answer."""

import asyncio
import re
from collections.abc import Callable, Iterable, Mapping
from sqlite3 import Connection
from typing import TypeVar

from discord.app_commands import Choice

from bot.errors import StorageFailed
from bot.languages import language
from bot.storage import profiles, runs, servers
from bot.ui.context import Interaction
from bot.ui.formatter import Formatter, plain
from bot.ui.layout import dotted
from bot.ui.views.rules import field_name
from farkle_core import PRESETS, BadRuleText, Rules, parse_rules
from farkle_core.rule_text import rules_name
from farkle_core.rules import ALLOWED, spell

T = TypeVar("T")

MOST, LONGEST = 25, 100
_COMMON_POINTS = (0, 300, 350, 500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 10_000, 20_000)
_LAST_CHANGE = re.compile(r"(.*[\s,;])([\w-]*)(?:\s*([=:])\s*([^\s,;]*))?", re.DOTALL)


async def rule_text(interaction: Interaction, typed: str) -> list[Choice[str]]:
    if len(typed) > LONGEST:
        return []
    fmt, saved, typed = _formatter(interaction), await _saved(interaction), typed.lstrip()
    about = dict.fromkeys(saved, "saved-rules-about")
    about |= {name: f"preset-{name}-about" for name in PRESETS}
    names = [(dotted(n, fmt.say(key)), n) for n, key in about.items() if rules_name(typed) in n]
    # Someone who starts with a change is shown where the preset goes.
    return _choices(
        names or _changes(fmt, saved, typed) or _changes(fmt, saved, f"classic {typed}")
    )


async def saved_name(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return _choices((name, name) for name in await _saved(interaction) if rules_name(typed) in name)


async def past_game(interaction: Interaction, typed: str) -> list[Choice[int]]:
    fmt = _formatter(interaction)
    games = await _read(interaction, lambda db, id_: profiles.latest_results(db, id_, MOST))
    labels = {
        game: dotted(
            fmt.say("game-number", id=str(game)),
            ", ".join(plain(fmt.plain_name(seat)) for seat in seats),
        )
        for game, seats in games or ()
    }
    return [
        Choice(name=plain(label, LONGEST // 2), value=game)
        for game, label in labels.items()
        if typed.lower() in label.lower()
    ]


async def past_day(interaction: Interaction, typed: str) -> list[Choice[str]]:
    days = await _read(interaction, lambda db, id_: runs.latest_days(db, id_, MOST))
    return _choices((str(day), str(day)) for day in days or () if typed.strip() in str(day))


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


def _choices(labelled: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    labels = {value: label for label, value in labelled if len(value) <= LONGEST}
    return [Choice(name=label[:LONGEST], value=value) for value, label in labels.items()][:MOST]


def _formatter(interaction: Interaction) -> Formatter:
    return Formatter(language(interaction.locale.value))


async def _saved(interaction: Interaction) -> Mapping[str, Rules]:
    server = await _read(interaction, servers.load)
    return server.saved if server else {}


async def _read(interaction: Interaction, query: Callable[[Connection, int], T]) -> T | None:
    try:
        async with asyncio.timeout(1.5):
            return await interaction.client.services.db.read(query, interaction.guild_id or 0)
    except (TimeoutError, StorageFailed):
        return None
