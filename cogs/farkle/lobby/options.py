"""The host's panel. A change redraws the panel as its answer, and the lobby afterwards."""

from collections.abc import Callable
from dataclasses import replace

from bot.errors import Refused
from bot.manager import Change
from bot.models.table import MAX_TEAMS, Pace, Table, Terms
from bot.tables import lobby
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId, require
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.routing import route
from bot.ui.tables import table_of
from bot.ui.views.notices import notice_view
from bot.ui.views.rules import allowed_values, field_name
from cogs.farkle.lobby.option_views import FORMS, options_view, rules_form, seat_key
from farkle_core import BadRuleText
from farkle_core.rule_text import parse_named_rules, parse_value


class Options(Feature):
    @route("options")
    async def open_panel(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table = await _hosted(ctx, custom_id)
        await ctx.respond.private(options_view(ctx.fmt, table, (await ctx.settings()).saved))

    @route("form")
    async def open_form(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        require(custom_id.detail in FORMS)
        form = rules_form(ctx.fmt, await _hosted(ctx, custom_id), custom_id.detail)
        await ctx.respond.form(form, too_late=ctx.say("refused-undelivered"))

    @route("rules", cost=COSTLY)
    async def submit_form(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        """Take every value that can be read, so that one slip does not cost the whole form."""
        require(custom_id.detail in FORMS)
        boxes = [label.get("component", {}) for label in ctx.data.get("components", [])]
        typed = {
            box.get("custom_id"): box.get("value") or "".join(box.get("values", []))
            for box in boxes
        }
        changes, problems = {}, []
        for field in filter(typed.get, FORMS[custom_id.detail]):
            try:
                changes[field] = parse_value(field, typed[field])
            except BadRuleText as error:
                problems.append(
                    ctx.say(
                        "form-bad-value",
                        field=field_name(ctx.fmt, field),
                        word=literal(error.word),
                        allowed=allowed_values(ctx.fmt, field),
                        nearest=error.nearest,
                    )
                )
        await _set_terms(
            ctx, custom_id, lambda terms: replace(terms, rules=terms.rules.but(**changes))
        )
        if problems:
            await ctx.respond.private("\n".join(problems))

    @route("preset")
    async def choose_preset(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        name, rules = parse_named_rules(ctx.chosen(), (await ctx.settings()).saved)
        await _set_terms(ctx, custom_id, lambda terms: replace(terms, rules_name=name, rules=rules))

    @route("pace")
    async def choose_pace(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        require(ctx.chosen() in tuple(Pace))
        await _set_terms(ctx, custom_id, lambda terms: replace(terms, pace=Pace(ctx.chosen())))

    @route("teams")
    async def choose_teams(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        require(ctx.chosen() in map(str, (0, *range(2, MAX_TEAMS + 1))))
        await _set_terms(ctx, custom_id, lambda terms: replace(terms, teams=int(ctx.chosen())))

    @route("hints")
    async def choose_hints(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await _set_terms(ctx, custom_id, lambda terms: replace(terms, hints=ctx.chosen() == "on"))

    @route("unseat")
    async def unseat(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        def remove(table: Table) -> Table:
            lobby.require_host(table, ctx.user)
            seats = [n for n, seat in enumerate(table.seats) if seat_key(seat) == ctx.chosen()]
            if not seats:
                raise Refused("refused-not-seated")
            return lobby.unseat(table, seats[-1])

        await _change(ctx, custom_id, remove)

    @route("done")
    async def close_panel(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        link = ctx.bot.table_messages.link(await table_of(ctx, custom_id))
        await ctx.respond.update(notice_view(ctx.say("options-done", link=link)))


async def _hosted(ctx: InteractionContext, custom_id: CustomId) -> Table:
    table = await table_of(ctx, custom_id)
    lobby.require_host(table, ctx.user)
    return table


async def _set_terms(
    ctx: InteractionContext, custom_id: CustomId, edit: Callable[[Terms], Terms]
) -> None:
    await _change(
        ctx, custom_id, lambda table: lobby.change_terms(table, ctx.user, edit(table.terms))
    )


async def _change(ctx: InteractionContext, custom_id: CustomId, change: Change[Table]) -> None:
    saved = (await ctx.settings()).saved
    table = await ctx.tables.change((await table_of(ctx, custom_id)).id, change)
    await ctx.respond.update(options_view(ctx.fmt, table, saved))
