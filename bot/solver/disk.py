"""The disk cache. Everything in it can be rebuilt, so no failure here is an error."""

import contextlib
import hashlib
import logging
import os
import uuid
from pathlib import Path

from bot.solver.packing import pack, unpack
from bot.storage.columns import rules_json
from farkle_core import Rules
from farkle_core.strategy import WinTable

log = logging.getLogger(__name__)

MAX_BYTES = 64 * 2**20
_MAX_ENTRY_BYTES = 2**20
"""More than the largest table, so that a stray huge file is never read whole."""


class DiskCache:
    """One file a table. Those used longest ago are dropped first."""

    def __init__(self, directory: Path, max_bytes: int = MAX_BYTES) -> None:
        self._directory = directory
        self._max_bytes = max_bytes

    def load(self, rules: Rules) -> WinTable | None:
        """Return the table, or None if it is missing, damaged or outdated."""
        path = self._path(rules)
        try:
            with path.open("rb") as file:
                table = unpack(file.read(_MAX_ENTRY_BYTES), rules)
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return table

    def store(self, table: WinTable) -> None:
        path = self._path(table.rules)
        draft = path.with_suffix(f".{uuid.uuid4().hex}.wins")
        try:
            self._directory.mkdir(parents=True, exist_ok=True)
            # No fsync: a file torn by a power cut fails its checksum and is rebuilt.
            draft.write_bytes(pack(table))
            draft.replace(path)
            self._trim()
        except OSError as error:
            log.warning("Could not cache a solved table in %s: %s", self._directory, error)
            with contextlib.suppress(OSError):
                draft.unlink()

    def _path(self, rules: Rules) -> Path:
        name = hashlib.sha256(rules_json(rules).encode()).hexdigest()[:32]
        return self._directory / f"{name}.wins"

    def _trim(self) -> None:
        # Drafts share the suffix, so one left by a crash counts, and is dropped in its turn.
        entries = [(path, path.stat()) for path in self._directory.glob("*.wins")]
        total = 0
        for path, stat in sorted(entries, key=lambda entry: -entry[1].st_mtime_ns):
            total += stat.st_size
            if total > self._max_bytes:
                path.unlink(missing_ok=True)
