"""The days of the daily challenge: their dice, streaks, and who has had an attempt."""

import hmac
from datetime import date
from sqlite3 import Connection

from bot.models.people import Player
from bot.models.run import ONE_DAY
from farkle_core import FairDice


def open_day(db: Connection, server: int, day: date, seed: bytes) -> None:
    """Fix a day's dice, unless they already are."""
    db.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?)", (server, str(day), seed))


def is_spent(db: Connection, server: int, user: int, day: date) -> bool:
    """Tell whether someone had the day's attempt before they were forgotten."""
    query = "SELECT 1 FROM spent_attempts WHERE day = ? AND mark = ?"
    mark = _mark(day_dice(db, server, day), user)
    return db.execute(query, (str(day), mark)).fetchone() is not None


def day_dice(db: Connection, server: int, day: date) -> FairDice | None:
    query = "SELECT seed FROM days WHERE server = ? AND day = ?"
    row = db.execute(query, (server, str(day))).fetchone()
    return FairDice(row["seed"]) if row else None


def latest_days(db: Connection, server: int, limit: int) -> list[date]:
    query = "SELECT day FROM days WHERE server = ? ORDER BY day DESC LIMIT ?"
    return [date.fromisoformat(row["day"]) for row in db.execute(query, (server, limit))]


def streak(db: Connection, player: int, day: date) -> int:
    """Count the days in a row, back from `day`, on which a player finished the challenge."""
    query = "SELECT day FROM attempts WHERE player = ? AND finished AND day <= ? ORDER BY day DESC"
    count = 0
    for (finished,) in db.execute(query, (player, str(day))).fetchall():
        if finished != str(day - count * ONE_DAY):
            break
        count += 1
    return count


def forget(db: Connection, server: int, player: Player, today: date) -> None:
    """Delete a player's attempts, keeping until midnight only that today's is spent."""
    assert player.user is not None
    query = "SELECT 1 FROM attempts WHERE player = ? AND day = ?"
    if db.execute(query, (player.id, str(today))).fetchone():
        mark = _mark(day_dice(db, server, today), player.user)
        db.execute("INSERT OR IGNORE INTO spent_attempts VALUES (?, ?)", (str(today), mark))
    db.execute("DELETE FROM attempts WHERE player = ?", (player.id,))


def drop_old_marks(db: Connection, today: date) -> None:
    db.execute("DELETE FROM spent_attempts WHERE day < ?", (str(today),))


def _mark(dice: FairDice | None, user: int) -> bytes:
    assert dice
    return hmac.digest(dice.seed, f"spent:{user}".encode(), "sha256")
