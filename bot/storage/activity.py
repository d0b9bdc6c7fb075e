"""How much the bot is used, over all servers."""

from datetime import UTC, datetime
from sqlite3 import Connection

# A game that is still being played falls in every period.
_PLAYED = "SELECT id FROM games WHERE begun AND (closed_at IS NULL OR closed_at >= :since)"


def open_tables(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games WHERE closed_at IS NULL").fetchone()[0])


def games_since(db: Connection, since: float) -> int:
    return int(db.execute(f"SELECT count(*) FROM ({_PLAYED})", {"since": since}).fetchone()[0])


def players_since(db: Connection, since: float) -> int:
    """Count the people who played a game or a daily challenge, each once in however many places."""
    row = db.execute(
        f"""SELECT count(DISTINCT user) FROM players
            WHERE id IN (SELECT player FROM seats WHERE game IN ({_PLAYED})
                         UNION ALL SELECT player FROM attempts WHERE day > :day)""",
        {"since": since, "day": datetime.fromtimestamp(since, UTC).date().isoformat()},
    ).fetchone()
    return int(row[0])
