"""Doing long work in short writes, so that moves everywhere else go on between them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from sqlite3 import Connection

from bot.errors import StorageFailed
from bot.storage import chores, erasing, voiding
from bot.storage.chores import Chore, Kind
from bot.storage.database import Database
from bot.tasks import Tasks

log = logging.getLogger(__name__)

STEP_SECONDS = 0.006
"""A step ends after this long. Its commit takes about as long again."""
REST_SECONDS = 0.004
"""Between steps. The writer shares the GIL with the event loop."""
PATIENCE_SECONDS = 1
"""How long whoever asked waits for the end, before they are told that it is under way."""

_WORK: dict[Kind, Callable[[Connection, Chore], int | None]] = {
    Kind.FORGET: erasing.forget_some,
    Kind.PURGE: erasing.purge_some,
    Kind.RESET_GAMES: voiding.reset_games,
    Kind.RESET_PLAYERS: voiding.reset_players,
    Kind.TOTALS: voiding.count_totals,
    Kind.RATINGS: voiding.count_ratings,
}


def step(db: Connection, server: int) -> bool:
    """Do a moment's worth of a server's chores. Returns whether any are left."""
    until = time.perf_counter() + STEP_SECONDS
    while chore := chores.first(db, server):
        chores.move(db, chore, _WORK[chore.kind](db, chore))
        if time.perf_counter() >= until:
            return True
    return False


def finish_all(db: Connection) -> None:
    """Do every chore to its end, for when the bot is stopped."""
    for server in chores.busy_servers(db):
        while step(db, server):
            pass


class Chores:
    """Servers take turns, a step each."""

    def __init__(self, db: Database, when_done: Callable[[int], Awaitable[None]]) -> None:
        self._db = db
        self._when_done = when_done
        self._line: dict[int, asyncio.Event] = {}
        self._asked_again: set[int] = set()
        self._working = self._closed = False
        self._tasks = Tasks()

    async def close(self) -> None:
        self._closed = True
        await self._tasks.close()

    async def resume(self) -> None:
        """Take up what a restart or a failure has left undone."""
        self.take_up(await self._db.read(chores.busy_servers))

    def take_up(self, servers: Iterable[int]) -> list[asyncio.Event]:
        events = []
        for server in servers:
            self._asked_again.add(server)
            events.append(self._line.setdefault(server, asyncio.Event()))
        if self._line and not self._working:
            self._working = True
            self._tasks.start(self._work(), "Chores")
        return events

    async def wait_briefly(self, servers: Iterable[int]) -> bool:
        """Take up some servers' chores, and tell whether they were done within a moment."""
        events = self.take_up(servers)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                for event in events:
                    await event.wait()
        return all(event.is_set() for event in events)

    async def _work(self) -> None:
        try:
            while self._line and not self._closed:
                await self._take_turn(next(iter(self._line)))
                if self._line:
                    await asyncio.sleep(REST_SECONDS)
        finally:
            self._working = False

    async def _take_turn(self, server: int) -> None:
        self._asked_again.discard(server)
        try:
            more = await self._db.write(step, server)
        except Exception as error:  # One server's damaged rows must not hold up the others.
            if not isinstance(error, StorageFailed):
                log.exception("A chore in server %s failed, and will be tried again", server)
            del self._line[server]
            return
        done = self._line.pop(server)
        if more or server in self._asked_again:
            self._line[server] = done
        else:
            self._tasks.start(self._finish(server, done), f"Finishing the chores of {server}")

    async def _finish(self, server: int, done: asyncio.Event) -> None:
        with suppress(StorageFailed):
            await self._when_done(server)
        done.set()
