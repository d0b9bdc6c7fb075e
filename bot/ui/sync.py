"""Telling Discord which slash commands there are, and where they work."""

import hashlib
import json
import logging
from typing import TYPE_CHECKING

import discord
from discord.app_commands import AppCommandContext, AppInstallationType, Group

from bot import installs, languages
from bot.storage import meta

if TYPE_CHECKING:
    from bot.client import FarkleBot

log = logging.getLogger(__name__)

COMMAND_IDS = "command ids"


async def sync_commands(bot: "FarkleBot") -> None:
    """Offer `/farkle` to users' own accounts too, if the application allows it."""
    assert bot.application
    for_users = installs.allows_user_install(bot.application)
    try:
        await _sync(bot, for_users=for_users)
    except discord.HTTPException as error:
        if not for_users or error.status != 400:
            raise
        log.warning(
            "Discord refused user installs, so /farkle is for servers alone: %s", error.text
        )
        await _sync(bot, for_users=False)
    languages.mention_commands(json.loads(await bot.services.db.read(meta.get, COMMAND_IDS)))


async def _sync(bot: "FarkleBot", *, for_users: bool) -> None:
    tree, db = bot.tree, bot.services.db
    farkle = tree.get_command("farkle")
    assert isinstance(farkle, Group)
    assert tree.translator
    farkle.allowed_installs = AppInstallationType(guild=True, user=for_users)
    farkle.allowed_contexts = AppCommandContext(
        guild=True, dm_channel=True, private_channel=for_users
    )
    payload = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    text = json.dumps([bot.application_id, payload], sort_keys=True)
    digest = hashlib.sha256(text.encode()).hexdigest()
    if digest != await db.read(meta.get, meta.COMMANDS):
        ids = {command.name: command.id for command in await tree.sync()}
        await db.write(meta.put, COMMAND_IDS, json.dumps(ids))
        await db.write(meta.put, meta.COMMANDS, digest)
        log.info("Synced the slash commands")
