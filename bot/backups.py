"""Backups that the host asks for, by command or daily by a setting."""

import glob
import logging
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from bot.errors import HostError
from bot.settings import Settings
from bot.storage import files, schema

log = logging.getLogger(__name__)


class Backup(BaseModel):
    at: float
    path: Path


def check_source(database: Path) -> None:
    """Refuse to back up what could not be restored."""
    with files.explained(database):
        files.require_existing(database)
        with closing(files.connect(database)) as db:
            if not schema.is_ours(db):
                raise HostError(f"{database} is not a farkle-bot database. Check FARKLE_DATABASE.")
            schema.check_whole(db)


@contextmanager
def writing(target: Path, advice: str) -> Iterator[None]:
    """Turn trouble with a backup's place into one line for the host."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise HostError(f"Cannot write {target} ({files.cause(error)}). {advice}") from error


def take(database: Path, target: Path) -> None:
    """Copy the database, and note that for `farkle-bot status`."""
    files.copy(database, target)
    note = Backup(at=time.time(), path=target.absolute())
    with suppress(OSError, ValueError):  # The backup itself is made, which is what matters.
        files.write_whole(_note_file(database), note.model_dump_json())


def latest(database: Path) -> Backup | None:
    try:
        return Backup.model_validate_json(_note_file(database).read_bytes())
    except (OSError, ValueError):
        return None


def take_daily(settings: Settings, now: float) -> Path | None:
    """Make today's backup (by UTC) if it is wanted and missing, and delete the oldest.

    It blocks, so the bot calls it in a thread. It only reads the database, on a connection of its
    own. A failure is logged and deletes no backup, and the next call tries again.
    """
    if not settings.daily_backups:
        return None
    database, folder = settings.database, settings.daily_backup_folder
    today = folder / f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):%Y%m%d}.db"
    pattern = f"{glob.escape(database.stem)}-daily-{'[0-9]' * 8}.db"
    try:
        with writing(today, "Free some space, or set FARKLE_BACKUP_FOLDER to another folder."):
            if today.exists():
                return None
            check_source(database)
            folder.mkdir(parents=True, exist_ok=True)
            for unfinished in folder.glob(f"{pattern}.partial*"):
                unfinished.unlink()
            # Filling the disk would stop every game, if the database is on the same one.
            if shutil.disk_usage(folder).free < files.size(database) + files.LOW_SPACE:
                raise OSError(0, "too little free space")
            take(database, today)
            others = sorted(set(folder.glob(pattern)) - {today}, reverse=True)
            for old in others[settings.daily_backups - 1 :]:
                old.unlink()
    except HostError as error:
        log.error("The daily backup failed: %s", error)
        return None
    log.info("Backed up the database to %s", today)
    return today


def _note_file(database: Path) -> Path:
    return files.beside(database, "last-backup")
