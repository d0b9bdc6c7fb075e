"""What is known about the message that shows one table, and how each failure changes that."""

import asyncio
from dataclasses import dataclass

from bot.tables.model import Table
from cogs.delivery.wire import Code

BURIED_UNDER = 8
"""This many chat messages push a table off a phone's screen."""
TOKEN_SECONDS = 14 * 60
RETRY_SECONDS = (0, 0, 6, 30, 120)
"""The wait after each failure in a row. After the last, the table waits for its next change."""


@dataclass(slots=True)
class Canvas:
    table: Table
    """The newest state, which is what any picture shows."""
    message: int | None
    dirty: bool = False
    repost: bool = False
    in_flight: int = 0
    retired: tuple[int, ...] = ()
    """Earlier messages that do not yet point to this one."""
    chatter: int = 0
    token: str | None = None
    clicked_at: float = 0
    failures: int = 0
    retry: asyncio.TimerHandle | None = None
    shut_out: bool = False
    """The bot may not use the channel. Only the next click makes it try again."""
    nameless: bool = False

    @property
    def wants_paint(self) -> bool:
        given_up = self.shut_out or self.failures > len(RETRY_SECONDS)
        return (self.dirty or self.repost) and not given_up

    @property
    def ready(self) -> bool:
        return self.wants_paint and not self.in_flight and self.retry is None

    def clicked(self, token: str | None, now: float) -> None:
        """Keep a click's token, whose edits cost nothing from the budget."""
        if token:
            self.token, self.clicked_at = token, now
            self.shut_out = False

    def live_token(self, now: float) -> str | None:
        fresh = now < self.clicked_at + TOKEN_SECONDS
        return self.token if fresh and self.message and not self.repost else None

    def moved(self, message: int) -> None:
        """Take a new message as the table's, unless an even newer one already is."""
        if self.message == message:
            return
        if self.message:
            self.retired += (min(self.message, message),)
        if message > (self.message or 0):
            self.message, self.token, self.chatter, self.repost = message, None, 0, False

    def deleted(self) -> None:
        self.message, self.token, self.repost = None, None, True

    def failed(self, code: int | None, message: int | None) -> None:
        """React to a failure to draw on `message`, which was the table's when the call began."""
        self.dirty = True
        self.failures += 1
        match code:
            case Code.UNKNOWN_MESSAGE if message == self.message:
                self.deleted()
            case Code.THREAD_ARCHIVED | Code.TOO_MANY_OLD_EDITS:
                self.repost = True  # Posting wakes a thread.
            case Code.UNKNOWN_WEBHOOK | Code.BAD_TOKEN:
                self.token = None
            case Code.AUTOMOD:
                self.nameless = True
            case code if code in NO_WAY_IN:
                self.shut_out = True


GONE = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_SERVER)
NO_WAY_IN = (*GONE, Code.NO_ACCESS, Code.NO_PERMISSION, Code.THREAD_LOCKED)
