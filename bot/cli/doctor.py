"""`farkle-bot doctor`: check what the bot needs. It changes nothing, and is safe while it runs."""

import argparse
import asyncio
import os
import shutil
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import discord

from bot import backups, connection, installs
from bot.cli import version
from bot.errors import HostError
from bot.settings import Settings, load_settings
from bot.storage import files, games, schema


def run(args: argparse.Namespace) -> int:
    print(version())
    settings = load_settings()
    print("ok    Settings")
    healthy = True
    checks = {"Database": _check_database, "Backups": _check_backups, "Token": _check_token}
    for name, check in checks.items():
        try:
            check(settings)
        except HostError as error:
            _say("FAIL", name, error)
            healthy = False
    return 0 if healthy else 1


def _say(verdict: str, name: str, finding: object) -> None:
    print(f"{verdict:<6}{name}: {finding}")


def _check_room(path: Path, folders: Iterable[Path]) -> None:
    """Raise `OSError` unless a path can be written, in the first of some folders that exists."""
    folder = next(each for each in folders if each.exists())
    if not folder.is_dir():
        raise NotADirectoryError(0, f"{folder} is not a folder")
    if not all(os.access(each, os.W_OK) for each in (folder, path) if each.exists()):
        raise PermissionError(0, "no permission to write")
    if (free := shutil.disk_usage(folder).free) < files.LOW_SPACE:
        raise OSError(0, f"only {free // 1_000_000} MB free")


def _check_database(settings: Settings) -> None:
    _say("ok", "Database", _describe_database(settings.database))


def _describe_database(path: Path) -> str:
    with files.explained(path):
        _check_room(path, path.parents)
        if not path.exists():
            return f"{path} will be created"
        with closing(files.connect(path)) as db:
            found = schema.version(db, path)
            schema.check_whole(db)
            if found < len(schema.scripts()):
                return f"{path} will be backed up and migrated from version {found}"
            tables = games.open_tables(db)
            try:
                for table_id, *_ in tables:
                    games.load(db, table_id)
            except games.Unreadable as error:
                raise HostError(f"{error}. The bot will set it aside and go on.") from error
            return f"{path}, version {found}, open tables: {len(tables)}"


def _check_backups(settings: Settings) -> None:
    folder = settings.daily_backup_folder
    if settings.daily_backups:
        with backups.writing(folder, "Set FARKLE_BACKUP_FOLDER to another folder."):
            _check_room(folder, (folder, *folder.parents))
        _say("ok", "Backups", f"daily, the newest {settings.daily_backups} kept in {folder}")
    else:
        verdict = "warn" if settings.backup_folder else "ok"
        _say(verdict, "Backups", "not daily; set FARKLE_DAILY_BACKUPS to the number to keep")


def _check_token(settings: Settings) -> None:
    with connection.explained():
        name, app_info = asyncio.run(_log_in(settings.token()))
    _say("ok", "Token", f"logs in as {name}")
    for warning in installs.warnings(app_info):
        _say("warn", "Install settings", warning)
    print(f"Add it to a server: {installs.invite_link(app_info.id)}")
    if installs.allows_user_install(app_info):
        print(f"Add it to your account: {installs.user_install_link(app_info.id)}")
    else:
        print(f"People cannot add it to their accounts. {installs.HOW_TO_ALLOW_USER_INSTALL}")


async def _log_in(token: str) -> tuple[str, discord.AppInfo]:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        assert client.application
        if client.application.interactions_endpoint_url:
            raise HostError(
                "The application has an Interactions Endpoint URL, so no command reaches this bot. "
                "Clear it under General Information in the developer portal."
            )
        return str(client.user), client.application
