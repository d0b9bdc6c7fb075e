"""The turn manager: one change at a time for each table, on disk before anyone sees it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Protocol

from bot.clock import MINUTE, PlayClock
from bot.errors import Refused
from bot.storage import games, saving
from bot.storage.database import Database, StorageFailed
from bot.tables.alarms import Alarms
from bot.tables.dealer import Dealer
from bot.tables.model import Status, Table
from bot.tasks import Tasks

log = logging.getLogger(__name__)

Change = Callable[[Table], Table]

REREAD_SECONDS = MINUTE
"""How long a timer waits when its table could not be read."""


class Display(Protocol):
    """Whatever shows tables to players. No method may wait or raise."""

    def changed(self, before: Table | None, table: Table) -> None:
        """Show a table's new state soon."""

    def ping_due(self, table: Table) -> None:
        """Tell the player in turn that the table is waiting."""

    def refresh(self, table_id: int) -> None:
        """Draw a table again when there is time, as what it shows may be out of date."""


@dataclass(slots=True)
class _Slot:
    """An open table's place in memory. The table itself is read when it is first needed."""

    channel: int
    table: Table | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class TurnManager:
    def __init__(self, db: Database, clock: PlayClock, dealer: Dealer) -> None:
        self.clock = clock
        self.display: Display | None = None
        self._db = db
        self._dealer = dealer
        self._slots: dict[int, _Slot] = {}
        self._by_channel: dict[int, int] = {}
        self._alarms = Alarms(clock, self._ring)
        self._tasks = Tasks()

    async def start(self) -> None:
        """Learn which tables are open. Their timers run once the clock does."""
        for table_id, channel, due in await self._db.read(games.open_tables):
            self._add(table_id, channel)
            self._alarms.set(table_id, due)

    async def close(self) -> None:
        self.clock.hold("shutdown")
        self._alarms.wind()
        await self._tasks.close()

    def resume(self, reason: str) -> None:
        """Release a hold on the clock, and restart the timers if it was the last."""
        stood = self.clock.release(reason)
        if stood is None:
            return
        self._alarms.wind()
        for table_id, slot in self._slots.items():
            if self.display and (stood > MINUTE / 2 or slot.table is None):
                self.display.refresh(table_id)

    def open_in(self, channel: int) -> int | None:
        """Return the id of the table that holds a channel."""
        return self._by_channel.get(channel)

    def peek(self, table_id: int) -> Table | None:
        """Return an open table as last committed, if it is in memory."""
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    async def get(self, table_id: int) -> Table:
        """Return a table, open or not."""
        if table := self.peek(table_id):
            return table
        async with self._held(table_id) as table:
            return table

    async def open(self, table: Table) -> Table:
        """Store a new table. Raises `ChannelTaken` if another holds its channel."""
        table = self._dealer.settle(None, table, self.clock.now())
        table = await self._db.write(saving.insert, table)
        self._add(table.id, table.place.channel)
        self._publish(None, table)
        log.info("Opened %s", table)
        return table

    async def change(self, table_id: int, change: Change) -> Table:
        """Apply a pure change and commit it. If this raises, nothing has changed."""
        async with self._held(table_id) as before:
            table = change(before)
            if table is before:
                return before
            table = await self._save(before, self._dealer.settle(before, table, self.clock.now()))
            self._publish(before, table)
            return table

    async def note(self, table_id: int, change: Change) -> Table:
        """Commit a change that players cannot see, such as which message shows the table."""
        async with self._held(table_id) as before:
            table = change(before)
            return before if table is before else await self._save(before, table)

    async def abandon(self, table_id: int) -> None:
        """End a table whose channel is gone. It counts for nobody."""
        with suppress(Refused, StorageFailed):  # Failing this, it expires in time.
            await self.change(table_id, lambda t: t.but(status=Status.EXPIRED) if t.open else t)

    async def reread(self, table_id: int) -> None:
        """Show a table afresh from storage, after its players' rows have changed."""
        if slot := self._slots.get(table_id):
            async with slot.lock:
                slot.table = None
        async with self._held(table_id) as table:
            self._publish(table, table)

    @asynccontextmanager
    async def _held(self, table_id: int) -> AsyncIterator[Table]:
        slot = self._slots.get(table_id)
        if slot is None:  # A closed table has no game left to race over.
            yield await self._load(table_id)
            return
        async with slot.lock:
            if slot.table is None:
                slot.table = self._without_lag(await self._load(table_id))
                self._alarms.set(table_id, slot.table.due)
            yield slot.table

    def _without_lag(self, table: Table) -> Table:
        """A crash sets the clock back, which gives people time but must not slow a computer."""
        if table.up and table.up.computer and not table.deserted:
            soon = self.clock.now() + self._dealer.computer_pause
            return table.but(deadline=min(table.deadline, soon))
        return table

    async def _load(self, table_id: int) -> Table:
        try:
            table = await self._db.read(games.load, table_id)
        except games.Unreadable as error:
            log.error("%s; it is set aside, with its rows kept", error)
            await self._db.write(games.set_aside, table_id)
            self._drop(table_id)
            raise Refused("refused-unreadable") from error
        if table is None:
            raise Refused("refused-button")
        return table

    async def _save(self, before: Table, table: Table) -> Table:
        slot = self._slots.get(table.id)
        now = self.clock.wall()
        try:
            table = await self._db.write(saving.update, before, table, now)
        except StorageFailed:
            if slot:  # A failed commit may yet have reached the disk, and the disk is right.
                slot.table = None
            raise
        if slot:
            slot.table = table
        return table

    def _publish(self, before: Table | None, table: Table) -> None:
        if not table.open:
            if table.id in self._slots:
                log.info("Closed %s as %s", table, table.status)
            self._drop(table.id)
        elif slot := self._slots.get(table.id):
            slot.table = table
            self._alarms.set(table.id, table.due)
        if self.display:
            self.display.changed(before, table)

    def _add(self, table_id: int, channel: int) -> None:
        self._slots[table_id] = _Slot(channel)
        self._by_channel[channel] = table_id

    def _drop(self, table_id: int) -> None:
        slot = self._slots.pop(table_id, None)
        if slot and self._by_channel.get(slot.channel) == table_id:
            del self._by_channel[slot.channel]
        self._alarms.set(table_id, None)

    def _ring(self, table_id: int) -> None:
        self._tasks.start(self._wake(table_id), f"The timer of game {table_id}")

    async def _wake(self, table_id: int) -> None:
        try:
            async with self._held(table_id) as before:
                await self._do_what_is_due(before)
        except Refused:
            pass  # It was unreadable, and has been set aside.
        except StorageFailed as error:
            # A failed write has stopped the clock, and this waits for it. A failed read has not.
            if self.clock.running:
                log.error("Cannot read game %s: %s", table_id, error)
            wait = REREAD_SECONDS if self.clock.running else 0
            self._alarms.set(table_id, self.clock.now() + wait)

    async def _do_what_is_due(self, before: Table) -> None:
        now = self.clock.now()
        table = self._dealer.wake(before, now) if self.clock.running else before
        if table is not before:
            table = await self._save(before, self._dealer.settle(before, table, now))
            if before.ping_at is None:
                self._publish(before, table)
            elif self.display:
                self.display.ping_due(table)
        self._alarms.set(table.id, table.due)
