"""Leaderboards, statistics and history."""

import discord
from discord import app_commands

from bot.errors import Refused
from bot.storage import boards, players, profiles
from bot.storage.standings import Board, Period
from bot.tables.model import RANKED_TARGET, Player
from cogs.address import Address, require
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.router import route
from cogs.screens.boards import board_screen
from cogs.screens.look import Look, literal
from cogs.screens.parts import Screen
from cogs.screens.profile import history_screen, stats_screen
from cogs.slash import choices, command, farkle

_PAGES = {f"{board}.{period}": (board, period) for board in Board for period in board.periods}


@app_commands.choices(by=choices("board", Board), period=choices("period", Period))
@command(farkle, "leaderboard")
async def leaderboard(call: Call, by: str | None = None, period: str | None = None) -> None:
    look = await call.public_look()
    wanted = Period(period) if period else None
    board = Board(by) if by else next(b for b in Board if wanted is None or wanted in b.periods)
    shown = wanted if wanted in board.periods and wanted else board.periods[0]
    note = look.say("board-no-period") if wanted not in (None, shown) else None
    page = await _page(call, board, shown)
    if by is None and board == Board.RATING and not page.lines:
        # A server that has played only unranked games still has winners to show.
        wins = await _page(call, Board.WINS, shown)
        if wins.lines:
            page, note = wins, look.say("board-rating-empty", target=RANKED_TARGET)
    await call.reply.public(board_screen(look, page, call.user, call.user_name, note))


@route("previous", "next", "board")
async def turn_page(call: Call, address: Address) -> None:
    name, _, asker = address.detail.rpartition(".")
    name = call.chosen() if address.action == "board" else name
    require(name in _PAGES)
    page = await _page(call, *_PAGES[name], address.revision)
    message = call.interaction.message
    own = asker == str(call.user)
    look = (
        await call.public_look() if own and message and not message.flags.ephemeral else call.look
    )
    screen = board_screen(look, page, call.user, call.user_name, None)
    await (call.reply.update if own else call.reply.private)(screen)


@command(farkle, "stats", cost=COSTLY)
async def stats(call: Call, player: discord.User | None = None) -> None:
    await call.reply.private(await _stats(call, call.look, await _find(call, player), shared=False))


@command(farkle, "history")
async def history(call: Call, player: discord.User | None = None) -> None:
    await call.reply.private(
        await _history(call, call.look, await _find(call, player), shared=False)
    )


@route("share-stats", "share-history", cost=COSTLY)
async def share(call: Call, address: Address) -> None:
    player = await call.player_named_by(address.subject)
    draw = _stats if address.action == "share-stats" else _history
    await call.reply.public(await draw(call, await call.public_look(), player, shared=True))


async def _page(call: Call, board: Board, period: Period, number: int = 0) -> boards.Page:
    today = call.services.today()
    return await call.db.read(boards.page, call.server, call.user, board, period, today, number)


async def _find(call: Call, user: discord.User | None) -> Player:
    who = user or call.interaction.user
    if player := await call.db.read(players.find, call.server, who.id):
        return player
    raise Refused("refused-no-games", name=literal(who.display_name))


async def _stats(call: Call, look: Look, player: Player, *, shared: bool) -> Screen:
    async with call.studio.turn(call.server):
        profile = await call.db.read(profiles.profile, call.server, player, call.user)
        if profile is None:
            raise Refused("refused-no-games", name=player)
        return await call.studio.run(
            lambda: stats_screen(look, profile, call.user_name, shared=shared)
        )


async def _history(call: Call, look: Look, player: Player, *, shared: bool) -> Screen:
    games = await call.db.read(profiles.history, player.id)
    if not games:
        raise Refused("refused-no-games", name=player)
    return history_screen(look, player, games, shared=shared)
