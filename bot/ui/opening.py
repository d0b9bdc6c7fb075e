"""Opening a table, which needs no interaction: the message updater posts it."""

from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from bot.models.table import Table

if TYPE_CHECKING:
    from bot.client import FarkleBot


async def open_table(bot: "FarkleBot", table: Table, thread: str | None = None) -> Table:
    """Store a new table in its channel, or in a new thread there that has this name."""
    if thread is not None:
        made = await make_thread(bot, table.place.channel, thread)
        table = table.but(place=replace(table.place, channel=made))
    return await bot.services.tables.open(table)


async def make_thread(bot: "FarkleBot", channel: int, name: str) -> int:
    parent = bot.get_channel(channel) or await bot.fetch_channel(channel)
    assert isinstance(parent, discord.TextChannel)
    # An announcement channel has its own kind of thread, and refuses the usual one.
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    return (await parent.create_thread(name=name, type=kind)).id
