"""Showing seeds and records. A seed stays secret for as long as any dice can still come from it."""

import re
from datetime import date

from discord import app_commands

from bot.errors import Refused
from bot.languages import codes, language
from bot.models.calendar import ONE_DAY
from bot.models.headline import Kind
from bot.models.race import Race
from bot.models.run import revealed_on
from bot.storage import contests, days, games, headlines, players, runs
from bot.ui import autocomplete
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.layout import Card, relative_time
from bot.ui.routing import route, with_context
from bot.ui.slash import words
from bot.ui.tables import table_here, table_of
from bot.ui.views.headline import headline_text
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
        game: str | None = None,
        day: str | None = None,
    ) -> None:
        if day is not None:
            await _verify_day(ctx, day)
        elif game is None:
            await _verify_latest(ctx)
        else:
            kind, number = autocomplete.numbered(game)
            if kind == "tournament":
                raise Refused("refused-verify-tournament")
            if kind == "race":
                await _verify_race(ctx, number)
            else:
                await _verify_game(ctx, ctx.server, number)

    @route("verify", cost=COSTLY)
    async def verify_button(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        # A game against computers can be finished in another place than the one that it counts in.
        server = (await table_of(ctx, custom_id)).place.server
        await _verify_game(ctx, server, custom_id.subject)

    @route("verify-race", cost=COSTLY)
    async def verify_race_button(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await _verify_race(ctx, custom_id.subject)


async def _verify_latest(ctx: InteractionContext) -> None:
    if ctx.tables.open_in(ctx.channel) and (here := await table_here(ctx)).game:
        await _verify_game(ctx, here.place.server, here.id)
        return
    game = await ctx.db.read(games.latest_played, ctx.server, ctx.channel)
    if race := await ctx.db.read(headlines.latest_race, ctx.server, ctx.channel, game):
        await _verify_race(ctx, race)
    elif game:
        await _verify_game(ctx, ctx.server, game)
    else:
        raise Refused("refused-nothing-to-verify")


async def _subject(ctx: InteractionContext, server: int, kind: Kind, number: int) -> str:
    headline = await ctx.db.read(headlines.find, server, kind, number)
    if headline is None:
        raise Refused("refused-unknown-game")
    return headline_text(ctx.fmt, headline)


async def _verify_game(ctx: InteractionContext, server: int, game: int) -> None:
    async with ctx.bot.charts.turn(ctx.server):
        screen = await _evidence(ctx, server, game)
    await ctx.respond.private(screen)


async def _evidence(ctx: InteractionContext, server: int, game: int) -> Card:
    table, steps = await ctx.tables.logged(server, game)
    fmt, subject = ctx.fmt, await _subject(ctx, server, "game", game)
    if table.open:
        return sealed_view(fmt, subject, table.dice, ctx.say("verify-at-end"))
    log = [Entry(step.move, step.outcome.rolled) for step in steps]
    record = await ctx.bot.charts.run(lambda: game_record(table.start(), log, table.dice))
    seats = ", ".join(f"{seat} {fmt.seat(table, seat)}" for seat in range(len(table.seats)))
    filename = f"farkle-{game}.json"
    return revealed_view(fmt, subject, table.dice, filename, record, seats)


async def _verify_race(ctx: InteractionContext, number: int) -> None:
    fmt, subject = ctx.fmt, await _subject(ctx, ctx.server, "race", number)
    race = await ctx.db.read(contests.load, number)
    assert isinstance(race, Race)
    if race.open:
        await ctx.respond.private(sealed_view(fmt, subject, race.dice, ctx.say("verify-at-end")))
        return
    player = await ctx.db.read(players.find, ctx.server, ctx.user)
    entered = await ctx.db.read(runs.in_race, number)
    run = await ctx.db.read(runs.load, entered.get(player.id, 0)) if player else None
    record = challenge_record(run.challenge.log, race.dice, race.start()) if run else None
    filename = f"race-{number}.json"
    await ctx.respond.private(revealed_view(fmt, subject, race.dice, filename, record, None))


def _day_meant(ctx: InteractionContext, typed: str, today: date) -> date:
    """Read a date with its year first, as any other order could mean two days."""
    cleaned = typed.strip().casefold()
    for key, day in (("period-today", today), ("period-yesterday", today - ONE_DAY)):
        if any(cleaned == language(code)(key).casefold() for code in codes()):
            return day
    parts = re.fullmatch(r"([0-9]{4})\W([0-9]{1,2})\W([0-9]{1,2})", cleaned)
    try:
        return date(*map(int, parts.groups())) if parts else date.fromisoformat(cleaned.upper())
    except ValueError:
        raise Refused("refused-bad-day", word=literal(typed), example=str(today)) from None


async def _verify_day(ctx: InteractionContext, typed: str) -> None:
    league = ctx.services.league
    today = league.today(ctx.server)
    day = _day_meant(ctx, typed, today)
    dice = await ctx.db.read(days.day_dice, ctx.server, day)
    if dice is None:
        raise Refused("refused-no-daily", day=ctx.say.date(day))
    fmt, subject = ctx.fmt, ctx.say.date(day)
    if today < revealed_on(day):
        shown = relative_time(league.calendar(ctx.server).start(revealed_on(day)))
        when = ctx.say("daily-seed-later", day=str(day), time=shown)
        await ctx.respond.private(sealed_view(fmt, subject, dice, when))
        return
    player = await ctx.db.read(players.find, ctx.server, ctx.user)
    attempt = await ctx.db.read(runs.find, player.id, day) if player else None
    record = challenge_record(attempt.challenge.log, dice) if attempt else None
    await ctx.respond.private(revealed_view(fmt, subject, dice, f"daily-{day}.json", record, None))
