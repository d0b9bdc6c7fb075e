"""Telling Discord which slash commands there are."""

import hashlib
import json
import logging
from typing import TYPE_CHECKING

from bot.storage import meta

if TYPE_CHECKING:
    from bot.client import FarkleBot

log = logging.getLogger(__name__)


async def sync_commands(bot: "FarkleBot") -> None:
    translator = bot.tree.translator
    assert translator
    payload = [
        await c.get_translated_payload(bot.tree, translator) for c in bot.tree.get_commands()
    ]
    text = json.dumps([bot.application_id, payload], sort_keys=True)
    digest = hashlib.sha256(text.encode()).hexdigest()
    if digest != await bot.services.db.read(meta.get, meta.COMMANDS):
        await bot.tree.sync()
        await bot.services.db.write(meta.put, meta.COMMANDS, digest)
        log.info("Synced the slash commands")
