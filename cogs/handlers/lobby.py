"""The lobby's own buttons."""

from bot.tables import attendance, lobby, turns
from bot.tables.model import Table
from cogs.address import Address, require
from cogs.call import Call
from cogs.handlers.turns import click
from cogs.router import route
from farkle_core.strategy import Level


@route("join", "team")
async def join(call: Call, address: Address) -> None:
    team = address.number() if address.action == "team" else None
    player = await call.player()
    await click(call, address, lambda table: lobby.join(table, player, team))


@route("agree")
async def agree(call: Call, address: Address) -> None:
    def confirm(table: Table) -> Table:
        return table.with_seat(turns.own_seat(table, call.user), agreed=True)

    await click(call, address, confirm)


@route("leave")
async def leave(call: Call, address: Address) -> None:
    await click(call, address, lambda table: attendance.leave(table, call.user))


@route("computer")
async def add_computer(call: Call, address: Address) -> None:
    require(call.chosen() in tuple(Level))
    level = Level(call.chosen())
    await click(call, address, lambda table: lobby.add_computer(table, call.user, level))


@route("begin")
async def begin(call: Call, address: Address) -> None:
    await click(call, address, lambda table: lobby.begin(table, call.user))
