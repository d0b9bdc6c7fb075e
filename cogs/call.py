"""One interaction from start to finish: who is asking, and the one place where errors end up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.errors import Refused
from bot.languages import Language, language
from bot.storage import players, servers
from bot.storage.database import StorageFailed
from bot.tables.model import Player, Seat, Table
from cogs.address import require
from cogs.delivery.reply import Reply
from cogs.delivery.wire import SEND_FAILURES, describe
from cogs.desk import Desk
from cogs.flood import COSTLY
from cogs.screens.look import Look
from cogs.screens.rules import bad_rule_text
from farkle_core import BadRuleText

log = logging.getLogger(__name__)


def desk_of(interaction: discord.Interaction[Any]) -> Desk:
    desk: Desk = interaction.client.get_cog(Desk.__cog_name__)
    return desk


class Call:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.reply = Reply(interaction)
        self.desk = desk_of(interaction)
        self.services = self.desk.services
        self.db = self.services.db
        self.tables = self.services.tables
        self.painter = self.desk.painter
        self.studio = self.desk.studio
        self.user = interaction.user.id
        self.server = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self.say = language(interaction.locale.value)
        """The user's own language, for private messages."""
        self._charged = 0

    @property
    def look(self) -> Look:
        return self.desk.pips.look(self.say)

    @property
    def user_name(self) -> str:
        return self.interaction.user.display_name

    @property
    def moderator(self) -> bool:
        return self.interaction.permissions.manage_messages

    @property
    def data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    def chosen(self) -> str:
        """Return what was picked in a menu."""
        values = self.data.get("values", [])
        require(len(values) == 1)
        return str(values[0])

    async def tell(self, key: str, /, **details: object) -> None:
        """Answer privately with a message from the catalogue."""
        named = {
            name: self.look.name(value) if isinstance(value, Seat | Player) else value
            for name, value in details.items()
        }
        await self.reply.private(self.say(key, **named))

    async def player(self) -> Player:
        """Return who is asking, and store them or their new name if need be."""
        known = await self.db.read(players.find, self.server, self.user)
        if known and known.name == self.user_name:
            return known
        return await self.db.write(players.register, self.server, self.user, self.user_name)

    async def player_named_by(self, player_id: int) -> Player:
        """Return the player whose id a button carries, unless they have been forgotten."""
        player = await self.db.read(players.get, self.server, player_id)
        if player is None or player.user is None:
            raise Refused("refused-button")
        return player

    async def settings(self) -> servers.Server:
        return await self.db.read(servers.load, self.server)

    def server_language(self, settings: servers.Server) -> Language:
        locale = self.interaction.guild_locale
        return language(settings.language or (locale.value if locale else None))

    async def public_look(self) -> Look:
        return self.desk.pips.look(self.server_language(await self.settings()))

    def table_look(self, table: Table) -> Look:
        return self.desk.pips.look(language(table.place.language))

    async def table_here(self) -> Table:
        if table_id := self.tables.open_in(self.channel):
            return await self.tables.get(table_id)
        raise Refused("refused-no-game")

    async def table_of(self, table_id: int) -> Table:
        """Return the table that a button names, if it belongs to this channel."""
        if table_id != self.tables.open_in(self.channel):
            self.charge(COSTLY)  # A closed table is not in memory, and reading it replays its game.
        table = await self.tables.get(table_id)
        require((table.place.server, table.place.channel) == (self.server, self.channel))
        return table

    def charge(self, cost: int) -> None:
        """Count this call as at least `cost` in the flood limits, which may refuse it."""
        if cost > self._charged:
            self.desk.flood.command(self.server, self.user, cost - self._charged)
            self._charged = cost

    async def run(self, handler: Callable[[], Awaitable[None]]) -> None:
        """Run a handler, and see to it that the interaction is answered whatever happens."""
        task = asyncio.current_task()
        assert task
        self.desk.bot.calls.add(task)
        try:
            if refused := await self._attempt(handler):
                await self.tell(refused.key, **refused.details)
        except SEND_FAILURES as error:
            log.warning("Could not answer %s: %s", self._what(), describe(error))
        finally:
            await self.reply.close()
            self.desk.bot.calls.discard(task)

    async def _attempt(self, handler: Callable[[], Awaitable[None]]) -> Refused | None:
        try:
            if self.desk.closing:
                return Refused("refused-restarting")
            if not self.server:
                return Refused("refused-no-server")
            await handler()
        except Refused as refused:
            return refused
        except BadRuleText as error:
            return bad_rule_text(self.look, error)
        except StorageFailed as error:
            log.error("Storage failed for %s: %s", self._what(), error)
            return Refused("refused-storage")
        except SEND_FAILURES as error:
            log.warning("Could not answer %s: %s", self._what(), describe(error))
            return Refused("refused-undelivered") if self.reply.unanswered else None
        except Exception:
            log.exception("Failed on %s", self._what())
            return Refused("refused-fault")
        return None

    def _what(self) -> str:
        command = self.interaction.command
        what = command.qualified_name if command else self.data.get("custom_id")
        game = self.tables.open_in(self.channel)
        return f"{what!r} at game {game} in server {self.server}"
