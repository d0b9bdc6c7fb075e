"""What stands between a request and its route: rate limits and injected faults."""

import asyncio
import contextlib
import math
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


class RateLimit:
    """So many requests a window for each key. A window opens with its first request."""

    def __init__(self, name, limit, seconds):
        self.name, self.limit, self.seconds = name, limit, seconds
        self._windows = OrderedDict()

    def take(self, key):
        """Return whether the request may pass, and the headers that describe its bucket."""
        now = time.monotonic()
        while self._windows and next(iter(self._windows.values()))[0] <= now:
            self._windows.popitem(last=False)
        end, used = self._windows.get(key, (now + self.seconds, 0))
        self._windows[key] = end, used + 1
        wait = math.ceil((end - now) * 1000) / 1000
        return used < self.limit, {
            "X-RateLimit-Bucket": self.name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(0, self.limit - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }


@dataclass(eq=False)
class Fault:
    """An error or a delay for the next `times` requests that match two shell-style patterns."""

    method: str
    path: str
    times: float = 1
    status: int | None = None
    code: int = 0
    retry_after: float = 0.05
    before: float = 0.0
    after: float = 0.0
    scope: str = "shared"  # Of a 429.
    cut: bool = False  # Close the connection without a response.
    channel: object = None  # Spare requests that concern any other.
    hits: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def claim(self, method, path, channel_id):
        matches = fnmatchcase(method, self.method) and fnmatchcase(path, self.path)
        here = self.channel is None or self.channel.id == channel_id
        if matches and here and self.hits < self.times:
            self.hits += 1
            return True
        return False

    def release(self):
        """Let held requests go, and match no more."""
        self.times = 0
        self._released.set()

    async def pause(self, seconds):
        if seconds:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if seconds == math.inf else seconds):
                    await self._released.wait()
