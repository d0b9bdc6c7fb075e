"""Keeping a race's or a tournament's message in sight, and ending it with its channel."""

from collections.abc import Iterator
from typing import Any

import discord
from discord.ext import commands

from bot.models.contest import Contest, Kind
from bot.ui.contests import manager_of, messages_of
from bot.ui.feature import Feature
from bot.ui.message_updater import MessageUpdater


class ContestEvents(Feature):
    @commands.Cog.listener("on_message")
    async def contest_chatter(self, message: discord.Message) -> None:
        if message.author != self.bot.user:
            for contest, messages in self._contests_in(message.channel.id):
                messages.chatter(contest)

    @commands.Cog.listener("on_raw_message_delete")
    async def contest_deleted(self, event: discord.RawMessageDeleteEvent) -> None:
        for contest, messages in self._contests_in(event.channel_id):
            messages.deleted(contest, {event.message_id})

    @commands.Cog.listener("on_raw_bulk_message_delete")
    async def contest_purged(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for contest, messages in self._contests_in(event.channel_id):
            messages.deleted(contest, event.message_ids)

    @commands.Cog.listener("on_guild_channel_update")
    async def contest_channel_changed(self, _: object, channel: discord.abc.GuildChannel) -> None:
        for contest, messages in self._contests_in(channel.id):
            messages.try_again(contest.id)

    @commands.Cog.listener("on_guild_channel_delete")
    async def contest_channel_gone(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon_contests([contest for contest, _ in self._contests_in(channel.id)])

    @commands.Cog.listener("on_raw_thread_delete")
    async def contest_thread_gone(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon_contests([contest for contest, _ in self._contests_in(event.thread_id)])

    @commands.Cog.listener("on_guild_remove")
    async def contest_server_gone(self, guild: discord.Guild) -> None:
        for kind in Kind:
            await self._abandon_contests(manager_of(self.bot, kind).in_server(guild.id))

    @commands.Cog.listener("on_guild_unavailable")
    async def contest_outage(self, guild: discord.Guild) -> None:
        for race in self.bot.services.races.in_server(guild.id):
            self.bot.race_messages.shut_out(race)

    @commands.Cog.listener("on_guild_available")
    async def contest_outage_over(self, guild: discord.Guild) -> None:
        for kind in Kind:
            for contest in manager_of(self.bot, kind).in_server(guild.id):
                messages_of(self.bot, kind).try_again(contest.id)

    def _contests_in(self, channel: int) -> Iterator[tuple[Contest, MessageUpdater[Any]]]:
        for kind in Kind:
            manager = manager_of(self.bot, kind)
            if contest := manager.peek(manager.open_in(channel) or 0):
                yield contest, messages_of(self.bot, kind)

    async def _abandon_contests(self, contests: list[Contest]) -> None:
        for contest in contests:
            await manager_of(self.bot, contest.kind).abandon(contest.id)
