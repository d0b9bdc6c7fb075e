"""Autocomplete. It cannot be deferred, so storage gets only a moment to answer."""

import asyncio
from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import TypeVar

from discord.app_commands import Choice

from bot.errors import StorageFailed
from bot.languages import language
from bot.storage import days, profiles
from bot.ui.context import Interaction
from bot.ui.formatter import Formatter, plain
from bot.ui.layout import dotted

T = TypeVar("T")

MOST, LONGEST = 25, 100


async def past_game(interaction: Interaction, typed: str) -> list[Choice[int]]:
    fmt = formatter(interaction)
    games = await read(interaction, lambda db, id_: profiles.latest_results(db, id_, MOST))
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
    latest = await read(interaction, lambda db, id_: days.latest_days(db, id_, MOST))
    return suggestions((str(day), str(day)) for day in latest or () if typed.strip() in str(day))


def suggestions(labelled: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    labels = {value: label for label, value in labelled if len(value) <= LONGEST}
    return [Choice(name=label[:LONGEST], value=value) for value, label in labels.items()][:MOST]


def formatter(interaction: Interaction) -> Formatter:
    return Formatter(language(interaction.locale.value))


async def read(interaction: Interaction, query: Callable[[Connection, int], T]) -> T | None:
    try:
        async with asyncio.timeout(1.5):
            return await interaction.client.services.db.read(query, interaction.guild_id or 0)
    except (TimeoutError, StorageFailed):
        return None
