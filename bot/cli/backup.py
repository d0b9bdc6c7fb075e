"""`farkle-bot backup PATH`: copy the database, whether or not the bot is running."""

import argparse
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import HostError
from bot.settings import load_settings
from bot.storage import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, help="a new file, or a folder to put a dated file in")


def run(args: argparse.Namespace) -> int:
    database = load_settings().database
    files.require_existing(database)
    with files.explained(database), closing(files.connect(database)) as db:
        files.check_integrity(db)
    target: Path = args.path
    try:
        if target.is_dir():
            target /= f"farkle-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        if target.exists():
            raise HostError(f"{target} already exists. Choose a new name, or give a folder.")
        files.copy(database, target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise HostError(f"Cannot write {target} ({cause}). Choose another path.") from error
    print(f"Backed up {database} to {target}")
    return 0
