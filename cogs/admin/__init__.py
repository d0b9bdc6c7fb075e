"""`/farkle-admin`."""

from bot.client import FarkleBot
from cogs.admin.commands import Admin


async def setup(bot: FarkleBot) -> None:
    await bot.add_cog(Admin(bot))
