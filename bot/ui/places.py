"""Whether something can be started where it was asked for."""

import discord

from bot import installs
from bot.errors import Refused
from bot.models.server import Server
from bot.models.subject import Place
from bot.ui.context import InteractionContext


def check_place(
    ctx: InteractionContext, server: Server, place: Place, *, new_thread: bool = False
) -> None:
    """Refuse where games are not wanted, or where timers could not redraw them as they should."""
    interaction, channel = ctx.interaction, ctx.interaction.channel
    if place.direct:
        return
    if place.guest:
        # An admin meant to add the bot, and should know that only its commands came.
        if interaction.is_guild_integration() and not interaction.is_user_integration():
            raise Refused(
                "refused-not-member", link=installs.invite_link(interaction.application_id)
            )
        return
    thread = channel if isinstance(channel, discord.Thread) else None
    if server.channels and (thread.parent_id if thread else ctx.channel) not in server.channels:
        raise Refused("refused-channel", channels=" ".join(f"<#{id_}>" for id_ in server.channels))
    if thread and thread.locked:
        raise Refused("refused-locked")
    if place.private:
        return
    if thread and thread.is_private() and not _can_enter(ctx, thread):
        raise Refused("refused-private-thread", bot=f"<@{ctx.bot.user and ctx.bot.user.id}>")
    granted = interaction.app_permissions
    if missing := [name for name in _needed(channel, new_thread) if not getattr(granted, name)]:
        names = [ctx.say(f"permission-{name}".replace("_", "-")) for name in missing]
        raise Refused("refused-permissions", names=ctx.say.all_of(names))


def _can_enter(ctx: InteractionContext, thread: discord.Thread) -> bool:
    # The gateway tells of a private thread only once the bot is in it.
    known = ctx.bot.get_channel(thread.id)
    joined = isinstance(known, discord.Thread) and known.me is not None
    return joined or ctx.interaction.app_permissions.manage_threads


def _needed(channel: object, new_thread: bool) -> tuple[str, ...]:
    if new_thread:
        return ("view_channel", "send_messages_in_threads", "create_public_threads")
    if isinstance(channel, discord.Thread):
        return ("view_channel", "send_messages_in_threads")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return ("view_channel", "send_messages", "connect")  # Its chat is closed without Connect.
    return ("view_channel", "send_messages")
