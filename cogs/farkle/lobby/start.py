"""Opening a table."""

from dataclasses import replace
from typing import NoReturn

import discord
from discord import app_commands

from bot.errors import Refused
from bot.models.server import Server
from bot.models.subject import Place
from bot.models.table import MAX_TEAMS, Pace, Terms
from bot.storage import games
from bot.storage.saving import ChannelTaken
from bot.tables import lobby
from bot.ui import rule_autocomplete
from bot.ui.context import InteractionContext
from bot.ui.custom_id import CustomId
from bot.ui.feature import Feature
from bot.ui.formatter import plain
from bot.ui.opening import open_table
from bot.ui.routing import route, with_context
from bot.ui.rule_options import chosen_terms
from bot.ui.slash import choices, words
from bot.ui.tables import table_of
from farkle_core.rule_text import parse_value
from farkle_core.strategy import Level

_IN_CHANNEL = ("view_channel", "send_messages")
_IN_THREAD = ("view_channel", "send_messages_in_threads")


class Start(Feature):
    @app_commands.command(description=words("command-start-about"))
    @app_commands.describe(
        rules=words("option-start-rules"),
        target=words("option-start-target"),
        teams=words("option-start-teams"),
        piggyback=words("option-start-piggyback"),
        pace=words("option-start-pace"),
        computer=words("option-start-computer"),
    )
    @app_commands.autocomplete(rules=rule_autocomplete.rule_text)
    @app_commands.choices(pace=choices("pace", Pace), computer=choices("level", Level))
    @with_context()
    async def start(
        self,
        ctx: InteractionContext,
        rules: str | None = None,
        target: app_commands.Range[int, 500, 20_000] | None = None,
        teams: app_commands.Range[int, 2, MAX_TEAMS] | None = None,
        piggyback: bool | None = None,
        pace: str | None = None,
        computer: str | None = None,
    ) -> None:
        server = await ctx.settings()
        terms = chosen_terms(ctx, server, rules)
        chosen = terms.rules
        if target is not None:
            chosen = chosen.but(target=parse_value("target", str(target)))
        if piggyback is not None:
            chosen = chosen.but(piggyback=piggyback)
        terms = replace(terms, rules=chosen, pace=Pace(pace or terms.pace), teams=teams or 0)
        await _open(ctx, server, terms, Level(computer) if computer else None)

    @route("rematch")
    async def rematch(self, ctx: InteractionContext, custom_id: CustomId) -> None:
        old = await table_of(ctx, custom_id)
        teams = (seat.team for seat in old.seats if seat.player and seat.player.user == ctx.user)
        await _open(ctx, await ctx.settings(), old.terms, team=next(teams, None) or 0)


async def _open(
    ctx: InteractionContext,
    server: Server,
    terms: Terms,
    computer: Level | None = None,
    team: int = 0,
) -> None:
    channel = ctx.interaction.channel
    parent = channel if server.threads and isinstance(channel, discord.TextChannel) else None
    _check_place(ctx, server, new_thread=parent is not None)
    if not parent and (running := ctx.tables.open_in(ctx.channel)):
        await _point_to(ctx, running)
    ctx.bot.cooldowns.lobby(ctx.user, await ctx.db.read(games.open_count, ctx.server))

    say, host = ctx.server_language(server), await ctx.player()
    place = Place(ctx.server, ctx.channel, say.code)
    new = lobby.new_table(place, terms, host, ctx.services.new_seed(), team)
    if computer:
        new = lobby.begin(lobby.add_computer(new, ctx.user, computer), ctx.user)
    thread = say("thread-name", name=plain(ctx.user_name)) if parent else None
    try:
        opened = await open_table(ctx.bot, new, thread)
    except ChannelTaken as taken:
        await _point_to(ctx, taken.table_id)
    if parent:
        name = ctx.table_fmt(opened).name(host)
        where = f"<#{opened.place.channel}>"
        await ctx.respond.public(say("thread-opened", name=name, thread=where))
    else:
        await ctx.bot.table_messages.post(ctx.respond, opened)


async def _point_to(ctx: InteractionContext, table_id: int) -> NoReturn:
    raise Refused(
        "refused-channel-taken", link=ctx.bot.table_messages.link(await ctx.tables.get(table_id))
    )


def _check_place(ctx: InteractionContext, server: Server, *, new_thread: bool) -> None:
    """Refuse to start where games are not wanted, or where timers could not redraw the table."""
    bot, channel = ctx.bot, ctx.interaction.channel
    if bot.is_ready() and bot.get_guild(ctx.server) is None:
        raise Refused("refused-not-member")
    thread = channel if isinstance(channel, discord.Thread) else None
    if server.channels and (thread.parent_id if thread else ctx.channel) not in server.channels:
        raise Refused("refused-channel", channels=" ".join(f"<#{id_}>" for id_ in server.channels))
    if thread and thread.locked:
        raise Refused("refused-locked")
    needed = list(_IN_THREAD if thread or new_thread else _IN_CHANNEL)
    if new_thread:
        needed.append("create_public_threads")
    granted = ctx.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = [ctx.say(f"permission-{name}".replace("_", "-")) for name in missing]
        raise Refused("refused-permissions", names=ctx.say.all_of(names))
