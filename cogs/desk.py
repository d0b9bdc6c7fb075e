"""The cog that holds what handlers share."""

from discord.ext import commands

from bot.client import FarkleBot
from cogs.delivery.painter import Painter
from cogs.delivery.pips import Pips
from cogs.flood import Flood
from cogs.studio import Studio


class Desk(commands.Cog):
    def __init__(self, bot: FarkleBot) -> None:
        self.bot = bot
        self.services = bot.services
        self.pips = Pips(bot.services.clock.wall)
        self.flood = Flood(bot.services.clock.wall)
        self.painter = Painter(bot, self.pips)
        self.studio = Studio()
        self.closing = False

    async def cog_load(self) -> None:
        self.services.tables.display = self.painter
        await self.pips.upload(self.bot)

    async def close(self) -> None:
        self.closing = True
        self.studio.turn_away()
        await self.bot.finish_calls()
        await self.painter.close()
        self.services.tables.display = None
        self.studio.close()
