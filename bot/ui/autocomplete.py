"""Autocomplete. It cannot be deferred, so storage gets only a moment to answer.

A client sends a suggestion's label in place of its value once it has been edited, so every label
here can be read back.
"""

import asyncio
import re
import unicodedata
from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import TypeVar, get_args

from discord.app_commands import Choice

from bot.errors import Refused, StorageFailed
from bot.languages import codes, language
from bot.models.headline import Headline, Kind
from bot.storage import days, headlines
from bot.ui.context import Interaction
from bot.ui.formatter import Formatter, literal
from bot.ui.views.headline import headline_label

T = TypeVar("T")

MOST, LONGEST = 25, 100
_SEARCHED = 100
_NUMBERED = re.compile(r"([^\W\d_]*)\s*(?:#|n[or]\.?)?\s*([0-9]{1,18})\.?(?:\s*·.*|\s+\D.*)?")


async def past_game(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Suggest the latest games, races and tournaments. `numbered` reads the answer."""
    return await headline_suggestions(interaction, typed, lambda headline: True)


async def headline_suggestions(
    interaction: Interaction, typed: str, wanted: Callable[[Headline], bool]
) -> list[Choice[str]]:
    fmt, sought = formatter(interaction), typed.strip().casefold()
    most = _SEARCHED if sought else MOST
    latest = await read(interaction, lambda db, server: headlines.latest(db, server, most))
    labels = ((headline_label(fmt, h), f"{h.kind} {h.id}") for h in latest or () if wanted(h))
    found = [(label, value) for label, value in labels if sought in label.casefold()]
    # Digits are in every date, so whatever has them as its number comes first.
    return suggestions(sorted(found, key=lambda each: each[1].split()[1] != sought))


def numbered(typed: str) -> tuple[Kind, int]:
    """Read "12", "#12", "Race 3" or a whole suggestion, in any language."""
    kinds: dict[str, Kind] = {
        language(code)(f"headline-{kind}", id="").strip().casefold(): kind
        for code in codes()
        for kind in get_args(Kind)
    }
    kinds[""] = "game"
    match = _NUMBERED.fullmatch(unicodedata.normalize("NFKC", typed[: 2 * LONGEST]).strip().lower())
    if match is None or match[1] not in kinds:
        raise Refused("refused-bad-number", word=literal(typed, 40))
    return kinds[match[1]], int(match[2])


async def past_day(interaction: Interaction, typed: str) -> list[Choice[str]]:
    latest = await read(interaction, lambda db, id_: days.latest_days(db, id_, MOST))
    return suggestions((str(day), str(day)) for day in latest or () if typed.strip() in str(day))


def suggestions(labelled: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    labels = {value: label for label, value in labelled if len(value) <= LONGEST}
    return [Choice(name=label[:LONGEST], value=value) for value, label in labels.items()][:MOST]


def formatter(interaction: Interaction) -> Formatter:
    chosen = interaction.client.services.league.language_of(_server(interaction))
    return Formatter(language(chosen or interaction.locale.value))


async def read(interaction: Interaction, query: Callable[[Connection, int], T]) -> T | None:
    try:
        async with asyncio.timeout(1.5):
            return await interaction.client.services.db.read(query, _server(interaction))
    except (TimeoutError, StorageFailed):
        return None


def _server(interaction: Interaction) -> int:
    return interaction.guild_id or interaction.channel_id or 0
