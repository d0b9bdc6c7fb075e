"""What the bot does for its host every minute."""

import asyncio
from contextlib import suppress

from bot.clock import MINUTE, PlayClock
from bot.errors import StorageFailed
from bot.settings import Settings
from bot.storage import meta, schema
from bot.storage.database import Database
from bot.tables.manager import TurnManager
from bot.tasks import Tasks


class Upkeep:
    def __init__(
        self, settings: Settings, db: Database, clock: PlayClock, tables: TurnManager
    ) -> None:
        self._settings = settings
        self._db = db
        self._clock = clock
        self._tasks = Tasks()
        self._next_beat: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        await self._store_clock()
        self._beat_later()

    async def close(self) -> None:
        if self._next_beat:
            self._next_beat.cancel()
        await self._tasks.close()
        await self._store_clock()

    def _beat_later(self) -> None:
        self._next_beat = asyncio.get_running_loop().call_later(MINUTE, self._beat)

    def _beat(self) -> None:
        self._beat_later()
        self._tasks.start(self._store_clock(), "Storing the clock")
        schema.prune_backups(self._settings.database, self._clock.wall())

    async def _store_clock(self) -> None:
        """After a crash the clock restarts from here, which errs in the players' favour."""
        with suppress(StorageFailed):
            await self._db.write(meta.put, meta.CLOCK, self._clock.now())
