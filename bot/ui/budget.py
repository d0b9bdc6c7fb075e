"""One allowance for every call that the bot makes on its own, under Discord's 50 a second."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from enum import IntEnum
from typing import Any

from bot.clock import WallClock
from bot.tasks import Tasks

# These three add up to 50, since calls held up on the way can arrive together with later ones.
CALLS_A_SECOND = 25
BURST = 5
MAX_IN_FLIGHT = 20
MAX_WAITING = 50_000

Job = Callable[[], Coroutine[Any, Any, None] | None]
"""Returns the call to make, or None if it is no longer needed, which costs nothing."""


class Priority(IntEnum):
    REDRAW = 0
    TIDY = 1
    PING = 2
    REFRESH = 3


class Budget:
    def __init__(self, now: WallClock) -> None:
        self._now = now
        self._queues: list[OrderedDict[str, Job]] = [OrderedDict() for _ in Priority]
        self._allowance = float(BURST)
        self._topped_up = now()
        self._in_flight = 0
        self._timer: asyncio.TimerHandle | None = None
        self._tasks = Tasks()
        self._closed = False

    def submit(self, priority: Priority, name: str, job: Job) -> None:
        """Queue a job. It takes the place of one that is waiting under the same name."""
        queue = self._queues[priority]
        queue[name] = job
        if len(queue) > MAX_WAITING:
            queue.popitem(last=False)
        self._spend()

    async def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        await self._tasks.close(patience=1)

    def _spend(self) -> None:
        if self._timer or self._closed:
            return
        now = self._now()
        earned = max(0, now - self._topped_up) * CALLS_A_SECOND
        self._allowance, self._topped_up = min(BURST, self._allowance + earned), now
        while self._in_flight < MAX_IN_FLIGHT and (queue := next(filter(None, self._queues), None)):
            if self._allowance < 1:
                self._timer = asyncio.get_running_loop().call_later(1 / CALLS_A_SECOND, self._wake)
                return
            name, job = queue.popitem(last=False)
            if call := job():
                self._allowance -= 1
                self._in_flight += 1
                self._tasks.start(self._make(call), name)

    def _wake(self) -> None:
        self._timer = None
        self._spend()

    async def _make(self, call: Coroutine[Any, Any, None]) -> None:
        try:
            await call
        finally:
            self._in_flight -= 1
            self._spend()
