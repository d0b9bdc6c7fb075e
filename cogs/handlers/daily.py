"""The daily challenge, played in a private message."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from weakref import WeakValueDictionary

from bot.storage import attempts, boards
from bot.storage.attempts import Attempt
from bot.storage.standings import Board
from cogs.address import Address, require
from cogs.call import Call
from cogs.handlers.turns import MOVES
from cogs.router import route
from cogs.screens.daily import Verdict, attempt_screen, shared_screen, verdict_screen
from cogs.screens.parts import Screen
from cogs.slash import command, farkle
from farkle_core import FairDice, Move
from farkle_core.challenge import Challenge
from farkle_core.strategy import advise

# An attempt's pictures go one at a time, or quick taps could be drawn out of order.
_drawing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@command(farkle, "daily")
async def daily(call: Call) -> None:
    services, player = call.services, await call.player()
    attempt = await call.db.write(
        attempts.resume, call.server, player, services.today(), services.new_seed()
    )
    await _show(call, attempt, call.reply.private)


@route("daily-roll", "daily-quick", "daily-bank", cost=0)
async def move(call: Call, address: Address) -> None:
    played = Move(MOVES[address.action.removeprefix("daily-")], 0, address.keep())
    await _change(call, address, lambda attempt: attempt.played(played))


@route("daily-keep", cost=0)
async def tap(call: Call, address: Address) -> None:
    place, keep = address.tap()
    await _change(call, address, lambda attempt: attempt.tapped(place, keep=keep))


@route("share-daily")
async def share(call: Call, address: Address) -> None:
    attempt = await call.db.read(attempts.own, call.server, call.user, address.subject)
    require(attempt.challenge.over)
    verdict = await _verdict(call, attempt)
    await call.reply.public(shared_screen(await call.public_look(), attempt, verdict))


async def _change(call: Call, address: Address, how: Callable[[Attempt], Attempt]) -> None:
    async with _drawing.setdefault(address.subject, asyncio.Lock()):
        attempt = await call.db.write(
            attempts.change,
            call.server,
            call.user,
            address.subject,
            address.revision,
            call.services.today(),
            how,
        )
        await _show(call, attempt, call.reply.update)


async def _show(call: Call, attempt: Attempt, send: Callable[[Screen], Awaitable[None]]) -> None:
    if attempt.challenge.over:
        verdict = await _verdict(call, attempt)
        await send(verdict_screen(call.look, attempt, verdict, call.services.today()))
    else:
        await call.desk.pips.or_digits(lambda: send(attempt_screen(call.look, attempt)))


async def _verdict(call: Call, attempt: Attempt) -> Verdict:
    line = await call.db.read(
        boards.own_line, call.server, call.user, Board.DAILY, str(attempt.day)
    )
    streak = await call.db.read(attempts.streak, attempt.player.id, attempt.day)
    best_play = await call.studio.run(lambda: _best_play(attempt.dice))
    return Verdict(line.rank if line else None, streak, best_play)


@lru_cache(maxsize=1024)  # A whole server shares the answer, and daily clicks are not limited.
def _best_play(dice: FairDice) -> int:
    """Return what the best play for points scores on these dice, without seeing them ahead."""
    challenge = Challenge()
    while not challenge.over:
        challenge = challenge.play(advise(challenge.game, None).options[0].move, dice)
    return challenge.score
