"""A win table as bytes, both from the worker and on disk: a checksum, then three raw arrays."""

import hashlib

import numpy as np

from bot.storage.columns import rules_json
from farkle_core import Rules
from farkle_core.rules import STEP
from farkle_core.strategy import Chase, WinTable
from farkle_core.strategy.chase import LONGEST

VERSION = 1
"""Raise this when the layout, the scoring or the solver's results change."""

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def pack(table: WinTable) -> bytes:
    arrays = (
        table.chase.catching.astype("<f8"),
        table.chase.reaching.astype("<f8"),
        table.wins.astype("<f4"),
    )
    body = b"".join(array.tobytes() for array in arrays)
    return _checksum(table.rules, body) + body


def unpack(data: bytes, rules: Rules) -> WinTable | None:
    """Return the table, or None if the bytes are damaged, outdated or for other rules."""
    checksum, body = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    if checksum != _checksum(rules, body):
        return None
    catching = np.frombuffer(body, "<f8", (LONGEST + 2) * rules.dice)
    reaching = np.frombuffer(body, "<f8", LONGEST + 1, catching.nbytes)
    wins = np.frombuffer(body, "<f4", offset=catching.nbytes + reaching.nbytes)
    size = rules.target // STEP
    return WinTable(
        rules, wins.reshape(size, size), Chase(catching.reshape(-1, rules.dice), reaching)
    )


def _checksum(rules: Rules, body: bytes) -> bytes:
    return hashlib.sha256(f"{VERSION} {LONGEST} {rules_json(rules)}".encode() + body).digest()
