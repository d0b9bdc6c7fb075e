"""Screens and forms as discord.py sends them, and the ways in which sending fails.

Never cancel a call to time it out. If discord.py is waiting out a global rate limit in that call,
it never lifts the limit, and every later call waits for ever. Its own attempts are bounded.
"""

import io
from enum import IntEnum
from typing import Any

import aiohttp
import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

from cogs.screens.parts import Form, Part, Screen

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""`OSError` covers time-outs."""

_NO_MENTIONS = discord.AllowedMentions.none()


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    ANSWERED_ALREADY = 40060
    NO_ACCESS = 50001
    NO_PERMISSION = 50013
    BAD_TOKEN = 50027
    BAD_BODY = 50035
    THREAD_ARCHIVED = 50083
    THREAD_LOCKED = 160005
    AUTOMOD = 200000


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def describe(error: Exception) -> str:
    """Sum up a failure for the log. aiohttp's own text can hold a URL with a token in it."""
    return repr(str(error)) if isinstance(error, discord.HTTPException) else type(error).__name__


class _View(discord.ui.LayoutView):
    """A stopped view, which discord.py sends and does not keep."""

    def __init__(self, parts: list[Part]) -> None:
        super().__init__(timeout=None)
        self._parts = parts
        self.stop()

    def to_components(self) -> list[Part]:
        return self._parts

    def has_components_v2(self) -> bool:
        return True


class Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=form.title, custom_id=str(form.address))
        self._parts = form.parts
        self.stop()

    def to_components(self) -> list[Part]:
        return self._parts


def arguments(message: Screen | str, *, editing: bool = False) -> dict[str, Any]:
    """Return the keyword arguments that make discord.py send, or edit to, a message."""
    if isinstance(message, str):
        return {"content": message}
    sent: dict[str, Any] = {"view": _View(message.parts)}
    if message.files:
        files = [discord.File(io.BytesIO(data), name) for name, data in message.files.items()]
        sent["attachments" if editing else "files"] = files
    return sent


async def edit_by_token(client: discord.Client, token: str, screen: Screen) -> None:
    """Edit the message that an interaction answered with, from its token alone.

    The public way needs the `Interaction`, which is too large to keep for every table.
    """
    assert client.application_id
    session = discord.Webhook.partial(client.application_id, token, client=client).session
    with handle_message_parameters(
        **arguments(screen, editing=True), allowed_mentions=_NO_MENTIONS
    ) as body:
        await async_context.get().edit_original_interaction_response(
            client.application_id, token, session=session, payload=body.payload
        )


async def answer_with_update(interaction: discord.Interaction[Any], screen: Screen) -> None:
    """Do as `InteractionResponse.edit_message`, without having the message sent back."""
    body = interaction_message_response_params(
        type=discord.InteractionResponseType.message_update.value,
        allowed_mentions=_NO_MENTIONS,
        **arguments(screen, editing=True),
    )
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    await async_context.get().request(
        route,
        interaction._session,
        payload=body.payload,
        multipart=body.multipart,
        files=body.files,
    )
