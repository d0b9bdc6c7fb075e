"""Hints and reviews."""

from bot.errors import Refused
from bot.storage import games
from bot.tables import turns
from bot.tables.model import Table
from cogs.address import Address, require
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.router import route
from cogs.screens.coach import hint_screen, review_pending_screen, review_screen
from cogs.screens.parts import Screen
from farkle_core import Step
from farkle_core.strategy import advise, review


@route("hint")
async def hint(call: Call, address: Address) -> None:
    table = await call.table_of(address.subject)
    game = turns.own_turn(table, call.user)
    if not table.hints:
        raise Refused("refused-no-hints")
    solved = None if game.practice else call.services.solver.table(game.rules)
    await call.reply.private(hint_screen(call.look, game, advise(game, solved)))


@route("past-review", cost=COSTLY)
async def choose_review(call: Call, address: Address) -> None:
    await show_review(call, Address("review", address.to("", call.chosen()).number()))


@route("review", cost=COSTLY)
async def show_review(call: Call, address: Address) -> None:
    async with call.studio.turn(call.server):
        screen = await _review(call, address.subject)
    await (call.reply.update if address.detail == "again" else call.reply.private)(screen)


async def _review(call: Call, game: int) -> Screen:
    table, steps = await logged_game(call, game)
    require(table.game is not None and table.game.over)
    assert table.game
    look = call.look
    solved = None if table.game.practice else call.services.solver.table(table.terms.rules)
    if solved or table.game.practice:
        return await call.studio.run(lambda: review_screen(look, table, review(steps, solved)))
    return review_pending_screen(look, table)


async def logged_game(call: Call, game: int) -> tuple[Table, list[Step]]:
    """Return one of this server's games with its moves."""
    try:
        loaded = await call.db.read(games.load_with_steps, game)
    except games.Unreadable as error:
        raise Refused("refused-unreadable") from error
    if loaded is None or loaded[0].place.server != call.server:
        raise Refused("refused-unknown-game")
    return loaded
