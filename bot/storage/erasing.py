"""Erasing a person, or a server that the bot has left."""

from datetime import date
from sqlite3 import Connection

from bot.clock import DAY
from bot.storage import days, players, standings

SERVER_DAYS = 30
_GAMES_AT_A_TIME = 200


def forget(db: Connection, user: int, today: date) -> list[tuple[int, int]]:
    """Erase a user in every server. Returns each open table that they sit at, with their player.

    Seats and results stay, under a row that names nobody, since other people's games and ratings
    are computed from them.
    """
    seated = []
    for row in db.execute("SELECT * FROM players WHERE user = ?", (user,)).fetchall():
        player = players.from_row(row)
        days.forget(db, row["server"], player, today)
        for derived in standings.TABLES:
            db.execute(f"DELETE FROM {derived} WHERE player = ?", (player.id,))
        db.execute("DELETE FROM rivalries WHERE rival = ?", (player.id,))
        db.execute(
            "UPDATE players SET user = NULL, name = NULL, pings = 0 WHERE id = ?", (player.id,)
        )
        seated += db.execute(
            """SELECT game, player FROM seats JOIN games ON id = game
               WHERE player = ? AND closed_at IS NULL""",
            (player.id,),
        ).fetchall()
    return [tuple(row) for row in seated]


def purge_some(db: Connection, now: float) -> bool:
    """Delete part of a server that the bot left long ago. Returns False when none is left.

    A part at a time, so that moves elsewhere are not kept waiting.
    """
    query = "SELECT id FROM servers WHERE left_at < ? LIMIT 1"
    row = db.execute(query, (now - SERVER_DAYS * DAY,)).fetchone()
    if row is None:
        return False
    deleted = db.execute(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?)",
        (row["id"], _GAMES_AT_A_TIME),
    )
    if not deleted.rowcount:
        db.execute("DELETE FROM servers WHERE id = ?", (row["id"],))
    return True
