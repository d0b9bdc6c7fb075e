"""Keeping the message of each table or run true to its state, whatever view draws it.

Responses can overtake each other, so a message has at most one picture in flight. Every change
marks it dirty. A click that caused the change draws it as its answer; whatever is still dirty after
that is drawn in the background.

A picture sent through the channel is the exception. discord.py can hold that call for seconds over
a rate limit, so clicks overtake it, and the message is drawn again when it has landed.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.errors import Refused, StorageFailed
from bot.manager import Manager, Observer, S
from bot.tasks import Tasks
from bot.ui import sending
from bot.ui.budget import Budget, Priority
from bot.ui.emojis import DiceEmojis
from bot.ui.layout import Card
from bot.ui.message_state import GONE, MessageState
from bot.ui.pictures import Pictures, Send, View
from bot.ui.responder import Responder
from bot.ui.views.notices import notice_view

log = logging.getLogger(__name__)

# How long an answer, or an edit by token, may keep newer pictures of its message waiting.
ANSWER_SECONDS = 4
SEND_SECONDS = 20


class MessageUpdater(Observer[S]):
    def __init__(
        self,
        client: discord.Client,
        manager: Manager[S],
        emojis: DiceEmojis,
        budget: Budget,
        least_interval: float = 0,
    ) -> None:
        """`least_interval` is the seconds from one picture to the next that no click asked for."""
        self._client = client
        self._manager = manager
        self._clock = manager.clock
        self._pictures = Pictures[S](emojis)
        self._least_interval = least_interval
        self._budget = budget
        self._views = self._pictures.views
        self._states: dict[int, MessageState[S]] = {}
        self._tasks = Tasks()
        manager.observers.append(self)
        manager.displayed = True

    async def close(self) -> None:
        self._manager.observers.remove(self)
        await self._tasks.close(patience=1)
        self._views.clear()

    def add_view(self, phase: str, view: View[S]) -> None:
        """Say how subjects in a phase are drawn, and draw those that were waiting for it."""
        self._views[phase] = view
        for state in tuple(self._states.values()):
            self._follow_up(state)

    def remove_view(self, phase: str) -> None:
        self._views.pop(phase, None)

    # What the manager calls.

    def changed(self, before: S | None, after: S) -> None:
        state = self._state(after)
        state.changed(before, after)
        # By then a click that made the change has begun its answer, and this finds nothing to do.
        asyncio.get_running_loop().call_soon(self._follow_up, state)

    def outdated(self, subject_id: int) -> None:
        since = self._clock.wall()

        def job() -> Coroutine[Any, Any, None] | None:
            state = self._states.get(subject_id)
            return None if state and state.clicked_at > since else self._refresh(subject_id)

        name = f"Refreshing {type(self._manager).__name__}'s {subject_id}"
        known = self._manager.peek(subject_id)
        self._budget.submit(Priority.REFRESH, name, job, known.place.server if known else 0)

    def doubted(self, subject: S) -> None:
        state = self._state(subject)
        state.once_more()
        self._follow_up(state)

    def unloaded(self, subject_id: int) -> None:
        self._states.pop(subject_id, None)

    # What commands, clicks and events call.

    async def answer(self, respond: Responder, subject: S) -> None:
        """Answer a click on a subject's message with its newest picture."""
        state = self._state(subject, respond)
        self._adopt(state, respond)
        # It may have moved to another message while the click was being saved.
        if state.in_flight or (respond.message or 0) < (state.message or 0):
            await respond.acknowledge()
        else:
            await self._draw(state, respond.update, ANSWER_SECONDS)
        self._answered(state, respond)
        if respond.unanswered and state.shut_out:
            raise Refused("refused-undrawn")

    async def lend_token(self, respond: Responder, subject: S) -> None:
        """Answer a click without a picture, and use its token for those to come."""
        state = self._state(subject, respond)
        self._adopt(state, respond)
        await respond.acknowledge()
        self._answered(self._states.setdefault(subject.id, state), respond)

    def behind(self, subject_id: int, respond: Responder) -> S | None:
        """Return the subject of a clicked message that only the click can bring up to date."""
        state = self._states.get(subject_id)
        if state and respond.message and state.behind(respond.message):
            return None if state.subject.place.private and respond.in_public else state.subject
        return None

    async def post(self, respond: Responder, subject: S) -> None:
        """Answer with a subject as a new message, and retire its old one."""
        state = self._state(subject, respond)
        send = respond.private if subject.place.private else respond.public
        await self._draw(state, send, SEND_SECONDS)
        self._answered(state, respond)
        if respond.unanswered:
            raise Refused("refused-undelivered")

    def is_live(self, subject: S, message: int) -> bool:
        """Tell whether a clicked message is the subject's own, and not a retired one."""
        if not subject.place.can_post:
            return True
        known = self._message(subject) or 0
        if subject.open and message > known:  # Its id had not been heard, or saved, yet.
            self._moved(self._state(subject), message)
        return message >= known

    def link(self, subject: S) -> str:
        return subject.place.link(self._message(subject))

    def is_shut_out(self, subject: S) -> bool:
        return subject.id in self._states and self._states[subject.id].shut_out

    def chatter(self, subject: S) -> None:
        self._state(subject).chatter += 1

    def deleted(self, subject: S, messages: set[int]) -> None:
        state = self._state(subject)
        if state.message in messages:
            state.deleted()
            self._manager.unseen(subject.id)
            self._follow_up(state)

    def shut_out(self, subject: S) -> None:
        """Stop drawing a subject, and stop its time, as nobody can use its channel."""
        state = self._state(subject)
        state.dirty = state.shut_out = True
        self._manager.unseen(subject.id)

    def try_again(self, subject_id: int) -> None:
        """Draw whatever could not be drawn, as something has changed about the channel."""
        if state := self._states.get(subject_id):
            state.try_again()
            self._follow_up(state)

    def _message(self, subject: S) -> int | None:
        return self._states.get(subject.id, subject).message

    def _state(self, subject: S, respond: Responder | None = None) -> MessageState[S]:
        state = self._states.get(subject.id)
        if state is None:
            state = self._states[subject.id] = MessageState.of(subject)
        if respond and subject.place.private:
            state.say = respond.say
        return state

    def _answered(self, state: MessageState[S], respond: Responder) -> None:
        state.clicked(respond.token_for(state.message), self._clock.wall())
        self._follow_up(state)

    def _adopt(self, state: MessageState[S], respond: Responder) -> None:
        """Where old copies cannot be retired, the one that is clicked becomes the live one."""
        if not state.subject.place.can_post and respond.message not in (None, state.message):
            assert respond.message
            self._moved(state, respond.message)
            state.dirty = True

    def _follow_up(self, state: MessageState[S]) -> None:
        """Start whatever a message still needs, and forget it once it is closed and drawn."""
        subject, wall = state.subject, self._clock.wall
        if state.in_flight or state.settled or subject.phase not in self._views:
            return
        server = subject.place.server
        for message, token in state.take_retired():
            name, job = f"Retiring {message} of {subject}", partial(self._retire, state, message)
            if token:
                self._tasks.start(job(token), name)
            else:
                self._budget.submit(Priority.TIDY, name, job, server)
        ready = state.ready(wall())
        if ready and (rest := self._rest(state)):
            state.retry = asyncio.get_running_loop().call_later(rest, self._retry, state)
        elif ready and state.live_token(wall()):
            self._tasks.start(self._redraw(state), f"Drawing {subject}")
        elif ready:
            self._budget.submit(
                Priority.REDRAW,
                f"Drawing {subject}",
                lambda: self._redraw(state) if state.ready(wall()) else None,
                server,
            )
        elif state.finished(wall()) and self._states.get(subject.id) is state:
            del self._states[subject.id]

    def _rest(self, state: MessageState[S]) -> float:
        """Return the seconds until a picture may be drawn in the background."""
        left = state.landed_at + self._least_interval - self._clock.wall()
        return left if 0.001 < left <= self._least_interval else 0

    async def _refresh(self, subject_id: int) -> None:
        with suppress(Refused, StorageFailed):
            state = self._state(await self._manager.get(subject_id))
            state.dirty = True
            state.try_again()
            await self._redraw(state)

    async def _redraw(self, state: MessageState[S]) -> None:
        now = self._clock.wall()
        if not state.ready(now) or state.subject.phase not in self._views:
            return
        if self._rest(state):
            pass  # A click's answer has landed meanwhile.
        elif (token := state.live_token(now)) and state.message:
            edit = partial(sending.edit_by_token, self._client, token, state.message)
            await self._draw(state, edit, SEND_SECONDS)
        else:
            await self._draw(state, partial(self._send_to_channel, state), None)
        self._follow_up(state)

    async def _send_to_channel(self, state: MessageState[S], card: Card) -> int | None:
        message = None if state.repost else state.message
        return await sending.to_channel(self._client, state.subject.place.channel, card, message)

    async def _draw(self, state: MessageState[S], send: Send, seconds: float | None) -> None:
        """Send the newest picture. After `seconds` others may overtake it, though it can still
        land. A picture through the channel has None, and may be overtaken from the start.
        """
        flight, drawn = state.take_off(through_channel=seconds is None), state.subject
        began = self._clock.now()

        def overdue() -> None:
            state.overtake(flight)
            self._failed(state, TimeoutError(), flight.message)
            self._follow_up(state)

        timer = asyncio.get_running_loop().call_later(seconds, overdue) if seconds else None
        try:
            posted = await self._pictures.send(state, send)
        except sending.SEND_FAILURES as error:
            if not flight.overdue:
                self._failed(state, error, flight.message)
            if flight.through_channel and state.clicked_at > flight.clicked_at:
                state.try_again()  # A click came meanwhile, and its token may work.
        else:
            state.landed(flight, self._clock.wall())
            if posted:
                self._moved(state, posted)
            if self._clock.now() > began + ANSWER_SECONDS:  # Clicks would have failed meanwhile.
                self._manager.unseen(drawn.id, began)
            if state.message and not state.shut_out:
                self._manager.seen(drawn)
        finally:
            if timer:
                timer.cancel()
            state.end(flight)

    def _failed(self, state: MessageState[S], error: Exception, message: int | None) -> None:
        subject, code = state.subject, sending.code_of(error)
        wait = state.failed(code, message)
        self._manager.unseen(subject.id)
        what = "Could not draw" if state.wants_drawing else "Gave up drawing"
        log.warning("%s %s: %s", what, subject, sending.describe(error))
        if code in GONE:
            self._tasks.start(self._manager.abandon(subject.id), f"Ending {subject}")
        if wait and not state.retry:
            state.retry = asyncio.get_running_loop().call_later(wait, self._retry, state)

    def _retry(self, state: MessageState[S]) -> None:
        state.retry = None
        self._follow_up(state)

    def _moved(self, state: MessageState[S], message: int) -> None:
        state.moved(message, self._clock.wall())
        if not state.subject.place.private:
            self._tasks.start(self._save_message(state), f"Saving the message of {state.subject}")

    async def _save_message(self, state: MessageState[S]) -> None:
        # If this fails, the next click on the message tells its id again.
        with suppress(Refused, StorageFailed):
            await self._manager.note(state.subject.id, lambda now: now.but(message=state.message))

    async def _retire(self, state: MessageState[S], message: int, token: str | None = None) -> None:
        place = state.subject.place
        card = notice_view(state.say("table-moved", link=place.link(state.message)))
        with suppress(*sending.SEND_FAILURES):  # A click on it is dealt with in any case.
            if token:
                await sending.edit_by_token(self._client, token, message, card)
            else:
                await sending.to_channel(self._client, place.channel, card, message)
        if message == state.message:  # A click made it the live one again meanwhile.
            state.dirty = True
            self._follow_up(state)
