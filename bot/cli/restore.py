"""`farkle-bot restore PATH`: put a backup in the database's place, and keep what was there."""

import argparse
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import HostError
from bot.settings import load_settings
from bot.storage import files, meta, schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, help="the backup; it is left as it is")


def run(args: argparse.Namespace) -> int:
    database, backup = load_settings().database, args.path
    files.require_existing(backup)
    if backup.resolve() == database.resolve():
        raise HostError(f"{backup} is the database itself. Give the path of a backup.")
    with files.explained(backup), closing(files.connect(backup)) as db:
        if not schema.version(db, backup):
            raise HostError(f"{backup} is empty. Give the path of a backup.")
        files.check_integrity(db)

    with files.claimed(database), files.explained(database):
        incoming = database.with_name(f"{database.name}.incoming")
        files.copy(backup, incoming)
        with closing(files.connect(incoming)) as db:
            meta.put(db, meta.COMMANDS, "")  # Discord may have newer commands than the backup knew.
        if database.exists():
            print(f"Kept the old database as {_keep(database)}")
        # A log left by the old database would be played into the new one.
        for suffix in ("-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        incoming.replace(database)
    print(f"Restored {database} from {backup}")
    return 0


def _keep(database: Path) -> Path:
    try:
        return schema.keep_backup(database, "replaced")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:  # Too damaged to copy, which may be why it is being replaced.
        kept = database.replace(schema.backup_path(database, "damaged"))
        kept.touch()
        return kept
