"""Clicks on the table itself: keeping, rolling and banking."""

from discord import app_commands

from bot.models.table import Table
from bot.tables import turns
from bot.ui.context import InteractionContext
from bot.ui.custom_id import MOVES, CustomId
from bot.ui.feature import Feature
from bot.ui.formatter import Formatter
from bot.ui.layout import Card
from bot.ui.routing import route, with_context
from bot.ui.slash import words
from bot.ui.tables import click, table_here
from cogs.farkle.play.result_views import closed_view
from cogs.farkle.play.views import game_view


class Play(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.table_messages.add_view("game", self.draw_game)
        self.bot.table_messages.add_view("closed", self.draw_closed)

    async def cog_unload(self) -> None:
        self.bot.table_messages.remove_view("game")
        self.bot.table_messages.remove_view("closed")
        await super().cog_unload()

    async def draw_game(self, fmt: Formatter, table: Table) -> Card:
        return game_view(fmt, table, self.bot.services.clock.to_wall(table.deadline))

    async def draw_closed(self, fmt: Formatter, table: Table) -> Card:
        return closed_view(fmt, table)

    @app_commands.command(description=words("command-table-about"))
    @with_context()
    async def table(self, ctx: InteractionContext) -> None:
        await ctx.bot.table_messages.post(ctx.respond, await table_here(ctx))

    @route(*MOVES, cost=0)
    async def move(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        action, keep = custom_id.move()
        await click(ctx, custom_id, lambda table: turns.move(table, ctx.user, action, keep))

    @route("keep", cost=0)
    async def tap(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        place, keep = custom_id.tap()
        await click(ctx, custom_id, lambda table: turns.tap(table, ctx.user, place, keep=keep))
