"""The cog that holds what handlers share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from discord.ext import commands

from bot.client import FarkleBot
from cogs.delivery.painter import Painter
from cogs.delivery.pips import Pips
from cogs.flood import Flood

T = TypeVar("T")


class Desk(commands.Cog):
    def __init__(self, bot: FarkleBot) -> None:
        self.bot = bot
        self.services = bot.services
        self.pips = Pips(bot.services.clock.wall)
        self.flood = Flood(bot.services.clock.wall)
        self.painter = Painter(bot, self.pips)
        self.closing = False
        # One thread, so that charts and reviews queue up instead of crowding out the event loop.
        self._studio = ThreadPoolExecutor(max_workers=1, thread_name_prefix="studio")

    async def cog_load(self) -> None:
        self.services.tables.display = self.painter
        await self.pips.upload(self.bot)

    async def close(self) -> None:
        self.closing = True
        await self.bot.finish_calls()
        await self.painter.close()
        self.services.tables.display = None
        self._studio.shutdown(wait=False, cancel_futures=True)

    async def off_loop(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._studio, work)
