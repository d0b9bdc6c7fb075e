"""Coming and going: joining late, stepping away, leaving, removing and stopping."""

import discord

from bot.errors import Refused
from bot.tables import attendance, lobby
from bot.tables.manager import Change
from bot.tables.model import Status, Table
from cogs.address import Address
from cogs.call import Call
from cogs.delivery.pings import only
from cogs.handlers.turns import click
from cogs.router import route
from cogs.screens.look import literal
from cogs.screens.notices import notice_screen
from cogs.screens.table import knock_screen
from cogs.slash import command, farkle


@command(farkle, "join")
async def join(call: Call) -> None:
    table, player = await call.table_here(), await call.player()
    if table.status == Status.LOBBY:
        await call.tables.change(table.id, lambda now: lobby.join(now, player))
        await call.tell("done-joined", link=call.painter.link(table))
        return
    attendance.admit(table, player)  # Only to refuse now what the host could not grant.
    host = table.host_seat().player
    assert host
    look = call.table_look(table)
    knock = knock_screen(look, table, player, host.user or 0)
    await call.reply.public(knock, allowed_mentions=only(host.user or 0))


@route("admit", "decline")
async def answer_knock(call: Call, address: Address) -> None:
    table = await call.table_of(address.subject)
    player = await call.player_named_by(address.number())

    def admit(now: Table) -> Table:
        attendance.require_doorkeeper(now, call.user)
        return attendance.admit(now, player) if address.action == "admit" else now

    await call.tables.change(table.id, admit)
    look = call.table_look(table)
    key = "knock-admitted" if address.action == "admit" else "knock-declined"
    await call.reply.update(notice_screen(look.say(key, name=look.name(player))))


@command(farkle, "leave")
async def leave(call: Call) -> None:
    await _change_here(call, lambda table: attendance.leave(table, call.user))
    await call.tell("done-left")


@command(farkle, "away")
async def away(call: Call) -> None:
    await _change_here(call, lambda table: attendance.step_away(table, call.user))
    await call.tell("done-away", rounds=attendance.ROUNDS_AWAY)


@route("back", cost=0)
async def back(call: Call, address: Address) -> None:
    await click(call, address, lambda t: attendance.come_back(t, call.user), any_revision=True)


@command(farkle, "remove")
async def remove(call: Call, player: discord.User) -> None:
    def take_out(table: Table) -> Table:
        if not call.moderator and table.status == Status.LOBBY:
            lobby.require_host(table, call.user)
        elif not call.moderator:
            raise Refused("refused-not-moderator")
        if (seat := table.seat_of(player.id)) is None or not table.open:
            raise Refused("refused-not-seated")
        return attendance.remove(table, seat)

    table = await _change_here(call, take_out)
    say = call.table_look(table).say
    names = {"name": literal(player.display_name), "by": literal(call.user_name)}
    await call.reply.public(say("done-removed", **names))


@command(farkle, "stop")
async def stop(call: Call) -> None:
    await call.table_here()
    player = await call.player()
    table = await _change_here(call, lambda t: attendance.stop(t, player, moderator=call.moderator))
    if table.open:
        await call.tell("done-voted", link=call.painter.link(table))
    else:
        await call.tell("done-stopped" if table.status == Status.STOPPED else "done-conceded")


@route("stop")
async def agree_to_stop(call: Call, address: Address) -> None:
    player = await call.player()
    await click(call, address, lambda table: attendance.stop(table, player), any_revision=True)


@route("play-on")
async def play_on(call: Call, address: Address) -> None:
    await click(
        call, address, lambda table: attendance.play_on(table, call.user), any_revision=True
    )


async def _change_here(call: Call, change: Change) -> Table:
    return await call.tables.change((await call.table_here()).id, change)
