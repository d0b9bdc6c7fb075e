"""Stored ratings. Each rated result holds the rating after it, and each season starts afresh."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.models.ratings import Placing, Rating, rate, rate_by_place, shown
from bot.storage import seasons
from bot.storage.seasons import Season


def latest(db: Connection, player: int) -> Rating:
    """Return a player's rating in the season that is running."""
    (server,) = db.execute("SELECT server FROM players WHERE id = ?", (player,)).fetchone()
    season = seasons.of_finish(db, server)
    return _after(db, player, season, season.last)


def rate_games(db: Connection, season: Season, orders: Sequence[int]) -> None:
    """Rate some games that follow each other in a season, and put the ratings on its board."""
    ratings: dict[int, Rating] = {}
    query = """SELECT day, seat, player, side, place, stayed FROM results JOIN games USING (finish)
               WHERE finish = ? AND rated"""
    for order in orders:
        rows = db.execute(query, (order,)).fetchall()
        seats = {row["seat"]: Placing(*row[2:]) for row in rows}
        if not seats:
            continue
        for player in {placing.player for placing in seats.values()} - ratings.keys():
            ratings[player] = _after(db, player, season, order - 1)
        # Release 1.0 stored no day. Its games keep their ratings, which their results have shown.
        after = (rate if rows[0]["day"] else rate_by_place)(list(seats.values()), ratings)
        db.executemany(
            """UPDATE results SET mu = ?, sigma = ?, rated_games = ?, change = ?
               WHERE finish = ? AND seat = ?""",
            [
                (*after[player], shown(after[player].mu) - shown(ratings[player].mu), order, seat)
                for seat, (player, *_) in seats.items()
            ],
        )
        ratings.update(after)
    later = """SELECT 1 FROM results INDEXED BY ratings_by_player
               WHERE player = ? AND rated AND finish > ? AND finish <= ?"""
    for player, rating in ratings.items():
        # A recount posts each player once, as the board's pages are scattered and slow to write.
        if not db.execute(later, (player, orders[-1], season.last)).fetchone():
            _post(db, player, season, rating)


def repost(db: Connection, player: int, season: Season) -> None:
    """Put a player's last rating in a season on its board, or take them off it."""
    _post(db, player, season, _after(db, player, season, season.last))


def _after(db: Connection, player: int, season: Season, order: int) -> Rating:
    row = db.execute(
        """SELECT mu, sigma, rated_games FROM results INDEXED BY ratings_by_player
           WHERE player = ? AND rated AND finish > ? AND finish <= ? AND mu IS NOT NULL
           ORDER BY finish DESC LIMIT 1""",
        (player, season.after, order),
    ).fetchone()
    return Rating(*row) if row else Rating()


def _post(db: Connection, player: int, season: Season, rating: Rating) -> None:
    line = (player, f"S{season.number}")
    if rating.games:
        db.execute(
            """INSERT OR REPLACE INTO standings SELECT id, 'rating', ?2, server, ?3, ?4
               FROM players WHERE id = ?1 AND user IS NOT NULL""",
            (*line, shown(rating.mu), rating.games),
        )
    else:
        query = "DELETE FROM standings WHERE player = ? AND board = 'rating' AND period = ?"
        db.execute(query, line)
