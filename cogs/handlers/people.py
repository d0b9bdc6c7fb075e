"""What a person decides about themselves: pings, and being forgotten."""

from bot.storage import players
from cogs.address import Address
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.router import route
from cogs.screens.notices import notice_screen, question_screen
from cogs.slash import command, farkle


@command(farkle, "pings")
async def pings(call: Call, on: bool | None = None) -> None:
    wanted = await call.db.write(players.set_pings, (await call.player()).id, on)
    await call.tell("done-pings-on" if wanted else "done-pings-off")


@command(farkle, "forget")
async def forget(call: Call) -> None:
    question, label = call.say("forget-question"), call.say("button-forget")
    await call.reply.private(question_screen(call.look, question, label, Address("forget")))


@route("forget", cost=COSTLY)
async def confirm_forget(call: Call, address: Address) -> None:
    await call.services.forget(call.user)
    await call.reply.update(notice_screen(call.say("done-forgotten")))


@route("cancel")
async def cancel(call: Call, address: Address) -> None:
    await call.reply.update(notice_screen(call.say("done-cancelled")))
