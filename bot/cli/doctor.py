"""`farkle-bot doctor`: check what the bot needs. It changes nothing, and is safe while it runs."""

import argparse
import asyncio
import os
import shutil
from contextlib import closing

import discord

from bot import connection
from bot.cli import version
from bot.client import invite_link
from bot.errors import HostError
from bot.settings import Settings, load_settings
from bot.storage import files, games, schema

LOW_SPACE = 50_000_000


def run(args: argparse.Namespace) -> int:
    print(version())
    settings = load_settings()
    print("ok    Settings")
    healthy = True
    for name, check in (("Database", _check_database), ("Token", _check_token)):
        try:
            print(f"ok    {name}: {check(settings)}")
        except HostError as error:
            print(f"FAIL  {name}: {error}")
            healthy = False
    return 0 if healthy else 1


def _check_database(settings: Settings) -> str:
    path = settings.database
    with files.explained(path):
        folder = next(parent for parent in path.parents if parent.exists())
        if not folder.is_dir():
            raise NotADirectoryError(0, f"{folder} is not a folder")
        if not all(os.access(each, os.W_OK) for each in (folder, path) if each.exists()):
            raise PermissionError(0, "no permission to write")
        if (free := shutil.disk_usage(folder).free) < LOW_SPACE:
            raise OSError(0, f"only {free // 1_000_000} MB free")
        if not path.exists():
            return f"{path} will be created"
        with closing(files.connect(path)) as db:
            found = schema.version(db, path)
            files.check_integrity(db)
            if found < len(schema.scripts()):
                return f"{path} will be backed up and migrated from version {found}"
            tables = games.open_tables(db)
            try:
                for table_id, *_ in tables:
                    games.load(db, table_id)
            except games.Unreadable as error:
                raise HostError(f"{error}. The bot will set it aside and go on.") from error
            return f"{path}, version {found}, open tables: {len(tables)}"


def _check_token(settings: Settings) -> str:
    with connection.explained():
        return asyncio.run(_log_in(settings.token()))


async def _log_in(token: str) -> str:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        assert client.application
        if client.application.interactions_endpoint_url:
            raise HostError(
                "The application has an Interactions Endpoint URL, so no command reaches this bot. "
                "Clear it under General Information in the developer portal."
            )
        return f"logs in as {client.user}; invite it with {invite_link(client.application.id)}"
