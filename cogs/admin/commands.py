"""`/farkle-admin`: a server's settings, saved rules and boards."""

import logging
import re
from typing import Any

from discord import app_commands

from bot.errors import Refused
from bot.languages import codes
from bot.languages import language as language_of
from bot.models.table import Pace
from bot.storage import results, servers
from bot.ui import autocomplete, rule_autocomplete
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId, require
from bot.ui.feature import Feature
from bot.ui.routing import route, with_context
from bot.ui.rule_options import chosen_terms
from bot.ui.slash import choices, words
from bot.ui.views.notices import notice_view, question_view
from cogs.admin.views import settings_view

log = logging.getLogger(__name__)

_LANGUAGES = [
    *choices("language", ["auto"]),
    *(app_commands.Choice(name=language_of(code)("language-name"), value=code) for code in codes()),
]


class Settings(Feature):
    @app_commands.command(description=words("command-settings-about"))
    @app_commands.describe(
        rules=words("option-settings-rules"),
        pace=words("option-settings-pace"),
        language=words("option-settings-language"),
        threads=words("option-settings-threads"),
    )
    @app_commands.autocomplete(rules=rule_autocomplete.rule_text)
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
        ctx.require_admin()
        changes: dict[str, Any] = {}
        if rules is not None:
            terms = chosen_terms(ctx, await ctx.settings(), rules)
            changes["rules_name"], changes["rules"] = terms.rules_name, terms.rules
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
        ctx.require_admin()
        values = ctx.data.get("values", [])
        require(all(re.fullmatch("[0-9]{1,19}", value) for value in values))
        server = await ctx.db.write(
            servers.configure, ctx.server, {"channels": tuple(map(int, values))}
        )
        await ctx.respond.update(settings_view(ctx.fmt, server))

    @app_commands.command(description=words("command-void-about"))
    @app_commands.describe(game=words("option-void-game"))
    @app_commands.autocomplete(game=autocomplete.past_game)
    @with_context()
    async def void(self, ctx: InteractionContext, game: app_commands.Range[int, 1]) -> None:
        ctx.require_admin()
        table, _ = await ctx.tables.logged(ctx.server, game)
        if not table.results:
            raise Refused("refused-not-counted")
        names = ctx.fmt.some_of([ctx.fmt.name(seat, table.seats) for seat in table.seats])
        question = ctx.say("void-question", id=str(game), names=names)
        confirm = CustomId("void", game)
        await ctx.respond.private(question_view(ctx.fmt, question, ctx.say("button-void"), confirm))

    @route("void", cost=COSTLY)
    async def confirm_void(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        ctx.require_admin()
        if not await ctx.db.write(results.void, ctx.server, custom_id.subject):
            raise Refused("refused-not-counted")
        log.info("Voided game %s in server %s", custom_id.subject, ctx.server)
        await ctx.respond.update(notice_view(ctx.say("done-voided", id=str(custom_id.subject))))

    @app_commands.command(description=words("command-reset-about"))
    @with_context()
    async def reset(self, ctx: InteractionContext) -> None:
        ctx.require_admin()
        question, label = ctx.say("reset-question"), ctx.say("button-reset")
        await ctx.respond.private(question_view(ctx.fmt, question, label, CustomId("reset")))

    @route("reset", cost=COSTLY)
    async def confirm_reset(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        ctx.require_admin()
        await ctx.db.write(results.reset, ctx.server)
        log.info("Reset the boards of server %s", ctx.server)
        await ctx.respond.update(notice_view(ctx.say("done-reset")))
