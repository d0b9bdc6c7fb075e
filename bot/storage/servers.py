"""Each server's settings and saved rules, and whether the bot is still in it."""

import json
from collections.abc import Mapping, Set
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from bot.models.server import Server
from bot.models.table import Pace
from bot.storage.columns import from_rules_json, rules_json
from farkle_core import PRESETS
from farkle_core.rules import DEFAULT_PRESET


def load(db: Connection, server: int) -> Server:
    row = db.execute("SELECT * FROM servers WHERE id = ?", (server,)).fetchone()
    if row is None:
        return Server()
    saved = db.execute("SELECT * FROM saved_rules WHERE server = ? ORDER BY name", (server,))
    return Server(
        rules_name=row["rules_name"] or DEFAULT_PRESET,
        rules=from_rules_json(row["rules"]) if row["rules"] else PRESETS[DEFAULT_PRESET],
        pace=Pace(row["pace"] or Pace.NORMAL),
        language=row["language"],
        threads=bool(row["threads"]),
        channels=tuple(json.loads(row["channels"])),
        saved={each["name"]: from_rules_json(each["rules"]) for each in saved},
    )


def configure(db: Connection, server: int, changes: Mapping[str, Any]) -> Server:
    """Change some fields of a server's settings, and return them all."""
    db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
    new = replace(load(db, server), **changes)
    rules, channels = rules_json(new.rules), json.dumps(new.channels)
    db.execute(
        """UPDATE servers SET rules_name = ?, rules = ?, pace = ?, language = ?, threads = ?,
           channels = ? WHERE id = ?""",
        (new.rules_name, rules, new.pace, new.language, new.threads, channels, server),
    )
    return new


def mark_left(db: Connection, server: int, now: float | None) -> list[int]:
    """Note when the bot left a server, or with None that it is back. Returns its open tables."""
    db.execute("UPDATE servers SET left_at = ? WHERE id = ?", (now, server))
    rows = db.execute("SELECT id FROM games WHERE server = ? AND closed_at IS NULL", (server,))
    return [row["id"] for row in rows]


def reconcile(db: Connection, present: Set[int], now: float) -> list[int]:
    """Catch up on servers joined and left while offline. Returns the tables stranded."""
    stranded = []
    for server, left_at in db.execute("SELECT id, left_at FROM servers").fetchall():
        if server in present and left_at is not None:
            mark_left(db, server, None)
        elif server not in present:
            stranded += mark_left(db, server, left_at or now)
    return stranded
