"""Keeping each table's message true to its state. This is the turn manager's `Display`.

Responses can overtake each other, so a table has at most one picture in flight. Every change marks
the table dirty. A click that caused the change draws it as its answer; whatever is still dirty
after that is drawn in the background.

A picture sent through the channel is the exception. discord.py can hold that call for seconds over
a rate limit, so clicks overtake it, and the table is drawn again when it has landed.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.client import FarkleBot
from bot.errors import Refused
from bot.languages import language
from bot.storage.database import StorageFailed
from bot.tables.model import Table
from bot.tasks import Tasks
from cogs.delivery import wire
from cogs.delivery.budget import Budget, Priority
from cogs.delivery.canvas import BURIED_UNDER, GONE, RETRY_SECONDS, Canvas
from cogs.delivery.pings import Pings
from cogs.delivery.pips import Pips
from cogs.delivery.reply import Reply
from cogs.screens.look import Look
from cogs.screens.parts import Screen
from cogs.screens.table import link, retired_screen, table_screen

log = logging.getLogger(__name__)

# How long an answer, or an edit by token, may keep newer pictures of its table waiting.
ANSWER_SECONDS = 4
SEND_SECONDS = 20

Send = Callable[[Screen], Awaitable[int | None]]
"""Sends a picture, and returns the message's id if it posted a new one."""


class Painter:
    def __init__(self, bot: FarkleBot, pips: Pips) -> None:
        self._bot = bot
        self._tables = bot.services.tables
        self._clock = bot.services.clock
        self._pips = pips
        self._budget = Budget(self._clock.wall)
        self._pings = Pings(bot, self._budget)
        self._canvases: dict[int, Canvas] = {}
        self._tasks = Tasks()

    async def close(self) -> None:
        await self._tasks.close(patience=1)
        await self._budget.close()
        for canvas in self._canvases.values():
            canvas.shut_out = True

    # What the turn manager calls.

    def changed(self, before: Table | None, table: Table) -> None:
        canvas = self._canvas(table)
        canvas.changed(table)
        if before and before.ping and not table.ping:
            self._pings.remove(table, before.ping)
        if canvas.chatter >= BURIED_UNDER and before and _turn(before) != _turn(table):
            canvas.repost = True
        # By then a click that made the change has begun its answer, and this finds nothing to do.
        asyncio.get_running_loop().call_soon(self._follow_up, canvas)

    def ping_due(self, table: Table) -> None:
        canvas = self._canvases.get(table.id)
        if not (canvas and canvas.shut_out):
            self._pings.send(table)

    def refresh(self, table_id: int) -> None:
        since = self._clock.wall()

        def job() -> Coroutine[Any, Any, None] | None:
            canvas = self._canvases.get(table_id)
            return None if canvas and canvas.clicked_at > since else self._refresh(table_id)

        self._budget.submit(Priority.REFRESH, f"Refreshing game {table_id}", job)

    # What commands, clicks and events call.

    async def answer(self, reply: Reply, table: Table) -> None:
        """Answer a click on the table with its newest picture."""
        canvas = self._canvas(table)
        # The table may have moved to another message while the click was being saved.
        if canvas.in_flight or (reply.message or 0) < (canvas.message or 0):
            await reply.acknowledge()
        else:
            await self._draw(canvas, reply.update, ANSWER_SECONDS)
        self._answered(canvas, reply)
        if reply.unanswered and canvas.shut_out:
            raise Refused("refused-undrawn")

    async def post(self, reply: Reply, table: Table) -> None:
        """Answer with the table as a new message, and retire its old one."""
        canvas = self._canvas(table)
        await self._draw(canvas, reply.public, SEND_SECONDS)
        self._answered(canvas, reply)
        if reply.unanswered:
            raise Refused("refused-undelivered")

    def is_live(self, table: Table, message: int) -> bool:
        """Tell whether a clicked message is the table's own, and not a retired one."""
        canvas = self._canvases.get(table.id)
        known = canvas.message if canvas else table.message
        if table.open and message > (known or 0):  # Its id had not been heard, or saved, yet.
            self._moved(self._canvas(table), message)
        return message >= (known or 0)

    def link(self, table: Table) -> str:
        canvas = self._canvases.get(table.id)
        return link(table, canvas.message if canvas else table.message)

    def chatter(self, table: Table) -> None:
        self._canvas(table).chatter += 1

    def deleted(self, table: Table, messages: set[int]) -> None:
        canvas = self._canvas(table)
        if canvas.message in messages:
            canvas.deleted()
            self._follow_up(canvas)

    def try_again(self, table_id: int) -> None:
        """Draw whatever could not be drawn, as something has changed about the table's channel."""
        if canvas := self._canvases.get(table_id):
            canvas.try_again()
            self._follow_up(canvas)

    def _answered(self, canvas: Canvas, reply: Reply) -> None:
        canvas.clicked(reply.message, reply.token, self._clock.wall())
        self._follow_up(canvas)

    def _canvas(self, table: Table) -> Canvas:
        if table.id not in self._canvases:
            self._canvases[table.id] = Canvas(table, table.message)
        return self._canvases[table.id]

    def _look(self, canvas: Canvas) -> Look:
        return self._pips.look(language(canvas.table.place.language), nameless=canvas.nameless)

    def _channel(self, canvas: Canvas) -> discord.PartialMessageable:
        return self._bot.get_partial_messageable(canvas.table.place.channel)

    def _follow_up(self, canvas: Canvas) -> None:
        """Start whatever a table still needs, and forget it once it is closed and drawn."""
        if canvas.in_flight:
            return
        table = canvas.table
        for message in canvas.take_retired():
            job = partial(self._retire, canvas, message)
            self._budget.submit(Priority.TIDY, f"Retiring message {message} of {table}", job)
        wall = self._clock.wall
        ready = canvas.ready(wall())
        if ready and canvas.live_token(wall()):
            self._tasks.start(self._paint(canvas), f"Drawing {table}")
        elif ready:
            self._budget.submit(
                Priority.REDRAW,
                f"Drawing {table}",
                lambda: self._paint(canvas) if canvas.ready(wall()) else None,
            )
        elif not (table.open or canvas.wants_paint) and self._canvases.get(table.id) is canvas:
            del self._canvases[table.id]

    async def _refresh(self, table_id: int) -> None:
        with suppress(Refused, StorageFailed):
            canvas = self._canvas(await self._tables.get(table_id))
            canvas.dirty = True
            canvas.try_again()
            await self._paint(canvas)

    async def _paint(self, canvas: Canvas) -> None:
        now = self._clock.wall()
        if not canvas.ready(now):
            return
        if token := canvas.live_token(now):
            await self._draw(canvas, partial(wire.edit_by_token, self._bot, token), SEND_SECONDS)
        else:
            await self._draw_in_channel(canvas)
        self._follow_up(canvas)

    async def _draw_in_channel(self, canvas: Canvas) -> None:
        table, message, clicked_at = canvas.table, canvas.message, canvas.clicked_at
        canvas.calling_channel = True
        try:
            posted = await self._send_picture(canvas, partial(self._send_to_channel, canvas))
        except wire.SEND_FAILURES as error:
            self._failed(canvas, error, message)
            if canvas.clicked_at > clicked_at:  # A click came meanwhile, and its token may work.
                canvas.try_again()
        else:
            canvas.failures = 0
            canvas.dirty |= canvas.table is not table
            if posted:
                self._moved(canvas, posted)
        finally:
            canvas.calling_channel = False

    async def _send_to_channel(self, canvas: Canvas, screen: Screen) -> int | None:
        channel, message = self._channel(canvas), wire.arguments(screen)
        if canvas.repost or not canvas.message:
            return (await channel.send(**message)).id
        await channel.get_partial_message(canvas.message).edit(
            **message, allowed_mentions=self._bot.allowed_mentions
        )
        return None

    async def _draw(self, canvas: Canvas, send: Send, seconds: float) -> None:
        """Send a picture. After `seconds` others may overtake it, though it can still land."""
        table, message, late = canvas.table, canvas.message, False

        def overdue() -> None:
            nonlocal late
            late = True
            canvas.in_flight -= 1
            self._failed(canvas, TimeoutError(), message)
            self._follow_up(canvas)

        canvas.in_flight += 1
        timer = asyncio.get_running_loop().call_later(seconds, overdue)
        try:
            posted = await self._send_picture(canvas, send)
        except wire.SEND_FAILURES as error:
            if not late:
                self._failed(canvas, error, message)
        else:
            if late:
                canvas.dirty |= canvas.table is not table
            else:
                canvas.failures = 0
            if posted:
                self._moved(canvas, posted)
        finally:
            timer.cancel()
            if not late:
                canvas.in_flight -= 1

    async def _send_picture(self, canvas: Canvas, send: Send) -> int | None:
        """Send the newest state, again without emojis or names if Discord objects to them."""

        def picture() -> Awaitable[int | None]:
            table, canvas.dirty = canvas.table, False
            deadline = self._clock.to_wall(table.deadline)
            return send(table_screen(self._look(canvas), table, deadline))

        try:
            return await self._pips.or_digits(picture)
        except discord.HTTPException as error:
            if error.code != wire.Code.AUTOMOD or canvas.nameless:
                raise
        log.warning("AutoMod blocked %s, so it is drawn without names", canvas.table)
        canvas.nameless = True
        return await self._pips.or_digits(picture)

    def _failed(self, canvas: Canvas, error: Exception, message: int | None) -> None:
        code = wire.code_of(error)
        canvas.failed(code, message)
        what = "Could not draw" if canvas.wants_paint else "Gave up drawing"
        log.warning("%s %s: %s", what, canvas.table, wire.describe(error))
        if code in GONE:
            self._tasks.start(self._tables.abandon(canvas.table.id), f"Ending {canvas.table}")
        if canvas.wants_paint and (wait := RETRY_SECONDS[canvas.failures - 1]) and not canvas.retry:
            canvas.retry = asyncio.get_running_loop().call_later(wait, self._retry, canvas)

    def _retry(self, canvas: Canvas) -> None:
        canvas.retry = None
        self._follow_up(canvas)

    def _moved(self, canvas: Canvas, message: int) -> None:
        canvas.moved(message)
        self._tasks.start(self._save_message(canvas), f"Saving the message of {canvas.table}")

    async def _save_message(self, canvas: Canvas) -> None:
        # If this fails, the next click on the message tells its id again.
        with suppress(Refused, StorageFailed):
            await self._tables.note(
                canvas.table.id, lambda table: table.but(message=canvas.message)
            )

    async def _retire(self, canvas: Canvas, message: int) -> None:
        screen = retired_screen(self._look(canvas), link(canvas.table, canvas.message))
        with suppress(*wire.SEND_FAILURES):  # Its buttons point to the live table in any case.
            await self._channel(canvas).get_partial_message(message).edit(**wire.arguments(screen))


def _turn(table: Table) -> int | None:
    return table.game.turn.number if table.game and table.open else None
