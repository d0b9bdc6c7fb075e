"""Seasons. Each ends at a place in the order of finishing, so the log alone decides its games."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from bot.errors import Refused
from bot.models.calendar import ONE_DAY
from bot.storage import chores, servers

NO_END = 2**62


class Season(NamedTuple):
    number: int
    after: int
    """The last finish of the season before."""
    last: int


def of_finish(db: Connection, server: int, order: int = NO_END) -> Season:
    """Return the season that a game finished in, or the one that is running."""
    before = db.execute(
        """SELECT number, last_finish FROM seasons WHERE server = ? AND last_finish < ?
           ORDER BY number DESC LIMIT 1""",
        (server, order),
    ).fetchone()
    number, after = before or (0, 0)
    query = "SELECT last_finish FROM seasons WHERE server = ? AND number = ?"
    own = db.execute(query, (server, number + 1)).fetchone()
    return Season(number + 1, after, own[0] if own else NO_END)


def current(db: Connection, server: int) -> int:
    return of_finish(db, server).number


def last_day(db: Connection, server: int, number: int) -> date | None:
    query = "SELECT last_day FROM seasons WHERE server = ? AND number = ?"
    row = db.execute(query, (server, number)).fetchone()
    return date.fromisoformat(row[0]) if row else None


def require_endable(db: Connection, server: int, number: int) -> None:
    chores.require_counted(db, server)
    if number != current(db, server):
        raise Refused("refused-season-over", season=number)
    if not _played(db, server, number):
        raise Refused("refused-season-empty", season=number)


def end(db: Connection, server: int, number: int, today: date) -> None:
    """End a season at an admin's word. The answer posts its podium."""
    require_endable(db, server, number)
    _close(db, server, number, today, posted=True)


def ending(db: Connection, now: float) -> list[int]:
    """Return the servers whose automatic season's time is up."""
    rows = db.execute("SELECT * FROM servers WHERE season_ends IS NOT NULL AND member")
    return [
        row["id"] for row in rows if str(servers.calendar_in(row).day(now)) >= row["season_ends"]
    ]


def turn_if_due(db: Connection, server: int, now: float) -> None:
    """End an automatic season whose time is up. One in which nobody played goes on instead."""
    settings = servers.load(db, server)
    today = settings.calendar.day(now)
    if settings.season_ends is None or today < settings.season_ends:
        return
    if chores.recounting(db, server):  # Until then there is no telling who has played.
        return
    number = current(db, server)
    if _played(db, server, number):
        _close(db, server, number, settings.season_ends - ONE_DAY, posted=False)
    servers.configure(db, server, {"season_ends": settings.season_length.next_start(today)})


def unposted(db: Connection) -> list[tuple[int, int]]:
    """Return the server and number of each season whose podium is still to be posted."""
    query = """SELECT server, number FROM seasons CROSS JOIN servers ON id = server
               WHERE NOT posted AND member"""
    return [tuple(row) for row in db.execute(query)]


def mark_posted(db: Connection, server: int, number: int, *, posted: bool) -> bool:
    """Note whether a podium is posted. Returns False if that was already so."""
    query = "UPDATE seasons SET posted = ?3 WHERE server = ?1 AND number = ?2 AND posted != ?3"
    return bool(db.execute(query, (server, number, posted)).rowcount)


def _played(db: Connection, server: int, number: int) -> bool:
    query = "SELECT 1 FROM standings WHERE server = ? AND board = 'wins' AND period = ?"
    return db.execute(query, (server, f"S{number}")).fetchone() is not None


def _close(db: Connection, server: int, number: int, day: date, *, posted: bool) -> None:
    row = (server, number, _last_finish(db, server), str(day), posted)
    db.execute("INSERT INTO seasons VALUES (?, ?, ?, ?, ?)", row)


def _last_finish(db: Connection, server: int) -> int:
    query = "SELECT max(finish) FROM games WHERE server = ? AND finish IS NOT NULL"
    return db.execute(query, (server,)).fetchone()[0] or 0
