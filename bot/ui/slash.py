"""Slash commands' names and descriptions, from the catalogues."""

from collections.abc import Iterable
from functools import cache

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.languages import ENGLISH, language

_NAMES = {
    Location.group_name: "command",
    Location.command_name: "command",
    Location.parameter_name: "option",
}


def words(key: str) -> app_commands.locale_str:
    """Return a catalogue's text in English, marked for translation."""
    return app_commands.locale_str(language(ENGLISH)(key), key=key)


def choices(family: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=words(f"{family}-{value}"), value=str(value)) for value in values
    ]


class Translator(app_commands.Translator):
    """Translates `words`, and names by the keys `command-<name>` and `option-<name>`."""

    def __init__(self) -> None:
        self._language = cache(language)  # It is asked for every text in each of Discord's locales.

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say, key = self._language(locale.value), string.extras.get("key")
        if context.location in _NAMES:
            key = f"{_NAMES[context.location]}-{string.message}"
        return say(key) if key and say.code != ENGLISH else None
