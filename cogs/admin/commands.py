"""`/farkle-admin`: a server's settings, saved rules and boards."""

import logging
import re
import unicodedata
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.errors import Refused
from bot.languages import codes
from bot.languages import language as language_of
from bot.models.table import Pace
from bot.storage import results, servers
from bot.ui import autocomplete
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId, require
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.routing import route, with_context
from bot.ui.slash import choices, words
from bot.ui.tables import table_here
from bot.ui.views.notices import notice_view, question_view
from cogs.admin.views import settings_view
from farkle_core import PRESETS, format_rules
from farkle_core.rule_text import rules_name

log = logging.getLogger(__name__)

NAME_LENGTH = 24
_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_LANGUAGES = [
    *choices("language", ["auto"]),
    *(app_commands.Choice(name=language_of(code)("language-name"), value=code) for code in codes()),
]


@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_contexts(guilds=True)
@app_commands.allowed_installs(guilds=True)
class Admin(
    Feature,
    commands.GroupCog,
    group_name="farkle-admin",
    group_description=words("command-farkle-admin-about"),
):
    @app_commands.command(description=words("command-settings-about"))
    @app_commands.describe(
        rules=words("option-settings-rules"),
        pace=words("option-settings-pace"),
        language=words("option-settings-language"),
        threads=words("option-settings-threads"),
    )
    @app_commands.autocomplete(rules=autocomplete.rule_text)
    @app_commands.choices(pace=choices("pace", Pace), language=_LANGUAGES)
    @with_context()
    async def settings(
        self,
        ctx: InteractionContext,
        rules: str | None = None,
        pace: str | None = None,
        language: str | None = None,
        threads: bool | None = None,
    ) -> None:
        _require_admin(ctx)
        changes: dict[str, Any] = {}
        if rules is not None:
            changes["rules_name"], changes["rules"] = (await ctx.settings()).named_rules(rules)
        if pace is not None:
            changes["pace"] = Pace(pace)
        if language is not None:
            changes["language"] = language if language in codes() else None
        if threads is not None:
            changes["threads"] = threads
        server = await ctx.db.write(servers.configure, ctx.server, changes)
        await ctx.respond.private(settings_view(ctx.fmt, server))

    @route("channels")
    async def choose_channels(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        _require_admin(ctx)
        values = ctx.data.get("values", [])
        require(all(re.fullmatch("[0-9]{1,19}", value) for value in values))
        server = await ctx.db.write(
            servers.configure, ctx.server, {"channels": tuple(map(int, values))}
        )
        await ctx.respond.update(settings_view(ctx.fmt, server))

    @app_commands.command(name="save-rules", description=words("command-save-rules-about"))
    @app_commands.describe(
        name=words("option-save-rules-name"), rules=words("option-save-rules-rules")
    )
    @app_commands.autocomplete(rules=autocomplete.rule_text)
    @with_context()
    async def save_rules(
        self, ctx: InteractionContext, name: str, rules: str | None = None
    ) -> None:
        _require_admin(ctx)
        saved_as = _one_word(name)
        if not _NAME.fullmatch(saved_as) or len(saved_as) > NAME_LENGTH:
            raise Refused("refused-bad-name", word=literal(name, 40), most=NAME_LENGTH)
        if saved_as in PRESETS:
            raise Refused("refused-preset-name", word=saved_as)
        if rules is not None:
            _, chosen = (await ctx.settings()).named_rules(rules)
        elif ctx.tables.open_in(ctx.channel):
            chosen = (await table_here(ctx)).terms.rules
        else:
            raise Refused("refused-no-rules-to-save")
        await ctx.db.write(servers.save_rules, ctx.server, saved_as, chosen)
        await ctx.tell("done-saved", name=saved_as, text=format_rules(chosen))

    @app_commands.command(name="delete-rules", description=words("command-delete-rules-about"))
    @app_commands.describe(name=words("option-delete-rules-name"))
    @app_commands.autocomplete(name=autocomplete.saved_name)
    @with_context()
    async def delete_rules(self, ctx: InteractionContext, name: str) -> None:
        _require_admin(ctx)
        saved_as = _one_word(name)
        rules = (await ctx.settings()).saved.get(saved_as)
        if rules is None:
            raise Refused("refused-not-saved", word=literal(name, 40))
        await ctx.db.write(servers.delete_rules, ctx.server, saved_as)
        await ctx.tell("done-deleted", name=saved_as, text=format_rules(rules))

    @app_commands.command(description=words("command-void-about"))
    @app_commands.describe(game=words("option-void-game"))
    @app_commands.autocomplete(game=autocomplete.past_game)
    @with_context()
    async def void(self, ctx: InteractionContext, game: app_commands.Range[int, 1]) -> None:
        _require_admin(ctx)
        table, _ = await ctx.tables.logged(ctx.server, game)
        if not table.results:
            raise Refused("refused-not-counted")
        names = ctx.fmt.some_of([ctx.fmt.name(seat, table.seats) for seat in table.seats])
        question = ctx.say("void-question", id=str(game), names=names)
        confirm = CustomId("void", game)
        await ctx.respond.private(question_view(ctx.fmt, question, ctx.say("button-void"), confirm))

    @route("void", cost=COSTLY)
    async def confirm_void(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        _require_admin(ctx)
        if not await ctx.db.write(results.void, ctx.server, custom_id.subject):
            raise Refused("refused-not-counted")
        log.info("Voided game %s in server %s", custom_id.subject, ctx.server)
        await ctx.respond.update(notice_view(ctx.say("done-voided", id=str(custom_id.subject))))

    @app_commands.command(description=words("command-reset-about"))
    @with_context()
    async def reset(self, ctx: InteractionContext) -> None:
        _require_admin(ctx)
        question, label = ctx.say("reset-question"), ctx.say("button-reset")
        await ctx.respond.private(question_view(ctx.fmt, question, label, CustomId("reset")))

    @route("reset", cost=COSTLY)
    async def confirm_reset(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        _require_admin(ctx)
        await ctx.db.write(results.reset, ctx.server)
        log.info("Reset the boards of server %s", ctx.server)
        await ctx.respond.update(notice_view(ctx.say("done-reset")))


def _require_admin(ctx: InteractionContext) -> None:
    # Discord hides the command, but a server can override that, and buttons outlive roles.
    if not ctx.interaction.permissions.manage_guild:
        raise Refused("refused-not-admin")


def _one_word(name: str) -> str:
    """Spell a name so that rule text can start with it: "Gran's rules" is `grans-rules`."""
    return rules_name("-".join(re.sub("['’]", "", unicodedata.normalize("NFC", name)).split()))
