"""Opening a table, finding it again, and learning the rules."""

from dataclasses import replace
from typing import NoReturn

import discord
from discord import app_commands

from bot.errors import Refused
from bot.storage import games
from bot.storage.saving import ChannelTaken
from bot.storage.servers import Server
from bot.tables import lobby
from bot.tables.model import MAX_TEAMS, Pace, Place, Table, Terms
from cogs.address import Address
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.handlers import suggestions
from cogs.router import route
from cogs.screens.look import plain
from cogs.screens.rules import how_to_play
from cogs.slash import choices, command, farkle
from farkle_core import Rules
from farkle_core.rule_text import parse_named_rules, parse_value
from farkle_core.strategy import Level

_IN_CHANNEL = ("view_channel", "send_messages")
_IN_THREAD = ("view_channel", "send_messages_in_threads")


@app_commands.autocomplete(rules=suggestions.rule_text)
@app_commands.choices(pace=choices("pace", Pace), computer=choices("level", Level))
@command(farkle, "start")
async def start(
    call: Call,
    rules: str | None = None,
    target: app_commands.Range[int, 500, 20_000] | None = None,
    teams: app_commands.Range[int, 2, MAX_TEAMS] | None = None,
    piggyback: bool | None = None,
    pace: str | None = None,
    computer: str | None = None,
) -> None:
    server = await call.settings()
    name, chosen = named_rules(rules, server)
    if target is not None:
        chosen = chosen.but(target=parse_value("target", str(target)))
    if piggyback is not None:
        chosen = chosen.but(piggyback=piggyback)
    terms = Terms(name, chosen, Pace(pace or server.pace), teams or 0)
    await _open(call, server, terms, Level(computer) if computer else None)


@route("rematch")
async def rematch(call: Call, address: Address) -> None:
    old = await call.table_of(address.subject)
    teams = (seat.team for seat in old.seats if seat.player and seat.player.user == call.user)
    await _open(call, await call.settings(), old.terms, team=next(teams, None) or 0)


@command(farkle, "table")
async def table(call: Call) -> None:
    await call.painter.post(call.reply, await call.table_here())


@app_commands.autocomplete(rules=suggestions.rule_text)
@command(farkle, "rules", cost=COSTLY)
async def show_rules(call: Call, rules: str | None = None) -> None:
    if rules is None and call.tables.open_in(call.channel):
        terms = (await call.table_here()).terms
        await _explain(call, terms.rules_name, terms.rules)
    else:
        await _explain(call, *named_rules(rules, await call.settings()))


@route("help")
async def help_button(call: Call, address: Address) -> None:
    terms = (await call.table_of(address.subject)).terms
    await _explain(call, terms.rules_name, terms.rules)


def named_rules(text: str | None, server: Server) -> tuple[str, Rules]:
    """Read a `rules` option, which defaults to the server's rules."""
    if text is None:
        return server.rules_name, server.rules
    return parse_named_rules(text, server.saved)


async def _explain(call: Call, name: str, rules: Rules) -> None:
    url = call.services.settings.privacy_url
    await call.reply.private(how_to_play(call.look, name, rules, str(url) if url else None))


async def _open(
    call: Call, server: Server, terms: Terms, computer: Level | None = None, team: int = 0
) -> None:
    channel = call.interaction.channel
    parent = channel if server.threads and isinstance(channel, discord.TextChannel) else None
    _check_place(call, server, new_thread=parent is not None)
    if not parent and (running := call.tables.open_in(call.channel)):
        await _point_to(call, running)
    call.desk.flood.lobby(call.user, await call.db.read(games.open_count, call.server))

    say, host = call.server_language(server), await call.player()
    place = Place(call.server, call.channel, say.code)
    if parent:
        name = say("thread-name", name=plain(call.user_name))
        thread = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
        place = replace(place, channel=thread.id)
    new = lobby.new_table(place, terms, host, call.services.new_seed(), team)
    if computer:
        new = lobby.begin(lobby.add_computer(new, call.user, computer), call.user)
    opened = await _store(call, new)
    if parent:
        name = call.desk.pips.look(say).name(host)
        await call.reply.public(say("thread-opened", name=name, thread=f"<#{place.channel}>"))
    else:
        await call.painter.post(call.reply, opened)


async def _store(call: Call, new: Table) -> Table:
    try:
        return await call.tables.open(new)
    except ChannelTaken as taken:
        await _point_to(call, taken.table_id)


async def _point_to(call: Call, table_id: int) -> NoReturn:
    raise Refused("refused-channel-taken", link=call.painter.link(await call.tables.get(table_id)))


def _check_place(call: Call, server: Server, *, new_thread: bool) -> None:
    """Refuse to start where games are not wanted, or where timers could not redraw the table."""
    bot, channel = call.desk.bot, call.interaction.channel
    if bot.is_ready() and bot.get_guild(call.server) is None:
        raise Refused("refused-not-member")
    thread = channel if isinstance(channel, discord.Thread) else None
    if server.channels and (thread.parent_id if thread else call.channel) not in server.channels:
        raise Refused("refused-channel", channels=" ".join(f"<#{id_}>" for id_ in server.channels))
    if thread and thread.locked:
        raise Refused("refused-locked")
    needed = list(_IN_THREAD if thread or new_thread else _IN_CHANNEL)
    if new_thread:
        needed.append("create_public_threads")
    granted = call.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = [call.say(f"permission-{name}".replace("_", "-")) for name in missing]
        raise Refused("refused-permissions", names=call.say.all_of(names))
