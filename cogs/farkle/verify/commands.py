"""Showing seeds and records. A seed stays secret for as long as any dice can still come from it."""

from datetime import date

from discord import app_commands

from bot.errors import Refused
from bot.models.run import revealed_on
from bot.storage import days, games, players, runs
from bot.ui import autocomplete
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.layout import Card
from bot.ui.routing import route, with_context
from bot.ui.slash import words
from bot.ui.tables import table_here
from bot.ui.views.marks import midnight
from cogs.farkle.verify.views import revealed_view, sealed_view
from farkle_core import Entry
from farkle_core.record import challenge_record, game_record


class Verify(Feature):
    @app_commands.command(description=words("command-verify-about"))
    @app_commands.describe(game=words("option-verify-game"), day=words("option-verify-day"))
    @app_commands.autocomplete(game=autocomplete.past_game)
    @app_commands.autocomplete(day=autocomplete.past_day)
    @with_context(cost=COSTLY)
    async def verify(
        self,
        ctx: InteractionContext,
        game: app_commands.Range[int, 1] | None = None,
        day: str | None = None,
    ) -> None:
        if day is not None:
            await _verify_day(ctx, day)
            return
        if game is None and ctx.tables.open_in(ctx.channel):
            here = await table_here(ctx)
            game = here.id if here.game else None
        game = game or await ctx.db.read(games.latest_played, ctx.server, ctx.channel)
        if game is None:
            raise Refused("refused-nothing-to-verify")
        await _verify_game(ctx, game)

    @route("verify", cost=COSTLY)
    async def verify_button(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await _verify_game(ctx, custom_id.subject)


async def _verify_game(ctx: InteractionContext, game: int) -> None:
    async with ctx.bot.charts.turn(ctx.server):
        screen = await _evidence(ctx, game)
    await ctx.respond.private(screen)


async def _evidence(ctx: InteractionContext, game: int) -> Card:
    table, steps = await ctx.tables.logged(ctx.server, game)
    fmt, subject = ctx.fmt, ctx.say("game-number", id=str(game))
    if table.open:
        return sealed_view(fmt, subject, table.dice, ctx.say("verify-at-end"))
    log = [Entry(step.move, step.outcome.rolled) for step in steps]
    record = await ctx.bot.charts.run(lambda: game_record(table.start(), log, table.dice))
    seats = ", ".join(f"{seat} {fmt.seat(table, seat)}" for seat in range(len(table.seats)))
    filename = f"farkle-{game}.json"
    return revealed_view(fmt, subject, table.dice, filename, record, seats)


async def _verify_day(ctx: InteractionContext, typed: str) -> None:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        example = str(ctx.services.league.today())
        raise Refused("refused-bad-day", word=literal(typed), example=example) from None
    dice = await ctx.db.read(days.day_dice, ctx.server, day)
    if dice is None:
        raise Refused("refused-no-daily", day=ctx.say.date(day))
    fmt, subject = ctx.fmt, ctx.say.date(day)
    if ctx.services.league.today() < revealed_on(day):
        when = ctx.say("daily-seed-later", time=midnight(revealed_on(day)))
        await ctx.respond.private(sealed_view(fmt, subject, dice, when))
        return
    player = await ctx.db.read(players.find, ctx.server, ctx.user)
    attempt = await ctx.db.read(runs.find, player.id, day) if player else None
    record = challenge_record(attempt.challenge.log, dice) if attempt else None
    await ctx.respond.private(revealed_view(fmt, subject, dice, f"daily-{day}.json", record, None))
