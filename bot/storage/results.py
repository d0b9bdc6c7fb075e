"""Each seat's result in a finished game, from which ratings, boards and careers are added up."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.models.results import seat_results
from bot.models.table import Table
from bot.storage import games, ratings, runs, standings
from bot.storage.columns import rules_json
from farkle_core import Step


def finish(db: Connection, game: int) -> int:
    """Count a game that has just finished, and return its place in the order of finishing."""
    order: int = db.execute("SELECT coalesce(max(finish), 0) + 1 FROM games").fetchone()[0]
    db.execute("UPDATE games SET finish = ? WHERE id = ?", (order, game))
    _count(db, game, order)
    return order


def void(db: Connection, server: int, game: int) -> bool:
    """Take one result out of everything, as if the game had not been played."""
    row = db.execute(
        "SELECT finish FROM games WHERE id = ? AND server = ? AND finish AND NOT voided",
        (game, server),
    ).fetchone()
    if row is None:
        return False
    query = "SELECT player FROM results WHERE finish = ? AND player"
    players = [each["player"] for each in db.execute(query, (row["finish"],))]
    db.execute("UPDATE games SET voided = 1 WHERE id = ?", (game,))
    db.execute("DELETE FROM results WHERE finish = ?", (row["finish"],))
    for player in players:
        standings.recount(db, player)
    for player in {*players, *ratings.rate_from(db, server, row["finish"])}:
        standings.post_rating(db, player)
    return True


def reset(db: Connection, server: int) -> None:
    """Void every result in a server so far."""
    its_players = "SELECT id FROM players WHERE server = ?"
    db.execute(
        "DELETE FROM results WHERE finish IN (SELECT finish FROM games WHERE server = ?)", (server,)
    )
    db.execute("UPDATE games SET voided = 1 WHERE server = ? AND finish", (server,))
    db.execute(
        f"UPDATE attempts SET voided = 1 WHERE finished AND player IN ({its_players})", (server,)
    )
    for derived in standings.TABLES:
        db.execute(f"DELETE FROM {derived} WHERE player IN ({its_players})", (server,))


def rebuild(db: Connection) -> tuple[int, list[str]]:
    """Compute everything again from the moves. Returns the games counted and those unreadable."""
    for derived in ("results", *standings.TABLES):
        db.execute(f"DELETE FROM {derived}")
    finished = db.execute(
        "SELECT id, finish FROM games WHERE finish AND NOT voided ORDER BY finish"
    ).fetchall()
    problems = []
    for game, order in finished:
        try:
            _count(db, game, order)
        except games.Unreadable as error:
            problems.append(str(error))
    counted = len(finished) - len(problems)
    return counted, problems + runs.post_all(db)


def result_rows(table: Table, steps: Sequence[Step]) -> list[dict[str, object]]:
    """Return each seat's columns in `results`, apart from the order and the rating."""
    practice = rules_json(table.terms.rules) if table.game and table.game.practice else None
    return [{**figures, "practice": practice} for figures in seat_results(table, steps)]


def add(db: Connection, server: int, order: int, rows: Sequence[dict[str, object]]) -> None:
    """Store the results of the latest game to finish, and add them to everything."""
    names = ", ".join(rows[0])
    db.executemany(
        f"INSERT INTO results (finish, {names}) VALUES (?{', ?' * len(rows[0])})",
        [(order, *row.values()) for row in rows],
    )
    standings.add_game(db, order)
    for player in ratings.rate_from(db, server, order):
        standings.post_rating(db, player)


def _count(db: Connection, game: int, order: int) -> None:
    loaded = games.load_with_steps(db, game)
    assert loaded
    add(db, loaded[0].place.server, order, result_rows(*loaded))
