"""The database as a file: opening it, claiming it for one process, and copying it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import HostError

APPLICATION_ID = 0x46524B4C  # "FRKL"
BUSY_SECONDS = 4


def connect(path: Path) -> sqlite3.Connection:
    """Open a database for work. Transactions are begun by hand."""
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    db.row_factory = sqlite3.Row
    try:
        for setting in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            db.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection, begin: str = "BEGIN IMMEDIATE") -> Iterator[None]:
    db.execute(begin)
    with db:  # This commits, or rolls back on an error.
        yield


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn trouble with a database file into one line for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise HostError(
            f"Cannot use {path} ({cause}). Make sure that it is a file in a folder that this user "
            "can write to, with free space, or set FARKLE_DATABASE to another path."
        ) from error
    except sqlite3.DatabaseError as error:
        raise HostError(
            f"{path} is damaged or is not a database ({error}). Restore a backup with "
            "`farkle-bot restore`, or set FARKLE_DATABASE to another path."
        ) from error


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Be the only process that runs games from a database."""
    # SQLite's own locks work on every platform, and end with the process however it dies.
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise IsADirectoryError(0, "it is a folder")
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
    with closing(lock):
        with explained(path):
            try:
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise HostError(
                    f"Another farkle-bot is already using {path}. Stop it first, or set "
                    "FARKLE_DATABASE to another path."
                ) from error
        yield


def require_existing(path: Path) -> None:
    if not path.is_file():
        raise HostError(f"There is no database at {path}. Check the path, or FARKLE_DATABASE.")


def create_private(path: Path) -> None:
    """Make an empty file that only its owner can read, since a database holds secret seeds."""
    os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def copy(source: Path, target: Path) -> None:
    """Copy a database, even one in use, as one consistent file that appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    create_private(partial)
    try:
        with closing(connect(source)) as original, closing(connect(partial)) as duplicate:
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def check_integrity(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
