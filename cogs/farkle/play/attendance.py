"""Coming and going: joining late, stepping away, leaving, removing and stopping."""

import discord
from discord import app_commands

from bot.errors import Refused
from bot.manager import Change
from bot.models.table import Status, Table
from bot.tables import attendance, lobby
from bot.ui.context import InteractionContext
from bot.ui.custom_id import CustomId
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.pings import only
from bot.ui.routing import route, with_context
from bot.ui.slash import words
from bot.ui.tables import click, table_here, table_of
from bot.ui.views.notices import notice_view
from cogs.farkle.play.views import join_request_view


class Attendance(Feature):
    @app_commands.command(description=words("command-join-about"))
    @with_context()
    async def join(self, ctx: InteractionContext) -> None:
        table, player = await table_here(ctx), await ctx.player()
        if table.status == Status.LOBBY:
            await ctx.tables.change(table.id, lambda now: lobby.join(now, player))
            await ctx.tell("done-joined", link=ctx.bot.table_messages.link(table))
            return
        attendance.admit(table, player)  # Only to refuse now what the host could not grant.
        host = table.host_seat().player
        assert host
        fmt = ctx.table_fmt(table)
        request = join_request_view(fmt, table, player, host.user or 0)
        await ctx.respond.public(request, allowed_mentions=only(host.user or 0))

    @route("admit", "decline")
    async def answer_join_request(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table = await table_of(ctx, custom_id)
        player = await ctx.player_named_by(custom_id.number())

        def admit(now: Table) -> Table:
            attendance.require_doorkeeper(now, ctx.user)
            return attendance.admit(now, player) if custom_id.action == "admit" else now

        await ctx.tables.change(table.id, admit)
        fmt = ctx.table_fmt(table)
        key = "join-request-admitted" if custom_id.action == "admit" else "join-request-declined"
        await ctx.respond.update(notice_view(fmt.say(key, name=fmt.name(player))))

    @app_commands.command(description=words("command-leave-about"))
    @with_context()
    async def leave(self, ctx: InteractionContext) -> None:
        await _change_here(ctx, lambda table: attendance.leave(table, ctx.user))
        await ctx.tell("done-left")

    @app_commands.command(description=words("command-away-about"))
    @with_context()
    async def away(self, ctx: InteractionContext) -> None:
        await _change_here(ctx, lambda table: attendance.step_away(table, ctx.user))
        await ctx.tell("done-away", rounds=attendance.ROUNDS_AWAY)

    @route("back", cost=0)
    async def back(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await click(ctx, custom_id, lambda t: attendance.come_back(t, ctx.user), any_revision=True)

    @app_commands.command(description=words("command-remove-about"))
    @app_commands.describe(player=words("option-remove-player"))
    @with_context()
    async def remove(self, ctx: InteractionContext, player: discord.User) -> None:

        def take_out(table: Table) -> Table:
            if not ctx.moderator and table.status == Status.LOBBY:
                lobby.require_host(table, ctx.user)
            elif not ctx.moderator:
                raise Refused("refused-not-moderator")
            if (seat := table.seat_of(player.id)) is None or not table.open:
                raise Refused("refused-not-seated")
            return attendance.remove(table, seat)

        table = await _change_here(ctx, take_out)
        say = ctx.table_fmt(table).say
        names = {"name": literal(player.display_name), "by": literal(ctx.user_name)}
        await ctx.respond.public(say("done-removed", **names))

    @app_commands.command(description=words("command-stop-about"))
    @with_context()
    async def stop(self, ctx: InteractionContext) -> None:
        await table_here(ctx)
        player = await ctx.player()
        table = await _change_here(
            ctx, lambda t: attendance.stop(t, player, moderator=ctx.moderator)
        )
        if table.open:
            await ctx.tell("done-voted", link=ctx.bot.table_messages.link(table))
        else:
            await ctx.tell("done-stopped" if table.status == Status.STOPPED else "done-conceded")

    @route("stop")
    async def agree_to_stop(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        player = await ctx.player()
        await click(ctx, custom_id, lambda table: attendance.stop(table, player), any_revision=True)

    @route("play-on")
    async def play_on(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await click(
            ctx, custom_id, lambda table: attendance.play_on(table, ctx.user), any_revision=True
        )


async def _change_here(ctx: InteractionContext, change: Change[Table]) -> Table:
    return await ctx.tables.change((await table_here(ctx)).id, change)
