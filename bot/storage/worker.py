"""A connection that runs a whole function on its own thread."""

import sqlite3
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from bot.errors import StorageFailed
from bot.storage import files

T = TypeVar("T")


class Worker:
    """aiosqlite changes threads for every statement, and a move takes five. Calling a function
    from SQL runs all of them, and the replay that goes with a read, in one trip off the loop.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._jobs: deque[Callable[[sqlite3.Connection], None]] = deque()
        self._connection = aiosqlite.Connection(self._connect, iter_chunk_size=64)

    async def open(self) -> Self:
        await self._connection
        return self

    async def close(self) -> None:
        await self._connection.close()

    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        results: list[T] = []
        errors: list[Exception] = []

        def attempt(db: sqlite3.Connection) -> None:
            try:
                results.append(job(db))
            except Exception as error:  # SQLite would report only that the function failed.
                errors.append(error)

        self._jobs.append(attempt)
        try:
            await self._connection.execute_fetchall("SELECT run_next_job()")
            if errors:
                raise errors.pop()
        except sqlite3.DatabaseError as error:
            if attempt in self._jobs:  # The statement itself failed.
                self._jobs.remove(attempt)
            raise StorageFailed(str(error)) from error
        return results.pop()

    def _connect(self) -> sqlite3.Connection:
        db = files.connect(self._path)
        db.create_function("run_next_job", 0, lambda: self._jobs.popleft()(db))
        return db
