"""Saving and deleting a server's house rules."""

import re
import unicodedata

from discord import app_commands

from bot.errors import Refused
from bot.storage import saved_rules
from bot.ui import rule_autocomplete
from bot.ui.context import InteractionContext
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.routing import with_context
from bot.ui.rule_options import chosen_terms
from bot.ui.slash import words
from bot.ui.tables import table_here
from farkle_core import PRESETS, format_rules
from farkle_core.rule_text import rules_name

NAME_LENGTH = 24
_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")


class SavedRules(Feature):
    @app_commands.command(name="save-rules", description=words("command-save-rules-about"))
    @app_commands.describe(
        name=words("option-save-rules-name"), rules=words("option-save-rules-rules")
    )
    @app_commands.autocomplete(rules=rule_autocomplete.rule_text)
    @with_context()
    async def save_rules(
        self, ctx: InteractionContext, name: str, rules: str | None = None
    ) -> None:
        ctx.require_admin()
        saved_as = _one_word(name)
        if not _NAME.fullmatch(saved_as) or len(saved_as) > NAME_LENGTH:
            raise Refused("refused-bad-name", word=literal(name, 40), most=NAME_LENGTH)
        if saved_as in PRESETS:
            raise Refused("refused-preset-name", word=saved_as)
        if rules is not None:
            chosen = chosen_terms(ctx, await ctx.settings(), rules).rules
        elif ctx.tables.open_in(ctx.channel):
            chosen = (await table_here(ctx)).terms.rules
        else:
            raise Refused("refused-no-rules-to-save")
        await ctx.db.write(saved_rules.save_rules, ctx.server, saved_as, chosen)
        await ctx.tell("done-saved", name=saved_as, text=format_rules(chosen))

    @app_commands.command(name="delete-rules", description=words("command-delete-rules-about"))
    @app_commands.describe(name=words("option-delete-rules-name"))
    @app_commands.autocomplete(name=rule_autocomplete.saved_name)
    @with_context()
    async def delete_rules(self, ctx: InteractionContext, name: str) -> None:
        ctx.require_admin()
        saved_as = _one_word(name)
        rules = (await ctx.settings()).saved.get(saved_as)
        if rules is None:
            raise Refused("refused-not-saved", word=literal(name, 40))
        await ctx.db.write(saved_rules.delete_rules, ctx.server, saved_as)
        await ctx.tell("done-deleted", name=saved_as, text=format_rules(rules))


def _one_word(name: str) -> str:
    """Spell a name so that rule text can start with it: "Gran's rules" is `grans-rules`."""
    return rules_name("-".join(re.sub("['’]", "", unicodedata.normalize("NFC", name)).split()))
