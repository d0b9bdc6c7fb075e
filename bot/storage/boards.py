"""Reading leaderboards."""

from datetime import date
from sqlite3 import Connection, Row

from bot.models.standings import Board, Line, Page, Period

PAGE_SIZE = 10

_BOARD = "standings.server = :server AND board = :board AND period = :period"
_LINES = f"""
    SELECT standings.*, name,
           (SELECT score FROM standings AS turn
            WHERE turn.player = standings.player AND turn.board = 'best-turn'
              AND turn.period = standings.period) AS best_turn
    FROM players CROSS JOIN standings ON players.id = player
    WHERE {_BOARD}
"""


def page(
    db: Connection, server: int, user: int, board: Board, period: Period, day: date, number: int = 0
) -> Page:
    """Return one page of a board, with the line of the user who asks."""
    where = {"server": server, "board": board, "period": period.key(day), "user": user}
    rows = db.execute(
        # Skipping in the index alone keeps the last page nearly as quick as the first.
        f"""{_LINES} AND players.id IN (SELECT player FROM standings WHERE {_BOARD}
                                    ORDER BY score DESC, player LIMIT {PAGE_SIZE + 1} OFFSET :skip)
            ORDER BY score DESC, player""",
        {**where, "skip": number * PAGE_SIZE},
    ).fetchall()
    if number and not rows:  # The board has shrunk since its button was drawn.
        return page(db, server, user, board, period, day)

    lines: list[Line] = []
    for position, row in enumerate(rows[:PAGE_SIZE], number * PAGE_SIZE + 1):
        if not lines:
            position = _rank(db, row)
        elif lines[-1].score == row["score"]:
            position = lines[-1].rank
        lines.append(_line(row, position))
    own = own_line(db, server, user, board, period.key(day))
    return Page(board, period, number, lines, len(rows) > PAGE_SIZE, own)


def own_line(db: Connection, server: int, user: int, board: Board, period: str) -> Line | None:
    row = db.execute(
        f"{_LINES} AND players.server = :server AND user = :user",
        {"server": server, "board": board, "period": period, "user": user},
    ).fetchone()
    return _line(row, _rank(db, row)) if row else None


def _rank(db: Connection, row: Row) -> int:
    (ahead,) = db.execute(
        """SELECT count(*) FROM standings
           WHERE server = ? AND board = ? AND period = ? AND score > ?""",
        (row["server"], row["board"], row["period"], row["score"]),
    ).fetchone()
    return int(ahead) + 1


def _line(row: Row, rank: int) -> Line:
    return Line(rank, row["player"], row["name"], row["score"], row["games"], row["best_turn"] or 0)
