"""Autocomplete for rule text and the names of saved rules.

A label is its own value, since Discord sends the label as text once a choice has been edited.
"""

from discord.app_commands import Choice

from bot.models.server import Server
from bot.rule_words import reader_words
from bot.storage import servers
from bot.ui.autocomplete import read, suggestions
from bot.ui.context import Interaction
from bot.ui.rule_options import server_terms
from farkle_core.rule_text import saved_name as stored_spelling
from farkle_core.rule_text.completion import completions


async def rule_text(interaction: Interaction, typed: str) -> list[Choice[str]]:
    server = await read(interaction, servers.load) or Server()
    terms, words = server_terms(server), reader_words(interaction.locale.value, server.language)
    texts = completions(typed, server.saved, default=(terms.rules_name, terms.rules), words=words)
    return suggestions((text, text) for text in texts)


async def saved_name(interaction: Interaction, typed: str) -> list[Choice[str]]:
    server = await read(interaction, servers.load) or Server()
    return suggestions((name, name) for name in server.saved if stored_spelling(typed) in name)
