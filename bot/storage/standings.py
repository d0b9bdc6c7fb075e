"""Running totals, kept so that no board or profile has to read through games.

Nothing here is written for a person who has been forgotten.
"""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection, Row

from bot.clock import utc_day
from bot.models.ratings import shown
from bot.models.standings import Board
from bot.storage import ratings

TABLES = ("standings", "careers", "rivalries")


def add_game(db: Connection, order: int, only: int | None = None) -> None:
    """Add a finished game to the totals of its players, or of `only` one of them."""
    results = db.execute(
        """SELECT results.*, user, closed_at
           FROM results JOIN games USING (finish) LEFT JOIN players ON players.id = player
           WHERE finish = ? AND practice IS NULL""",
        (order,),
    ).fetchall()
    for result in results:
        if result["user"] is None or only not in (None, result["player"]):
            continue
        day = utc_day(result["closed_at"])
        post(db, result["player"], Board.WINS, day, result["won"])
        if result["usual_turn"]:
            post(db, result["player"], Board.BEST_TURN, day, result["usual_turn"])
        _add_to_career(db, result)
        _add_to_rivalries(db, result, results)


def recount(db: Connection, player: int) -> None:
    """Add up one player's games again from their results."""
    db.execute("DELETE FROM standings WHERE player = ? AND board != ?", (player, Board.DAILY))
    db.execute("DELETE FROM careers WHERE player = ?", (player,))
    db.execute("DELETE FROM rivalries WHERE player = ?", (player,))
    query = "SELECT finish FROM results WHERE player = ? ORDER BY finish"
    for (order,) in db.execute(query, (player,)).fetchall():
        add_game(db, order, only=player)


def post(db: Connection, player: int, board: Board, day: date, score: int) -> None:
    """Enter a score on a board, in each period that its day falls in."""
    total = "max(score, ?4)" if board == Board.BEST_TURN else "score + ?4"
    db.executemany(
        f"""INSERT INTO standings SELECT id, ?2, ?3, server, ?4, 1 FROM players WHERE id = ?1
            ON CONFLICT (player, board, period) DO UPDATE SET score = {total}, games = games + 1""",
        [(player, board, period.key(day), score) for period in board.periods],
    )


def post_rating(db: Connection, player: int) -> None:
    """Put a player's latest rating, if they have one, on the rating board."""
    rating = ratings.latest(db, player)
    if rating.games:
        db.execute(
            """INSERT OR REPLACE INTO standings
               SELECT id, ?, '', server, ?, ? FROM players WHERE id = ? AND user IS NOT NULL""",
            (Board.RATING, shown(rating.mu), rating.games, player),
        )


def _add_to_career(db: Connection, result: Row) -> None:
    db.execute(
        """INSERT INTO careers VALUES (:player, 1, :won, :won, :won, :turns, :points, :best_turn,
                                       :rolls, :farkles, :expected_farkles, :hot_dice)
           ON CONFLICT (player) DO UPDATE SET
               games = games + 1,
               wins = wins + :won,
               streak = (streak + 1) * :won,
               best_streak = max(best_streak, (streak + 1) * :won),
               turns = turns + :turns,
               points = points + :points,
               best_turn = max(best_turn, :best_turn),
               rolls = rolls + :rolls,
               farkles = farkles + :farkles,
               expected_farkles = expected_farkles + :expected_farkles,
               hot_dice = hot_dice + :hot_dice""",
        dict(result),
    )


def _add_to_rivalries(db: Connection, own: Row, results: Sequence[Row]) -> None:
    # Several computers of one level are one rival, placed as the best of them.
    best: dict[int | str, int] = {}
    for other in results:
        if other["side"] != own["side"] and (other["computer"] or other["user"] is not None):
            rival = other["computer"] or other["player"]
            best[rival] = min(other["place"], best.get(rival, other["place"]))
    db.executemany(
        """INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT (player, rival) DO UPDATE SET wins = wins + ?3, losses = losses + ?4""",
        [
            (own["player"], rival, own["place"] < place, own["place"] > place)
            for rival, place in best.items()
        ],
    )
