"""The extension that the client loads by name."""

from bot.client import FarkleBot
from cogs import router, slash
from cogs.desk import Desk
from cogs.events import Events

# Importing a module of handlers declares its commands and routes.
from cogs.handlers import (  # noqa: F401
    admin,
    attendance,
    coach,
    daily,
    fairness,
    lobby,
    options,
    people,
    standings,
    start,
    turns,
)


async def setup(bot: FarkleBot) -> None:
    desk = Desk(bot)
    await bot.add_cog(desk)
    await bot.add_cog(Events(bot, desk.painter))
    bot.add_listener(router.on_interaction)
    bot.tree.add_command(slash.farkle)
    bot.tree.add_command(slash.farkle_admin)
    await bot.tree.set_translator(slash.Translator())


async def teardown(bot: FarkleBot) -> None:
    desk = bot.get_cog(Desk.__cog_name__)
    assert isinstance(desk, Desk)
    await desk.close()
