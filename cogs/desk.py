"""The cog that holds what handlers share, and follows what happens around the tables."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.client import FarkleBot
from bot.errors import Refused
from bot.storage import servers
from bot.tables.model import Table
from cogs.delivery.painter import Painter
from cogs.delivery.pips import Pips
from cogs.flood import Flood

log = logging.getLogger(__name__)

T = TypeVar("T")


class Desk(commands.Cog):
    def __init__(self, bot: FarkleBot) -> None:
        self.bot = bot
        self.services = bot.services
        self.pips = Pips(bot.services.clock.wall)
        self.flood = Flood(bot.services.clock.wall)
        self.painter = Painter(bot, self.pips)
        self.calls: set[asyncio.Task[Any]] = set()
        self.closing = False
        # One thread, so that charts and reviews queue up instead of crowding out the event loop.
        self._studio = ThreadPoolExecutor(max_workers=1, thread_name_prefix="studio")

    async def cog_load(self) -> None:
        self.services.tables.display = self.painter
        await self.pips.upload(self.bot)

    async def close(self) -> None:
        self.closing = True
        if self.calls:
            await asyncio.wait(self.calls, timeout=3)
        await self.painter.close()
        self.services.tables.display = None
        self._studio.shutdown(wait=False, cancel_futures=True)

    async def off_loop(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._studio, work)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # A server in an outage is still among these, and so keeps its data.
        present = {guild.id for guild in self.bot.guilds}
        log.info("Connected as %s. Servers: %d", self.bot.user, len(present))
        try:
            now = self.services.clock.wall()
            await self._abandon(await self.services.db.write(servers.reconcile, present, now))
        finally:
            self.services.tables.resume("start-up")

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.clock.hold(f"shard {shard}")

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.services.tables.resume(f"shard {shard}")

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.db.write(servers.mark_left, guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s", guild.id)
        now = self.services.clock.wall()
        await self._abandon(await self.services.db.write(servers.mark_left, guild.id, now))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon([self.services.tables.open_in(channel.id)])

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon([self.services.tables.open_in(event.thread_id)])

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.bot.user and (table := await self._table_in(message.channel.id)):
            self.painter.chatter(table)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if table := await self._table_in(event.channel_id):
            self.painter.deleted(table, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if table := await self._table_in(event.channel_id):
            self.painter.deleted(table, event.message_ids)

    async def _table_in(self, channel: int) -> Table | None:
        if table_id := self.services.tables.open_in(channel):
            with suppress(Refused):
                table = await self.services.tables.get(table_id)
                return table if table.open else None
        return None

    async def _abandon(self, table_ids: Iterable[int | None]) -> None:
        for table_id in filter(None, table_ids):
            await self.services.tables.abandon(table_id)
