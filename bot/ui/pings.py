"""Telling players that it is their turn. Edits do not notify, so this takes a message."""

import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.errors import Refused, StorageFailed
from bot.languages import language
from bot.manager import Observer
from bot.models.table import Table
from bot.services import Services
from bot.storage import players
from bot.ui.budget import Budget, Priority
from bot.ui.message_updater import MessageUpdater
from bot.ui.sending import SEND_FAILURES, describe

log = logging.getLogger(__name__)


def only(user: int) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user)])


class Pings(Observer[Table]):
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        budget: Budget,
        messages: MessageUpdater[Table],
    ) -> None:
        self._bot = client
        self._services = services
        self._budget = budget
        self._messages = messages
        services.tables.observers.append(self)

    def changed(self, before: Table | None, after: Table) -> None:
        if before and before.ping and not after.ping:
            self.remove(after, before.ping)

    def reminder_due(self, subject: Table) -> None:
        if not self._messages.is_shut_out(subject):
            self.send(subject)

    def send(self, table: Table) -> None:
        """Ping the player in turn, unless they move first or the queue makes it too late."""
        too_late = self._services.clock.now() + table.terms.pace.to_move / 4
        job = partial(self._if_wanted, table.id, table.revision, too_late)
        self._budget.submit(Priority.PING, f"Pinging for {table}", job)

    def remove(self, table: Table, ping: int) -> None:
        name = f"Removing ping {ping} of {table}"
        channel = table.place.channel
        self._budget.submit(Priority.TIDY, name, lambda: self._remove(channel, ping))

    def _if_wanted(
        self, table_id: int, revision: int, too_late: float
    ) -> Coroutine[Any, Any, None] | None:
        table = self._services.tables.peek(table_id)
        if table and table.revision == revision and self._services.clock.now() <= too_late:
            return self._send(table)
        return None

    async def _send(self, table: Table) -> None:
        player = table.up and table.up.player
        with suppress(StorageFailed):
            if (
                player
                and player.user
                and await self._services.db.read(players.wants_pings, player.id)
            ):
                await self._post(table, player.user)

    async def _post(self, table: Table, user: int) -> None:
        say = language(table.place.language)
        words = say("ping", mention=f"<@{user}>", link=self._messages.link(table))
        channel = self._bot.get_partial_messageable(table.place.channel)
        try:
            ping = (await channel.send(words, allowed_mentions=only(user))).id
        except SEND_FAILURES as error:
            log.info("Could not ping for %s: %s", table, describe(error))
            return
        noted = None
        with suppress(Refused, StorageFailed):
            noted = await self._services.tables.note(
                table.id, lambda now: now.but(ping=ping) if now.revision == table.revision else now
            )
        if noted is None or noted.ping != ping:  # They moved while it was on its way.
            self.remove(table, ping)

    async def _remove(self, channel: int, ping: int) -> None:
        with suppress(*SEND_FAILURES):
            await self._bot.get_partial_messageable(channel).get_partial_message(ping).delete()
