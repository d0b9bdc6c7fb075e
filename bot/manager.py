"""What tables and runs share: one change at a time for each, on disk before anyone sees it."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.alarms import Alarms
from bot.clock import MINUTE, PlayClock
from bot.errors import Refused, StorageFailed
from bot.models.subject import Subject
from bot.storage.database import Database
from bot.tasks import Tasks

log = logging.getLogger(__name__)

S = TypeVar("S", bound=Subject)
Change = Callable[[S], S]

REREAD_SECONDS = MINUTE
"""How long a timer waits when its subject could not be read."""


class Observer(Generic[S]):
    """Told what a manager has committed. No method may wait or raise."""

    def changed(self, before: S | None, after: S) -> None:
        """Players can see a difference."""

    def reminder_due(self, subject: S) -> None:
        """Someone is keeping the others waiting."""

    def outdated(self, subject_id: int) -> None:
        """The clock has stood still, so a deadline on show may be wrong."""

    def unloaded(self, subject_id: int) -> None:
        """It has left memory while still open."""


class Manager(ABC, Generic[S]):
    """A subclass says how its subjects are stored, and what they do by themselves."""

    def __init__(self, db: Database, clock: PlayClock) -> None:
        self.clock = clock
        self.observers: list[Observer[S]] = []
        self._db = db
        self._memory: dict[int, S] = {}
        """The open subjects that have been needed, as last committed."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._alarms = Alarms(clock, self._ring)
        self._tasks = Tasks()

    async def close(self) -> None:
        self._alarms.wind()  # The clock has been stopped, so this stops the timer.
        await self._tasks.close()

    def resume(self, stood: float) -> None:
        """Restart the timers, after the clock has stood still for so many seconds."""
        self._alarms.wind()

    def peek(self, subject_id: int) -> S | None:
        """Return an open subject, if it is in memory."""
        return self._memory.get(subject_id)

    async def get(self, subject_id: int) -> S:
        """Return a subject, open or not."""
        if subject := self.peek(subject_id):
            return subject
        async with self._held(subject_id) as subject:
            return subject

    async def change(self, subject_id: int, change: Change[S]) -> S:
        """Apply a pure change and commit it. If this raises, nothing has changed."""
        async with self._held(subject_id) as before:
            return await self._commit(before, change(before))

    async def click(self, subject_id: int, revision: int | None, change: Change[S]) -> S:
        """Apply a button's change, unless the button is stale. With no revision it never is."""

        def unless_stale(now: S) -> S:
            return change(now) if now.open and revision in (None, now.revision) else now

        return await self.change(subject_id, unless_stale)

    async def note(self, subject_id: int, change: Change[S]) -> S:
        """Commit a change that players cannot see, such as which message shows the subject."""
        async with self._held(subject_id) as before:
            after = change(before)
            return before if after is before else await self._save(before, after)

    async def reread(self, subject_id: int) -> None:
        """Show a subject afresh from storage, after rows that it is made from have changed."""
        async with self._held(subject_id, afresh=True) as subject:
            self._publish(subject, subject)

    async def abandon(self, subject_id: int) -> None:
        """End a subject whose channel is gone, if it cannot be played anywhere else."""
        return

    @abstractmethod
    async def _read(self, subject_id: int) -> S:
        """Replay a subject from storage, or raise `Refused`."""

    @abstractmethod
    async def _write(self, before: S, after: S) -> S:
        """Store what has changed, and return the subject as it would now be read."""

    @abstractmethod
    async def _do_what_is_due(self, subject: S) -> None:
        """Act on a subject's alarm, under its lock."""

    def _settle(self, before: S, after: S) -> S:
        """Follow a change through before it is stored."""
        return after

    def _remember(self, subject: S) -> None:
        if subject.open:
            self._memory[subject.id] = subject
            self._alarms.set(subject.id, self._due(subject))
        else:
            self._drop(subject.id)

    def _due(self, subject: S) -> float | None:
        return subject.due

    def _drop(self, subject_id: int) -> None:
        self._memory.pop(subject_id, None)
        self._alarms.set(subject_id, None)

    @asynccontextmanager
    async def _held(self, subject_id: int, *, afresh: bool = False) -> AsyncIterator[S]:
        async with self._locks.setdefault(subject_id, asyncio.Lock()):
            subject = None if afresh else self._memory.get(subject_id)
            if subject is None:
                self._remember(subject := await self._read(subject_id))
            yield subject

    async def _commit(self, before: S, after: S) -> S:
        if after is before:
            return before
        after = await self._save(before, self._settle(before, after))
        self._publish(before, after)
        return after

    async def _save(self, before: S, after: S) -> S:
        try:
            after = await self._write(before, after)
        except StorageFailed:
            # A failed commit may yet have reached the disk, and the disk is right.
            self._memory.pop(before.id, None)
            raise
        self._remember(after)
        return after

    def _publish(self, before: S | None, after: S) -> None:
        for observer in self.observers:
            observer.changed(before, after)

    def _ring(self, subject_id: int) -> None:
        self._tasks.start(self._wake(subject_id), f"{type(self).__name__}'s timer {subject_id}")

    async def _wake(self, subject_id: int) -> None:
        try:
            async with self._held(subject_id) as subject:
                if self.clock.running:
                    await self._do_what_is_due(subject)
                if still_open := self.peek(subject_id):
                    self._remember(still_open)
        except Refused:
            pass  # It was unreadable, and has been set aside.
        except StorageFailed as error:
            # A failed write has stopped the clock, and this waits for it. A failed read has not.
            if self.clock.running:
                log.error("Cannot read game %s: %s", subject_id, error)
            wait = REREAD_SECONDS if self.clock.running else 0
            self._alarms.set(subject_id, self.clock.now() + wait)
