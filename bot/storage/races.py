"""Writing what only a race has: its runs."""

import hmac
import json
from sqlite3 import Connection

from bot.errors import Refused
from bot.models.race import Race
from bot.models.table import Status
from bot.storage import accuracy, contests


def update(db: Connection, before: Race, race: Race, now: float) -> Race:
    """Start and end a race's runs as need be, and return it as it would now be read."""
    if race.begun and not before.begun:
        db.executemany(
            "UPDATE entrants SET laps = ? WHERE contest = ? AND seat = ?",
            [(json.dumps(laps), race.id, seat) for seat, laps in race.laps.items()],
        )
    for seat in race.started - before.started:
        _start_run(db, race, seat)
    if race.open or not before.open:
        return race
    db.execute("UPDATE entrants SET mark = NULL WHERE contest = ?", (race.id,))
    db.execute(
        "UPDATE attempts SET finished = 1, finished_at = ? WHERE race = ? AND NOT finished",
        (now, race.id),
    )
    if race.status != Status.FINISHED or race.restored:
        query = "UPDATE attempts SET voided = 1 WHERE race = ? RETURNING id"
        for (run,) in db.execute(query, (race.id,)).fetchall():
            accuracy.void(db, run=run)
    stored = contests.load(
        db, race.id
    )  # A turn may have been saved that the race has not heard of.
    assert isinstance(stored, Race)
    return stored


def _start_run(db: Connection, race: Race, seat: int) -> None:
    player = race.seats[seat].player
    assert player
    mark = hmac.digest(race.dice.seed, f"raced:{player.user}".encode(), "sha256")
    query = "SELECT 1 FROM entrants WHERE contest = ? AND mark = ?"
    if db.execute(query, (race.id, mark)).fetchone():
        raise Refused("refused-race-spent")
    db.execute("UPDATE entrants SET mark = ? WHERE contest = ? AND seat = ?", (mark, race.id, seat))
    db.execute("INSERT INTO attempts (player, race) VALUES (?, ?)", (player.id, race.id))
