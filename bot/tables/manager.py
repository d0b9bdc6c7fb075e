"""The turn manager: which table holds each channel, and what tables do by themselves."""

import logging
from contextlib import suppress

from bot.clock import MINUTE, PlayClock
from bot.errors import Refused, StorageFailed
from bot.manager import Manager
from bot.models.table import Status, Table
from bot.storage import games, saving
from bot.storage.database import Database
from bot.tables.dealer import Dealer
from farkle_core import Step

log = logging.getLogger(__name__)


class TurnManager(Manager[Table]):
    def __init__(self, db: Database, clock: PlayClock, dealer: Dealer) -> None:
        super().__init__(db, clock)
        self._dealer = dealer
        self._channels: dict[int, int] = {}
        """Of every open table, in memory or not."""
        self._by_channel: dict[int, int] = {}

    async def start(self) -> None:
        """Learn which tables are open. Their timers run once the clock does."""
        await self._db.write(games.unrank_if_restored)
        for table_id, channel, due in await self._db.read(games.open_tables):
            self._hold_channel(table_id, channel)
            self._alarms.set(table_id, due)

    def resume(self, stood: float) -> None:
        super().resume(stood)
        for table_id in self._channels:
            if stood > MINUTE / 2 or table_id not in self._memory:
                for observer in self.observers:
                    observer.outdated(table_id)

    def open_in(self, channel: int) -> int | None:
        """Return the id of the table that holds a channel."""
        return self._by_channel.get(channel)

    async def open(self, table: Table) -> Table:
        """Store a new table. Raises `ChannelTaken` if another holds its channel."""
        table = self._dealer.settle(None, table, self.clock.now())
        table = await self._db.write(saving.insert, table)
        self._hold_channel(table.id, table.place.channel)
        self._remember(table)
        self._publish(None, table)
        log.info("Opened %s", table)
        return table

    async def abandon(self, subject_id: int) -> None:
        """End a table whose channel is gone. It counts for nobody."""
        with suppress(Refused, StorageFailed):  # Failing this, it expires in time.
            await self.click(subject_id, None, lambda table: table.but(status=Status.EXPIRED))

    async def logged(self, server: int, table_id: int) -> tuple[Table, list[Step]]:
        """Return one of a server's tables with its moves."""
        try:
            loaded = await self._db.read(games.load_with_steps, table_id)
        except games.Unreadable as error:
            raise Refused("refused-unreadable") from error
        if loaded is None or loaded[0].place.server != server:
            raise Refused("refused-unknown-game")
        return loaded

    async def _read(self, subject_id: int) -> Table:
        try:
            table = await self._db.read(games.load, subject_id)
        except games.Unreadable as error:
            log.error("%s; it is set aside, with its rows kept", error)
            await self._db.write(games.set_aside, subject_id)
            self._drop(subject_id)
            raise Refused("refused-unreadable") from error
        if table is None:
            raise Refused("refused-button")
        return self._dealer.without_lag(table, self.clock.now())

    async def _write(self, before: Table, after: Table) -> Table:
        table = await self._db.write(saving.update, before, after, self.clock.wall())
        if before.open and not table.open:
            log.info("Closed %s as %s", table, table.status)
        return table

    def _settle(self, before: Table, after: Table) -> Table:
        return self._dealer.settle(before, after, self.clock.now())

    async def _do_what_is_due(self, subject: Table) -> None:
        table = self._dealer.wake(subject, self.clock.now())
        if subject.ping_at is None:
            await self._commit(subject, table)
        elif table is not subject:
            table = await self._save(subject, table)
            for observer in self.observers:
                observer.reminder_due(table)

    def _hold_channel(self, table_id: int, channel: int) -> None:
        self._channels[table_id] = channel
        self._by_channel[channel] = table_id

    def _drop(self, subject_id: int) -> None:
        super()._drop(subject_id)
        channel = self._channels.pop(subject_id, None)
        if channel and self._by_channel.get(channel) == subject_id:
            del self._by_channel[channel]
