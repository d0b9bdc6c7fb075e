"""Interaction tokens, their one answer, and what may be done with them afterwards."""

import asyncio
import copy
import time
import weakref
from collections import OrderedDict
from dataclasses import dataclass

from tests.standin.limits import EPHEMERAL, LOADING, modal_problems
from tests.standin.model import BOT, ApiError, dumps, reject, splice

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = range(4, 10)
CALLBACKS = {
    COMMAND: {MESSAGE, DEFERRED_MESSAGE, MODAL},
    COMPONENT: {MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    MODAL_SUBMIT: {MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE},
}
GUEST_FOLLOWUPS = 5
TOKEN_LIFE = 15 * 60
TOKEN_LIMIT = 50_000  # Older tokens are forgotten, which bounds memory in long runs.


class Unanswered(AssertionError):
    """The user saw "This interaction failed"."""


class Action:
    """Something a user did, already sent. Await it for the bot's first answer."""

    def __init__(self, token, user, source, label):
        self.token, self.user, self.source, self.label = token, user, source, label
        self.channel = token.channel
        self.callback = None  # The type of the accepted answer.
        self.latency = None
        self.answers = 0  # Callbacks that arrived, refused ones included.
        self.message = None  # @original, which follows later edits.
        self.shown = None  # @original as the answer left it.
        self.modal = self.choices = None
        self.followups = []
        self.answered = asyncio.Event()

    def __repr__(self):
        return f"<{self.user.name}: {self.label!r}, callback {self.callback}>"

    def __await__(self):
        return self._wait().__await__()

    async def _wait(self):
        if not self.answered.is_set():
            try:
                async with asyncio.timeout(self.token.deadline - time.monotonic()):
                    await self.answered.wait()
            except TimeoutError:
                if not self.answered.is_set():
                    raise Unanswered(f"no answer in time to {self}") from None
        return self


@dataclass(eq=False, slots=True)
class Token:
    id: int
    kind: int
    channel: object
    source_id: int | None
    sent: float
    deadline: float
    action: object = None  # Weak, so that records cost memory only while a test holds them.
    answered: bool = False
    original_id: int | None = None
    followup_ids: tuple = ()


class Interactions:
    def __init__(self, world):
        self.world, self.messages = world, world.messages
        self.answer_within = 3.0
        self.sent = self.answered = 0
        self._tokens = OrderedDict()
        self._expired_before = 0.0

    def open(self, interaction_id, kind, user, channel, source, label):
        now = time.monotonic()
        token = Token(
            interaction_id, kind, channel, source and source.id, now, now + self.answer_within
        )
        action = Action(token, user, source, label)
        token.action = weakref.ref(action)
        self._tokens[f"token-{interaction_id}"] = token
        if len(self._tokens) > TOKEN_LIMIT:
            self._tokens.popitem(last=False)
        self.sent += 1
        return action

    def channel_of(self, key):
        token = self._tokens.get(key)
        return token and token.channel.id

    def expire(self):
        self._expired_before = time.monotonic()

    def callback(self, body, interaction_id, key):
        token = self._tokens.get(key)
        if token is None or str(token.id) != interaction_id:
            raise ApiError(404, 10062, "Unknown interaction", violation=True)
        action, now = token.action(), time.monotonic()
        if action:
            action.answers += 1
        if token.answered:
            raise ApiError(400, 40060, "Interaction has already been acknowledged", violation=True)
        if now > token.deadline:
            raise ApiError(404, 10062, "Unknown interaction", violation=True)
        kind, data = body.get("type"), body.get("data") or {}
        updates = kind in (DEFERRED_UPDATE, UPDATE)
        if kind not in CALLBACKS[token.kind] or (updates and token.source_id is None):
            reject([f"type: {kind} cannot answer this interaction, of type {token.kind}"])
        if "uploads" in body:
            # discord.py puts the list of attachments beside `data` or inside it.
            data = {key: body[key] for key in ("uploads", "attachments") if key in body} | data
        message = self._apply(token, kind, data)
        token.answered = True
        token.original_id = token.source_id if updates else message and message.id
        self.answered += 1
        if action:
            action.callback, action.latency = kind, now - token.sent
            action.message, action.shown = message, copy.copy(message)
            action.modal = data if kind == MODAL else None
            action.choices = data.get("choices")
            action.answered.set()
        return _receipt(token, kind, message)

    def follow_up(self, body, key):
        token = self._live(key)
        channel = self.world.reach(token.channel.id)
        original = channel.public.get(token.original_id) or channel.private.get(token.original_id)
        if original and original.flags & LOADING:
            message = self.messages.edit(original, body)
        elif channel.guest and len(token.followup_ids) >= GUEST_FOLLOWUPS:
            raise ApiError(400, 40094, "Too many follow-up messages", violation=True)
        else:
            message = self._post(token, body)
        token.followup_ids += (message.id,)
        if action := token.action():
            action.followups.append(message)
        return message.encoded

    def get(self, _body, key, message_id):
        return self._message(key, message_id).encoded

    def edit(self, body, key, message_id):
        return self.messages.edit(self._message(key, message_id), body).encoded

    def delete(self, _body, key, message_id):
        message = self._message(key, message_id)
        self.messages.require_open(message)
        self.messages.delete(message)

    def _apply(self, token, kind, data):
        if kind == MESSAGE:
            return self._post(token, data)
        if kind == DEFERRED_MESSAGE:
            flags = data.get("flags") or 0
            if flags & ~EPHEMERAL:
                reject(["data.flags: a deferred message takes only the ephemeral flag"])
            return self._post(token, {"flags": flags | LOADING})
        if kind == UPDATE:
            channel = self.world.reach(token.channel.id)
            message = self.messages.find(channel, token.source_id, private=True)
            return self.messages.edit(message, data)
        if kind == DEFERRED_UPDATE:
            channel = token.channel
            return channel.public.get(token.source_id) or channel.private.get(token.source_id)
        reject(modal_problems(data) if kind == MODAL else _choice_problems(data))
        return None

    def _post(self, token, body):
        owner = {"webhook_id": str(BOT.id), "application_id": str(BOT.id)}
        channel = self.world.reach(token.channel.id)
        if channel.guest and channel.guild and not channel.guild.external_apps:
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        return self.messages.post(channel, body, **owner)

    def _live(self, key):
        token = self._tokens.get(key)
        if token is None or not token.answered:
            raise ApiError(404, 10015, "Unknown Webhook")
        if token.sent <= max(self._expired_before, time.monotonic() - TOKEN_LIFE):
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return token

    def _message(self, key, message_id):
        token = self._live(key)
        wanted = token.original_id if message_id == "@original" else int(message_id)
        if wanted not in (token.original_id, *token.followup_ids):
            raise ApiError(404, 10008, "Unknown Message")
        return self.messages.find(self.world.reach(token.channel.id), wanted, private=True)


def _choice_problems(data):
    choices = data.get("choices") or []
    problems = ["choices: at most 25 allowed"] if len(choices) > 25 else []
    for index, choice in enumerate(choices):
        if not 1 <= len(choice["name"]) <= 100 or len(str(choice["value"])) > 100:
            problems.append(f"choices.{index}: name and value take at most 100 characters")
    return problems


def _receipt(token, kind, message):
    """Return the body that `with_response` asks for."""
    interaction = {"id": str(token.id), "type": token.kind}
    if message:
        interaction |= {
            "response_message_id": str(message.id),
            "response_message_loading": bool(message.flags & LOADING),
            "response_message_ephemeral": message.ephemeral,
        }
    if kind in (MESSAGE, UPDATE):
        resource = splice({"type": kind}, "message", message.encoded)
    else:
        resource = dumps({"type": kind})
    return splice({"interaction": interaction}, "resource", resource)
