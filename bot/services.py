"""Everything that the bot runs on apart from Discord, started and stopped together."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Self

from bot.clock import HOUR, MINUTE, PlayClock, WallClock, utc_day
from bot.errors import Refused, StorageFailed
from bot.models.table import Table
from bot.runs.manager import RunManager
from bot.settings import Settings
from bot.solver import Solver
from bot.storage import erasing, meta, runs, schema
from bot.storage.database import Database
from bot.tables import attendance
from bot.tables.dealer import Dealer
from bot.tables.manager import TurnManager
from bot.tasks import Tasks
from farkle_core.dice import SEED_BYTES

log = logging.getLogger(__name__)

SeedSource = Callable[[], bytes]


def secret_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Services:
    def __init__(
        self, settings: Settings, db: Database, clock: PlayClock, new_seed: SeedSource
    ) -> None:
        self.settings = settings
        self.db = db
        self.clock = clock
        self.new_seed = new_seed
        self.solver = Solver(settings.solver_cache)
        self.tables = TurnManager(db, clock, Dealer(self.solver.table, settings.computer_pause))
        self.runs = RunManager(db, clock)
        self._tasks = Tasks()
        self._next_beat: asyncio.TimerHandle | None = None
        self._next_sweep = 0.0
        db.on_health = self._on_storage_health

    @classmethod
    async def start(cls, settings: Settings, wall: WallClock, new_seed: SeedSource) -> Self:
        schema.prepare(settings.database)
        db = await Database.open(settings.database)
        try:
            clock = PlayClock(wall, await db.read(meta.get, meta.CLOCK))
            services = cls(settings, db, clock, new_seed)
            await services.tables.start()
            await services._store_clock()
        except BaseException:
            await db.close()
            raise
        services._beat_later()
        return services

    async def close(self) -> None:
        if self._next_beat:
            self._next_beat.cancel()
        self.clock.hold("shutdown")
        await self.tables.close()
        await self.runs.close()
        await self._tasks.close()
        await self._store_clock()
        self.solver.close()
        await self.db.close()

    def resume(self, reason: str) -> None:
        """Release a hold on the clock, and restart the timers if it was the last."""
        if (stood := self.clock.release(reason)) is not None:
            self.tables.resume(stood)
            self.runs.resume(stood)

    def today(self) -> date:
        return utc_day(self.clock.wall())

    async def forget(self, user: int) -> None:
        """Erase a person everywhere, and take them out of the tables that they sit at."""
        for table_id, player in await self.db.write(erasing.forget, user, self.today()):
            with suppress(Refused):
                await self.tables.reread(table_id)
                await self.tables.change(table_id, partial(_without, player))
        self.runs.forget(user)
        await self.db.scrub()

    def _on_storage_health(self, healthy: bool) -> None:
        # While nobody's move can be saved, nobody's time may run out.
        if healthy:
            self.resume("storage")
        else:
            self.clock.hold("storage")

    def _beat_later(self) -> None:
        self._next_beat = asyncio.get_running_loop().call_later(MINUTE, self._beat)

    def _beat(self) -> None:
        self._beat_later()
        self._tasks.start(self._store_clock(), "Storing the clock")
        if self.clock.running and self.clock.wall() >= self._next_sweep:
            self._next_sweep = self.clock.wall() + HOUR
            self._tasks.start(self._sweep(), "Deleting old data")

    async def _store_clock(self) -> None:
        """After a crash the clock restarts from here, which errs in the players' favour."""
        with suppress(StorageFailed):
            await self.db.write(meta.put, meta.CLOCK, self.clock.now())

    async def _sweep(self) -> None:
        now = self.clock.wall()
        schema.prune_backups(self.settings.database, now)
        with suppress(StorageFailed):
            await self.db.write(runs.drop_old_marks, self.today())
            while await self.db.write(erasing.purge_some, now):
                log.debug("Deleted part of a server that the bot has left")


def _without(player: int, table: Table) -> Table:
    for number, seat in table.people():
        if table.open and seat.player and seat.player.id == player:
            return attendance.remove(table, number)
    return table
