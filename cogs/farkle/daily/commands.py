"""The daily challenge, played in a private message."""

from discord import app_commands

from bot.manager import Change
from bot.models.run import Run
from bot.models.standings import Board
from bot.runs import daily, turns
from bot.storage import boards, days
from bot.ui.context import InteractionContext
from bot.ui.custom_id import CustomId, require
from bot.ui.feature import Feature
from bot.ui.formatter import Formatter
from bot.ui.layout import Card
from bot.ui.routing import route, with_context
from bot.ui.slash import words
from cogs.farkle.daily.views import Verdict, attempt_view, shared_view, verdict_view


class Daily(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.run_messages.add_view("daily", self.draw_daily)

    async def cog_unload(self) -> None:
        self.bot.run_messages.remove_view("daily")
        await super().cog_unload()

    async def draw_daily(self, fmt: Formatter, run: Run) -> Card:
        if run.open:
            return attempt_view(fmt, run)
        return verdict_view(fmt, run, await self._verdict(run), self.bot.services.league.today())

    @app_commands.command(name="daily", description=words("command-daily-about"))
    @with_context()
    async def play_daily(self, ctx: InteractionContext) -> None:
        services = self.bot.services
        run_id = await ctx.db.write(
            daily.enter,
            ctx.server,
            ctx.user,
            ctx.user_name,
            services.league.today(),
            services.new_seed(),
        )
        await self.bot.run_messages.post(ctx.respond, await services.runs.get(run_id))

    @route("daily-roll", "daily-quick", "daily-bank", cost=0)
    async def daily_move(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        action, keep = custom_id.move()
        await _click(ctx, custom_id, lambda run: turns.move(run, action, keep))

    @route("daily-keep", cost=0)
    async def daily_tap(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        place, keep = custom_id.tap()
        await _click(ctx, custom_id, lambda run: turns.tap(run, place, keep=keep))

    @route("share-daily")
    async def share_daily(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        run = await ctx.services.runs.own(ctx.server, ctx.user, custom_id.subject)
        require(not run.open)
        await ctx.respond.public(shared_view(await ctx.public_fmt(), run, await self._verdict(run)))

    async def _verdict(self, run: Run) -> Verdict:
        db, challenge = self.bot.services.db, run.challenge
        line = await db.read(
            boards.own_line, run.place.server, run.player.user or 0, Board.DAILY, str(run.day)
        )
        streak = await db.read(days.streak, run.player.id, run.day)
        best_play = await self.bot.charts.run(
            lambda: daily.best_play(run.dice, challenge.game.rules, challenge.length)
        )
        return Verdict(line.rank if line else None, streak, best_play)


async def _click(ctx: InteractionContext, custom_id: CustomId, change: Change[Run]) -> None:
    manager = ctx.services.runs
    run = await manager.own(ctx.server, ctx.user, custom_id.subject)
    daily.require_unexpired(run, ctx.services.league.today())
    run = await manager.click(run.id, custom_id.revision, change)
    await ctx.bot.run_messages.answer(ctx.respond, run)
