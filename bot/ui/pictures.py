"""Making a subject's picture with the view of its phase, in a form that Discord will take."""

import logging
from collections.abc import Awaitable, Callable
from typing import Generic

import discord

from bot.errors import Refused
from bot.manager import S
from bot.ui.emojis import DiceEmojis
from bot.ui.formatter import Formatter
from bot.ui.layout import Card
from bot.ui.message_state import MessageState
from bot.ui.sending import Code

log = logging.getLogger(__name__)

View = Callable[[Formatter, S], Awaitable[Card]]
Send = Callable[[Card], Awaitable[int | None]]
"""Sends a picture, and returns the message's id if it posted a new one."""


class Pictures(Generic[S]):
    def __init__(self, emojis: DiceEmojis) -> None:
        self.views: dict[str, View[S]] = {}
        self._emojis = emojis

    async def send(self, state: MessageState[S], send: Send) -> int | None:
        """Send the newest state, again without emojis or names if Discord objects to them."""

        async def picture() -> int | None:
            if (view := self.views.get(state.subject.phase)) is None:
                raise Refused("refused-restarting")  # Its feature has just been unloaded.
            state.dirty = False
            fmt = self._emojis.formatter(state.say, nameless=state.nameless)
            card = await view(fmt, state.subject)
            posted = await send(card)
            card.discard()
            return posted

        try:
            return await self._emojis.or_digits(picture)
        except discord.HTTPException as error:
            if error.code != Code.AUTOMOD or state.nameless:
                raise
        log.warning("AutoMod blocked %s, so it is drawn without names", state.subject)
        state.nameless = True
        return await self._emojis.or_digits(picture)
