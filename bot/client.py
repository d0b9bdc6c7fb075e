"""The Discord client. It starts the services and loads the cogs by name."""

import asyncio
import hashlib
import json
import logging
from typing import Any

import discord
from discord.ext import commands

from bot.services import SeedSource, Services, secret_seed
from bot.settings import Settings
from bot.storage import meta

log = logging.getLogger(__name__)

EXTENSIONS = ("cogs.extension",)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)

# The bot has no use for voice, so the library's advice to install it is noise.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


class FarkleBot(commands.AutoShardedBot):
    services: Services

    def __init__(
        self, settings: Settings, new_seed: SeedSource = secret_seed, shard_count: int | None = None
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Neither is privileged. Message events say when a table is buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            allowed_mentions=discord.AllowedMentions.none(),
            shard_count=shard_count,
        )
        # Every redraw comes back as an event, which discord.py would parse for nobody.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda data: None
        self.calls: set[asyncio.Task[Any]] = set()
        """The interactions that are being answered."""
        self._settings = settings
        self._new_seed = new_seed
        self._started = False

    async def setup_hook(self) -> None:
        self.services = await Services.start(
            self._settings, lambda: discord.utils.utcnow().timestamp(), self._new_seed
        )
        self._started = True
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        await self._sync_commands()

    async def on_message(self, message: discord.Message, /) -> None:
        """Skip the search for text commands, as there are none."""

    async def close(self) -> None:
        await self.stop_services()
        # Whoever clicked meanwhile is being told so, which discord.py's close would cut off.
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        await self.finish_calls()
        await super().close()

    async def finish_calls(self) -> None:
        if self.calls:
            await asyncio.wait(self.calls, timeout=3)

    async def stop_services(self) -> None:
        """Let clicks under way be answered, then close the database."""
        if self._started:
            self._started = False
            self.services.clock.hold("shutdown")
            for extension in tuple(self.extensions):
                await self.unload_extension(extension)
            await self.services.close()

    async def _sync_commands(self) -> None:
        translator = self.tree.translator
        assert translator
        payload = [
            await c.get_translated_payload(self.tree, translator) for c in self.tree.get_commands()
        ]
        text = json.dumps([self.application_id, payload], sort_keys=True)
        digest = hashlib.sha256(text.encode()).hexdigest()
        if digest != await self.services.db.read(meta.get, meta.COMMANDS):
            await self.tree.sync()
            await self.services.db.write(meta.put, meta.COMMANDS, digest)
            log.info("Synced the slash commands")
