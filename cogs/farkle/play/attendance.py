"""Coming and going: joining late, stepping away, leaving, removing and stopping.

Each has a command and a button, since friends who have not added the app have no commands.
"""

import discord
from discord import app_commands

from bot.errors import Refused
from bot.models.table import Status, Table
from bot.storage import players
from bot.tables import attendance, latecomers, lobby, nudging, stopping
from bot.tables.turns import label, own_seat
from bot.ui.context import InteractionContext
from bot.ui.custom_id import CustomId
from bot.ui.feature import Feature
from bot.ui.formatter import literal
from bot.ui.pings import only
from bot.ui.routing import route, with_context
from bot.ui.slash import words
from bot.ui.tables import click, table_here, table_of
from bot.ui.views.notices import notice_view, question_view
from cogs.farkle.play.side_views import join_request_view


class Attendance(Feature):
    @app_commands.command(description=words("command-join-about"))
    @with_context()
    async def join(self, ctx: InteractionContext) -> None:
        await _join(ctx, await table_here(ctx, own_too=False))

    @route("ask-to-join")
    async def ask_to_join(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await _join(ctx, await table_of(ctx, custom_id))

    @route("admit", "decline")
    async def answer_join_request(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table, admit = await table_of(ctx, custom_id), custom_id.action == "admit"
        player, fmt = await ctx.player_named_by(custom_id.number()), ctx.table_fmt(table)
        key = "join-request-lapsed"
        if table.open:
            key = "join-request-admitted" if admit else "join-request-declined"
            await ctx.tables.change(
                table.id, lambda now: latecomers.answer(now, ctx.user, player, admit=admit)
            )
        await ctx.respond.update(notice_view(fmt.say(key, name=fmt.name(player))))

    @app_commands.command(description=words("command-leave-about"))
    @with_context()
    async def leave(self, ctx: InteractionContext) -> None:
        table = await table_here(ctx)
        await ctx.tables.change(table.id, lambda now: attendance.leave(now, ctx.user))
        await ctx.tell("done-left")

    @route("ask-to-leave")
    async def ask_to_leave(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table, say = await table_of(ctx, custom_id), ctx.say
        own_seat(table, ctx.user)
        question = say("ask-leave-practice" if table.game and table.game.practice else "ask-leave")
        sure = CustomId.on(table, "forfeit")
        await ctx.respond.update(question_view(ctx.fmt, question, say("button-leave"), sure))

    @route("forfeit")
    async def forfeit(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table = await table_of(ctx, custom_id)
        await ctx.tables.change(table.id, lambda now: attendance.leave(now, ctx.user))
        await ctx.conclude("done-left")

    @app_commands.command(description=words("command-away-about"))
    @with_context()
    async def away(self, ctx: InteractionContext) -> None:
        await _step_away(ctx, await table_here(ctx))

    @route("away")
    async def press_away(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await _step_away(ctx, await table_of(ctx, custom_id))

    @route("back", cost=0)
    async def back(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await click(ctx, custom_id, lambda t: attendance.come_back(t, ctx.user), any_revision=True)

    @route("nudge")
    async def nudge(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        table, now = await table_of(ctx, custom_id), ctx.services.clock.now()
        if table.revision != custom_id.revision:  # Whoever they meant has moved since.
            await click(ctx, custom_id, lambda unchanged: unchanged)
            return
        table = await ctx.tables.note(table.id, lambda t: nudging.nudge(t, ctx.user, now))
        users = await ctx.db.read(players.to_ping, [table.up.player if table.up else None])
        if not users:
            raise Refused("refused-no-pings", name=table.up)
        link, say = ctx.bot.table_messages.link(table), ctx.table_fmt(table).say
        nudge = say("nudge", name=literal(ctx.user_name), mention=f"<@{users[0]}>", link=link)
        await ctx.respond.public(nudge, allowed_mentions=only(*users))

    @app_commands.command(description=words("command-remove-about"))
    @app_commands.describe(player=words("option-remove-player"))
    @with_context()
    async def remove(self, ctx: InteractionContext, player: discord.User) -> None:
        table = await ctx.tables.change(
            (await table_here(ctx, own_too=False)).id,
            lambda now: attendance.remove_user(
                now, player.id, by=ctx.user, moderator=ctx.moderator
            ),
        )
        say = ctx.table_fmt(table).say
        names = {"name": literal(player.display_name), "by": literal(ctx.user_name)}
        await ctx.respond.public(say("done-removed", **names))

    @app_commands.command(description=words("command-stop-about"))
    @with_context()
    async def stop(self, ctx: InteractionContext) -> None:
        # A moderator means the table that everybody sees, even with a private game of their own.
        public = ctx.moderator and ctx.tables.open_in(ctx.channel)
        await _stop(ctx, await table_here(ctx, own_too=not public), warned=False)

    @route("ask-to-stop", "stop-anyway")
    async def press_stop(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await _stop(ctx, await table_of(ctx, custom_id), warned=custom_id.action == "stop-anyway")

    @route("stop")
    async def agree_to_stop(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        player = await ctx.player()
        await click(ctx, custom_id, lambda table: stopping.stop(table, player), any_revision=True)

    @route("play-on")
    async def play_on(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        await click(ctx, custom_id, lambda t: stopping.play_on(t, ctx.user), any_revision=True)


async def _join(ctx: InteractionContext, table: Table) -> None:
    player = await ctx.player()
    if table.status == Status.LOBBY:
        await ctx.tables.change(table.id, lambda now: lobby.join(now, player))
        await ctx.tell("done-joined", link=ctx.bot.table_messages.link(table))
        return
    table = await ctx.tables.note(table.id, lambda now: latecomers.ask(now, player))
    host = table.host_seat().player
    assert host
    request = join_request_view(ctx.table_fmt(table), table, player, host.user or 0)
    try:
        message = await ctx.respond.public(request, allowed_mentions=only(host.user or 0))
    except Exception:
        await ctx.tables.note(table.id, lambda now: latecomers.withdraw(now, player))
        raise
    await ctx.tables.note(table.id, lambda now: latecomers.posted(now, player, message))


async def _step_away(ctx: InteractionContext, table: Table) -> None:
    table = await ctx.tables.change(table.id, lambda now: attendance.step_away(now, ctx.user))
    if table.solo:
        await ctx.conclude("done-parked")
        return
    key = "done-away" if table.clocked else "done-away-unclocked"
    wait = ctx.say(f"time-forfeit-{table.terms.pace}")
    await ctx.conclude(key, button=label(table, "button-back"), wait=wait)


async def _stop(ctx: InteractionContext, table: Table, *, warned: bool) -> None:
    if table.against_computers and table.seat_of(ctx.user) is not None and not warned:
        say, sure = ctx.say, CustomId.on(table, "stop-anyway")
        question = f"{say('ask-stop')} {say('stop-is-a-loss')}"
        await ctx.respond.private(question_view(ctx.fmt, question, say("button-ask-to-stop"), sure))
        return
    player = await ctx.player()
    table = await ctx.tables.change(
        table.id, lambda now: stopping.stop(now, player, moderator=ctx.moderator)
    )
    if table.open:
        await ctx.conclude("done-voted", link=ctx.bot.table_messages.link(table))
    else:
        await ctx.conclude("done-stopped")
