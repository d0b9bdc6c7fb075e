"""`farkle-bot restore PATH`: put a backup in the database's place, and keep what was there."""

import argparse
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.errors import HostError
from bot.settings import load_settings
from bot.storage import files, meta, schema

_OUT_OF_REACH = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_BUSY", "SQLITE_PERM")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", help="the backup; it is left as it is")


def run(args: argparse.Namespace) -> int:
    database, backup = load_settings().database, files.typed_path(args.path)
    _check(backup, database)
    with files.claimed(database), files.explained(database):
        real = database.resolve()  # A link keeps pointing at the database.
        incoming = files.beside(database, "incoming")
        try:
            files.copy(backup, incoming)
            _mark(incoming, backup)
            if database.exists():
                print(f"Kept the old database as {_keep(database)}")
            # A log left by the old database would be played into the new one.
            for suffix in ("-wal", "-shm"):
                Path(f"{real}{suffix}").unlink(missing_ok=True)
            incoming.replace(real)
        finally:
            incoming.unlink(missing_ok=True)
    print(f"Restored {database} from {backup}")
    print("Games that were running at the backup will go on unranked.")
    return 0


def _check(backup: Path, database: Path) -> None:
    """Refuse a bad backup, with advice about the backup and not about the database."""
    try:
        _check_path(backup, database)
        with closing(files.connect(backup)) as db:
            if not schema.is_ours(db):
                used = db.execute("SELECT 1 FROM sqlite_master").fetchone()
                what = "another program's database" if used else "empty"
                raise HostError(f"{backup} is {what}. Give the path of a backup.")
            if not schema.version(db, backup):
                raise sqlite3.DatabaseError("it has no version")
            schema.check_whole(db)
    except OSError as error:
        raise HostError(
            f"Cannot read {backup} ({files.cause(error)}). Check the path, and who may read it."
        ) from error
    except files.DAMAGE as error:
        if getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH):
            raise HostError(
                f"Cannot read {backup} ({error}). Copy it to a folder of this user's, "
                "and restore the copy."
            ) from error
        raise _damaged(backup, error) from error


def _damaged(backup: Path, error: Exception) -> HostError:
    return HostError(
        f"{backup} is damaged or is not a database ({' '.join(str(error).split())}). Nothing "
        "was changed. Choose another backup, or unpack this one if it is compressed."
    )


def _check_path(backup: Path, database: Path) -> None:
    if backup.is_dir():
        newest = max(backup.glob("*.db"), key=lambda each: each.lstat().st_mtime, default=None)
        example = f", such as {newest}" if newest else ""
        raise HostError(f"{backup} is a folder. Give the path of one backup{example}.")
    if not backup.is_file():
        raise HostError(f"There is no database at {backup}. Check the backup's path.")
    with suppress(OSError):  # Trouble with the database's own path gets its own advice later.
        if backup.samefile(database):
            raise HostError(f"{backup} is the database itself. Give the path of a backup.")


def _mark(incoming: Path, backup: Path) -> None:
    try:
        with closing(files.connect(incoming)) as db:
            meta.put(db, meta.COMMANDS, "")  # Discord may have newer commands than the backup knew.
            meta.put(db, meta.RESTORED, 1)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY:
            raise
        raise _damaged(backup, error) from error  # The copy is ours to write, so it is the header.


def _keep(database: Path) -> Path:
    try:
        return schema.keep_backup(database, "replaced")
    except sqlite3.OperationalError:
        raise
    except files.DAMAGE:  # Too damaged to copy, which may be why it is being replaced.
        kept = Path(shutil.move(database.resolve(), schema.backup_path(database, "damaged")))
        kept.touch()
        return kept
