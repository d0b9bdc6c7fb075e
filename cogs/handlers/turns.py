"""Clicks on the table itself: keeping, rolling and banking."""

from bot.errors import Refused
from bot.tables import turns
from bot.tables.manager import Change
from bot.tables.model import Table
from cogs.address import Address
from cogs.call import Call
from cogs.router import route
from farkle_core import Action

MOVES = {
    "roll": Action.ROLL,
    "quick": Action.ROLL,
    "bank": Action.BANK,
    "piggyback": Action.PIGGYBACK,
}


async def click(
    call: Call, address: Address, change: Change, *, any_revision: bool = False
) -> None:
    """Apply a click on a table, and answer with the table. A stale click changes nothing."""
    table = await call.table_of(address.subject)
    message = call.interaction.message
    if message is None or not call.painter.is_live(table, message.id):
        raise Refused("table-moved", link=call.painter.link(table))

    def unless_stale(now: Table) -> Table:
        current = any_revision or now.revision == address.revision
        return change(now) if now.open and current else now

    if table.open:
        table = await call.tables.change(table.id, unless_stale)
    await call.painter.answer(call.reply, table)


@route(*MOVES, cost=0)
async def move(call: Call, address: Address) -> None:
    action, keep = MOVES[address.action], address.keep()
    await click(call, address, lambda table: turns.move(table, call.user, action, keep))


@route("keep", cost=0)
async def tap(call: Call, address: Address) -> None:
    place, keep = address.tap()
    await click(call, address, lambda table: turns.tap(table, call.user, place, keep=keep))
