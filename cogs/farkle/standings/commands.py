"""Leaderboards, statistics and history."""

import discord
from discord import app_commands

from bot.errors import Refused
from bot.models.people import Player
from bot.models.standings import Board, Page, Period
from bot.models.table import RANKED_TARGET
from bot.storage import boards, players, profiles
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId, require, whole_number
from bot.ui.feature import Feature
from bot.ui.formatter import Formatter, literal
from bot.ui.layout import Card
from bot.ui.routing import route, with_context
from bot.ui.slash import choices, words
from cogs.farkle.standings.board_views import board_view
from cogs.farkle.standings.profile_views import history_view, stats_view

_PAGES = {f"{board}.{period}": (board, period) for board in Board for period in board.periods}


class Standings(Feature):
    @app_commands.command(description=words("command-leaderboard-about"))
    @app_commands.describe(
        by=words("option-leaderboard-by"), period=words("option-leaderboard-period")
    )
    @app_commands.choices(by=choices("board", Board), period=choices("period", Period))
    @with_context()
    async def leaderboard(
        self, ctx: InteractionContext, by: str | None = None, period: str | None = None
    ) -> None:
        fmt = await ctx.public_fmt()
        wanted = Period(period) if period else None
        board = Board(by) if by else next(b for b in Board if wanted is None or wanted in b.periods)
        shown = wanted if wanted in board.periods and wanted else board.periods[0]
        note = fmt.say("board-no-period") if wanted not in (None, shown) else None
        page = await _page(ctx, board, shown)
        if by is None and board == Board.RATING and not page.lines:
            # A server that has played only unranked games still has winners to show.
            wins = await _page(ctx, Board.WINS, shown)
            if wins.lines:
                page, note = wins, fmt.say("board-rating-empty", target=RANKED_TARGET)
        await ctx.respond.public(board_view(fmt, page, ctx.user, ctx.user_name, note))

    @route("previous", "next", "board")
    async def turn_page(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        # A button from release 1.0 has its page number in the revision's place.
        details = [*custom_id.detail.split("."), str(custom_id.revision)]
        require(len(details) >= 4)
        board, period, asker, number, *_ = details
        name = ctx.chosen() if custom_id.action == "board" else f"{board}.{period}"
        require(name in _PAGES)
        page = await _page(ctx, *_PAGES[name], whole_number(number[:9]))
        message = ctx.interaction.message
        own = asker == str(ctx.user)
        fmt = await ctx.public_fmt() if own and message and not message.flags.ephemeral else ctx.fmt
        screen = board_view(fmt, page, ctx.user, ctx.user_name, None)
        await (ctx.respond.update if own else ctx.respond.private)(screen)

    @app_commands.command(description=words("command-stats-about"))
    @app_commands.describe(player=words("option-stats-player"))
    @with_context(cost=COSTLY)
    async def stats(self, ctx: InteractionContext, player: discord.User | None = None) -> None:
        await ctx.respond.private(
            await _stats(ctx, ctx.fmt, await _find(ctx, player), shared=False)
        )

    @app_commands.command(description=words("command-history-about"))
    @app_commands.describe(player=words("option-history-player"))
    @with_context()
    async def history(self, ctx: InteractionContext, player: discord.User | None = None) -> None:
        await ctx.respond.private(
            await _history(ctx, ctx.fmt, await _find(ctx, player), shared=False)
        )

    @route("share-stats", "share-history", cost=COSTLY)
    async def share(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        player = await ctx.player_named_by(custom_id.subject)
        draw = _stats if custom_id.action == "share-stats" else _history
        await ctx.respond.public(await draw(ctx, await ctx.public_fmt(), player, shared=True))


async def _page(ctx: InteractionContext, board: Board, period: Period, number: int = 0) -> Page:
    today = ctx.services.league.today()
    return await ctx.db.read(boards.page, ctx.server, ctx.user, board, period, today, number)


async def _find(ctx: InteractionContext, user: discord.User | None) -> Player:
    who = user or ctx.interaction.user
    if player := await ctx.db.read(players.find, ctx.server, who.id):
        return player
    raise Refused("refused-no-games", name=literal(who.display_name))


async def _stats(ctx: InteractionContext, fmt: Formatter, player: Player, *, shared: bool) -> Card:
    async with ctx.bot.charts.turn(ctx.server):
        profile = await ctx.db.read(profiles.profile, ctx.server, player, ctx.user)
        if profile is None:
            raise Refused("refused-no-games", name=player)
        return await ctx.bot.charts.run(
            lambda: stats_view(fmt, profile, ctx.user_name, shared=shared)
        )


async def _history(
    ctx: InteractionContext, fmt: Formatter, player: Player, *, shared: bool
) -> Card:
    games = await ctx.db.read(profiles.history, player.id)
    if not games:
        raise Refused("refused-no-games", name=player)
    return history_view(fmt, player, games, shared=shared)
