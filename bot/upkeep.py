"""What the bot does for its host: storing the clock, reporting its health, and daily backups."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from bot import backups, health
from bot.clock import HOUR, MINUTE, PlayClock
from bot.errors import StorageFailed
from bot.settings import Settings
from bot.storage import meta, schema
from bot.storage.database import Database
from bot.tables.manager import TurnManager
from bot.tasks import Tasks

FIRST_BACKUP_SECONDS = 30
"""Until then the disk is busy with the tables that the start brings back."""


class Upkeep:
    def __init__(
        self, settings: Settings, db: Database, clock: PlayClock, tables: TurnManager
    ) -> None:
        self._settings = settings
        self._db = db
        self._clock = clock
        self._tables = tables
        self._tasks = Tasks()
        self._for_host = Tasks()
        self._next_beat: asyncio.TimerHandle | None = None
        self._news = asyncio.Event()
        # A cancelled report goes on in its thread, and the last one has to come after it.
        self._reporter = ThreadPoolExecutor(1, "health")

    async def start(self) -> None:
        await self._store_clock()
        self._beat_later()

    def serve_host(self) -> None:
        """Begin the reports that `farkle-bot status` reads, and the backups. A demo has neither."""
        self._clock.on_change = self._news.set
        self._for_host.start(self._keep_reporting(), "Reporting the bot's health")
        self._for_host.start(self._keep_backing_up(), "The daily backups")

    async def close(self) -> None:
        if self._next_beat:
            self._next_beat.cancel()
        await self._for_host.close(patience=0)
        if self._clock.on_change:
            await self._report()
        self._reporter.shutdown()
        await self._tasks.close()
        await self._store_clock()

    def _beat_later(self) -> None:
        self._next_beat = asyncio.get_running_loop().call_later(MINUTE, self._beat)

    def _beat(self) -> None:
        self._beat_later()
        self._news.set()
        self._tasks.start(self._store_clock(), "Storing the clock")
        schema.prune_backups(self._settings.database, self._clock.wall())

    async def _store_clock(self) -> None:
        """After a crash the clock restarts from here, which errs in the players' favour."""
        with suppress(StorageFailed):
            await self._db.write(meta.put, meta.CLOCK, self._clock.now())

    async def _keep_reporting(self) -> None:
        while True:
            self._news.clear()
            await self._report()
            await self._news.wait()

    async def _report(self) -> None:
        holds = self._clock.holds
        report = partial(
            health.report,
            self._settings.database,
            connected=not holds - {"storage", "overload"},
            writable="storage" not in holds,
            last_move=self._tables.last_move,
        )
        await asyncio.get_running_loop().run_in_executor(self._reporter, report)

    async def _keep_backing_up(self) -> None:
        await asyncio.sleep(FIRST_BACKUP_SECONDS)
        while True:
            await asyncio.to_thread(backups.take_daily, self._settings, self._clock.wall())
            await asyncio.sleep(HOUR)
