"""The days of the daily challenge: their dice, streaks and results, and who has had an attempt."""

import hmac
from collections.abc import Callable
from datetime import date
from sqlite3 import Connection

from bot.models.calendar import ONE_DAY
from bot.models.standings import Board, DayResult
from bot.storage import boards, servers
from bot.storage.chores import Kind
from farkle_core import FairDice

POSTED_LINES = 40
"""With the longest names, about as many as one message holds."""


def open_day(db: Connection, server: int, day: date, seed: bytes) -> None:
    """Fix a day's dice, unless they already are."""
    db.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?)", (server, str(day), seed))


def day_dice(db: Connection, server: int, day: date) -> FairDice | None:
    query = "SELECT seed FROM days WHERE server = ? AND day = ?"
    row = db.execute(query, (server, str(day))).fetchone()
    return FairDice(row["seed"]) if row else None


def latest_days(db: Connection, server: int, limit: int) -> list[date]:
    query = "SELECT day FROM days WHERE server = ? ORDER BY day DESC LIMIT ?"
    return [date.fromisoformat(row["day"]) for row in db.execute(query, (server, limit))]


def move_zone(db: Connection, server: int, zone: str, now: float) -> None:
    """Change a server's time zone, and excuse from streaks the days that this cuts short."""
    calendar = servers.calendar(db, server).moved_to(zone, now)
    servers.configure(db, server, {"calendar": calendar})
    query = "DELETE FROM short_days WHERE server = ? AND day > ?"
    db.execute(query, (server, str(calendar.held_day)))
    short = [(server, str(day)) for day in calendar.short_days()]
    db.executemany("INSERT INTO short_days VALUES (?, ?)", short)


def counts(db: Connection, server: int, attempt: int) -> bool:
    """Tell whether a finished attempt has outlived every reset, one that is under way included."""
    row = db.execute(
        """SELECT 1 FROM attempts WHERE id = ? AND NOT voided AND NOT EXISTS
           (SELECT 1 FROM chores WHERE server = ? AND kind = ?
                                   AND asked_at >= coalesce(finished_at, 0))""",
        (attempt, server, Kind.RESET_PLAYERS),
    )
    return row.fetchone() is not None


def streak(db: Connection, server: int, player: int, day: date) -> int:
    """Count the days in a row, back from `day`, on which a player finished the challenge."""
    query = "SELECT 1 FROM attempts WHERE player = ? AND day = ? AND finished AND NOT voided"
    return _in_a_row(db, server, day, lambda each: db.execute(query, (player, each)).fetchone())


def result(db: Connection, server: int, day: date) -> DayResult | None:
    """Return how a day went, or None if nobody finished."""
    lines = boards.lines(db, server, Board.DAILY, str(day), POSTED_LINES)
    if not lines:
        return None
    (unfinished,) = db.execute(
        """SELECT count(*) FROM players CROSS JOIN attempts ON player = players.id
           WHERE server = ? AND day = ? AND NOT finished AND NOT hidden""",
        (server, str(day)),
    ).fetchone()
    query = "SELECT 1 FROM standings WHERE server = ? AND board = 'daily' AND period = ?"
    days = _in_a_row(db, server, day, lambda each: db.execute(query, (server, each)).fetchone())
    return DayResult(day, lines, boards.size(db, server, Board.DAILY, str(day)), unfinished, days)


def unposted(db: Connection, now: float) -> list[tuple[int, date]]:
    """Return the servers that want yesterday's results and have not had them, with that day."""
    rows = db.execute("SELECT * FROM servers WHERE results_channel AND member").fetchall()
    days = ((row, servers.calendar_in(row).day(now) - ONE_DAY) for row in rows)
    return [(row["id"], day) for row, day in days if (row["results_posted"] or "") < str(day)]


def is_posted(db: Connection, server: int, day: date) -> bool:
    query = "SELECT 1 FROM servers WHERE id = ? AND results_posted >= ?"
    return db.execute(query, (server, str(day))).fetchone() is not None


def mark_posted(db: Connection, server: int, day: date) -> None:
    if not is_posted(db, server, day):
        db.execute("UPDATE servers SET results_posted = ? WHERE id = ?", (str(day), server))


def is_spent(db: Connection, server: int, user: int, day: date) -> bool:
    """Tell whether someone had the day's attempt before they were forgotten."""
    query = "SELECT 1 FROM spent_attempts WHERE day = ? AND mark = ?"
    mark = _mark(day_dice(db, server, day), user)
    return db.execute(query, (str(day), mark)).fetchone() is not None


def keep_spent(db: Connection, server: int, player: int, user: int, today: date) -> None:
    """Keep until midnight that someone who is being forgotten has had today's attempt."""
    query = "SELECT 1 FROM attempts WHERE player = ? AND day = ?"
    if db.execute(query, (player, str(today))).fetchone():
        row = (str(today), _mark(day_dice(db, server, today), user), server)
        db.execute("INSERT OR IGNORE INTO spent_attempts VALUES (?, ?, ?)", row)


def drop_old_marks(db: Connection, now: float) -> None:
    for (server,) in db.execute("SELECT DISTINCT server FROM spent_attempts").fetchall():
        today = servers.calendar(db, server).day(now)
        db.execute("DELETE FROM spent_attempts WHERE server IS ? AND day < ?", (server, str(today)))


def _in_a_row(db: Connection, server: int, day: date, played: Callable[[str], object]) -> int:
    excused = {
        row[0] for row in db.execute("SELECT day FROM short_days WHERE server = ?", (server,))
    }
    count = 0
    while (counted := bool(played(str(day)))) or str(day) in excused:
        count, day = count + counted, day - ONE_DAY
    return count


def _mark(dice: FairDice | None, user: int) -> bytes:
    assert dice
    return hmac.digest(dice.seed, f"spent:{user}".encode(), "sha256")
