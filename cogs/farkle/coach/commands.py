"""Hints and reviews."""

from bot.errors import Refused
from bot.tables import turns
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId, require, whole_number
from bot.ui.feature import Feature
from bot.ui.layout import Card
from bot.ui.routing import route
from bot.ui.tables import table_of
from cogs.farkle.coach.views import hint_view, review_pending_view, review_view
from farkle_core.strategy import advise, review


class Coach(Feature):
    @route("hint")
    async def hint(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table = await table_of(ctx, custom_id)
        game = turns.own_turn(table, ctx.user)
        if not table.hints:
            raise Refused("refused-no-hints")
        solved = None if game.practice else ctx.services.solver.table(game.rules)
        await ctx.respond.private(hint_view(ctx.fmt, game, advise(game, solved)))

    @route("past-review", cost=COSTLY)
    async def choose_review(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await self.show_review(ctx, CustomId("review", whole_number(ctx.chosen())))

    @route("review", cost=COSTLY)
    async def show_review(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        async with ctx.bot.charts.turn(ctx.server):
            screen = await _review(ctx, custom_id.subject)
        await (ctx.respond.update if custom_id.detail == "again" else ctx.respond.private)(screen)


async def _review(ctx: InteractionContext, game: int) -> Card:
    table, steps = await ctx.tables.logged(ctx.server, game)
    require(table.game is not None and table.game.over)
    assert table.game
    fmt = ctx.fmt
    solved = None if table.game.practice else ctx.services.solver.table(table.terms.rules)
    if solved or table.game.practice:
        return await ctx.bot.charts.run(lambda: review_view(fmt, table, review(steps, solved)))
    return review_pending_view(fmt, table)
