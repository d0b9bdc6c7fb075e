"""Posting a server's daily results and podiums, once each."""

import hashlib
import logging
from contextlib import suppress

import discord

from bot.client import FarkleBot
from bot.errors import Refused, StorageFailed
from bot.languages import language
from bot.league import bulletins
from bot.league.bulletins import Bulletin, Due
from bot.models.standings import SeasonResult
from bot.storage import days
from bot.ui.budget import Priority
from bot.ui.feature import Feature
from bot.ui.layout import Card
from bot.ui.sending import SEND_FAILURES, arguments, describe
from cogs.admin.bulletin_views import day_view, season_view
from farkle_core.challenge import Challenge

log = logging.getLogger(__name__)


class Bulletins(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.services.league.poster = self._queue

    async def cog_unload(self) -> None:
        self.bot.services.league.poster = None
        await super().cog_unload()

    def _queue(self, item: Due) -> None:
        self.bot.budget.submit(Priority.REFRESH, str(item), lambda: self._post(item), item.server)

    async def _post(self, item: Due) -> None:
        db = self.bot.services.db
        with suppress(Refused, StorageFailed):  # It is then still due.
            bulletin = await db.read(bulletins.read, item)
            card = bulletin and await self._draw(item.server, bulletin)
            if not (await db.write(bulletins.mark, item, posted=True) and bulletin and card):
                return
            if await _send(self.bot, bulletin.channel, card, str(item)):
                return
            await db.write(bulletins.mark, item, posted=False)
        self.bot.services.league.look_again_soon()

    async def _draw(self, server: int, bulletin: Bulletin) -> Card:
        services, guild, result = self.bot.services, self.bot.get_guild(server), bulletin.result
        locale = guild.preferred_locale.value if guild else None
        say = language(services.league.language_of(server) or locale)
        fmt = self.bot.dice_emojis.formatter(say)
        if isinstance(result, SeasonResult):
            return season_view(fmt, result)
        dice, start = await services.db.read(days.day_dice, server, result.day), Challenge()
        assert dice
        best_play = await services.coach.best_play(server, dice, start.game.rules, start.length)
        return day_view(fmt, result, best_play)


def announce(bot: FarkleBot, server: int, channel: int, card: Card, name: str) -> None:
    """Post a card in the server's turn, if the bot may."""

    async def post() -> None:
        await _send(bot, channel, card, name)

    bot.budget.submit(Priority.TIDY, name, post, server)


async def _send(bot: FarkleBot, channel: int, card: Card, name: str) -> bool:
    """Post a card. Returns False if that failed in a way that may mend by itself."""
    # With the same nonce, Discord drops a second try whose first arrived after all.
    nonce = hashlib.sha256(name.encode()).hexdigest()[:25]
    try:
        await bot.get_partial_messageable(channel).send(**arguments(card), nonce=nonce)
    except SEND_FAILURES as error:
        log.warning("Cannot post %s: %s", name, describe(error))
        return isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)
    return True
