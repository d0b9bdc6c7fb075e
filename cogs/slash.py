"""Declaring slash commands, with every name and description taken from the catalogues."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.languages import ENGLISH, language
from cogs.call import Call

Command = app_commands.Command[Any, ..., None]


def _text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(language(ENGLISH)(key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say, key = language(locale.value), string.extras.get("key")
        return say(key) if key and say.code != ENGLISH else None


def _group(name: str, permissions: discord.Permissions | None = None) -> app_commands.Group:
    return app_commands.Group(
        name=_text(f"command-{name}"),
        description=_text(f"command-{name}-about"),
        default_permissions=permissions,
        # Without the bot in a server, timers would have no way to redraw a table.
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )


farkle = _group("farkle")
farkle_admin = _group("farkle-admin", discord.Permissions(manage_guild=True))


def command(
    group: app_commands.Group, name: str, *, cost: int = 1
) -> Callable[[Callable[..., Awaitable[None]]], Command]:
    """Make a subcommand of a function that takes a `Call` and then its options."""

    def declare(handler: Callable[..., Awaitable[None]]) -> Command:
        @functools.wraps(handler)
        async def callback(interaction: discord.Interaction[Any], **options: Any) -> None:
            call = Call(interaction)

            async def charged() -> None:
                call.charge(cost)
                await handler(call, **options)

            await call.run(charged)

        options = list(inspect.signature(handler).parameters)[1:]
        app_commands.rename(**{each: _text(f"option-{each}") for each in options})(callback)
        about = {each: _text(f"option-{name}-{each}") for each in options}
        app_commands.describe(**about)(callback)
        return group.command(
            name=_text(f"command-{name}"), description=_text(f"command-{name}-about")
        )(callback)

    return declare


def choices(family: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=_text(f"{family}-{value}"), value=str(value)) for value in values
    ]
