"""Erasing people, and sweeping away what is old."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial

from bot.clock import HOUR, PlayClock, utc_day
from bot.errors import Refused, StorageFailed
from bot.models.table import Table
from bot.runs.manager import RunManager
from bot.storage import days, erasing
from bot.storage.database import Database
from bot.tables import attendance
from bot.tables.manager import TurnManager
from bot.tasks import Tasks

log = logging.getLogger(__name__)


class League:
    def __init__(
        self, db: Database, clock: PlayClock, tables: TurnManager, runs: RunManager
    ) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._runs = runs
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self.on_forget: list[Callable[[int], Awaitable[None]]] = []
        """Each is called with a user who has just been erased."""

    async def start(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(60, self._every_hour)

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        await self._tasks.close()

    def today(self) -> date:
        return utc_day(self._clock.wall())

    async def forget(self, user: int) -> None:
        """Erase a person everywhere, and take them out of the tables that they sit at."""
        for table_id, player in await self._db.write(erasing.forget, user, self.today()):
            with suppress(Refused):
                await self._tables.reread(table_id)
                await self._tables.change(table_id, partial(_without, player))
        self._runs.forget(user)
        for listener in self.on_forget:
            await listener(user)
        await self._db.scrub()

    def _every_hour(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(HOUR, self._every_hour)
        if self._clock.running:
            self._tasks.start(self._sweep(), "Deleting old data")

    async def _sweep(self) -> None:
        with suppress(StorageFailed):
            await self._db.write(days.drop_old_marks, self.today())
            while await self._db.write(erasing.purge_some, self._clock.wall()):
                log.debug("Deleted part of a server that the bot has left")


def _without(player: int, table: Table) -> Table:
    for number, seat in table.people():
        if table.open and seat.player and seat.player.id == player:
            return attendance.remove(table, number)
    return table
