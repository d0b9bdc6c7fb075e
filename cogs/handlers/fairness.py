"""Showing seeds and records. A seed stays secret for as long as any dice can still come from it."""

from datetime import date

from discord import app_commands

from bot.errors import Refused
from bot.storage import attempts, games, players
from cogs.address import Address
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.handlers import suggestions
from cogs.handlers.coach import logged_game
from cogs.router import route
from cogs.screens.daily import midnight
from cogs.screens.fairness import revealed_screen, sealed_screen
from cogs.screens.look import literal
from cogs.screens.parts import Screen
from cogs.slash import command, farkle
from farkle_core import Entry
from farkle_core.record import challenge_record, game_record


@app_commands.autocomplete(game=suggestions.past_game)
@app_commands.autocomplete(day=suggestions.past_day)
@command(farkle, "verify", cost=COSTLY)
async def verify(
    call: Call, game: app_commands.Range[int, 1] | None = None, day: str | None = None
) -> None:
    if day is not None:
        await _verify_day(call, day)
        return
    if game is None and call.tables.open_in(call.channel):
        here = await call.table_here()
        game = here.id if here.game else None
    game = game or await call.db.read(games.latest_played, call.server, call.channel)
    if game is None:
        raise Refused("refused-nothing-to-verify")
    await _verify_game(call, game)


@route("verify", cost=COSTLY)
async def verify_button(call: Call, address: Address) -> None:
    await _verify_game(call, address.subject)


async def _verify_game(call: Call, game: int) -> None:
    async with call.studio.turn(call.server):
        screen = await _evidence(call, game)
    await call.reply.private(screen)


async def _evidence(call: Call, game: int) -> Screen:
    table, steps = await logged_game(call, game)
    look, subject = call.look, call.say("game-number", id=str(game))
    if table.open:
        return sealed_screen(look, subject, table.dice, call.say("verify-at-end"))
    log = [Entry(step.move, step.outcome.rolled) for step in steps]
    record = await call.studio.run(lambda: game_record(table.start(), log, table.dice))
    seats = ", ".join(f"{seat} {look.seat(table, seat)}" for seat in range(len(table.seats)))
    filename = f"farkle-{game}.json"
    return revealed_screen(look, subject, table.dice, filename, record, seats)


async def _verify_day(call: Call, typed: str) -> None:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        example = str(call.services.today())
        raise Refused("refused-bad-day", word=literal(typed), example=example) from None
    dice = await call.db.read(attempts.day_dice, call.server, day)
    if dice is None:
        raise Refused("refused-no-daily", day=call.say.date(day))
    look, subject = call.look, call.say.date(day)
    if call.services.today() < attempts.revealed_on(day):
        when = call.say("daily-seed-later", time=midnight(attempts.revealed_on(day)))
        await call.reply.private(sealed_screen(look, subject, dice, when))
        return
    player = await call.db.read(players.find, call.server, call.user)
    attempt = await call.db.read(attempts.find, player.id, day) if player else None
    record = challenge_record(attempt.challenge.log, dice) if attempt else None
    await call.reply.private(
        revealed_screen(look, subject, dice, f"daily-{day}.json", record, None)
    )
