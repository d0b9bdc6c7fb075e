"""Stored ratings. Each rated result holds the rating after it."""

from itertools import groupby
from sqlite3 import Connection

from bot.models.ratings import Placing, Rating, rate, shown


def latest(db: Connection, player: int, before: int = 2**62) -> Rating:
    """Return a player's rating, or what it was before some place in the order of finishing."""
    row = db.execute(
        """SELECT mu, sigma, rated_games FROM results INDEXED BY ratings_by_player
           WHERE player = ? AND rated AND finish < ? ORDER BY finish DESC LIMIT 1""",
        (player, before),
    ).fetchone()
    return Rating(*row) if row else Rating()


def rate_from(db: Connection, server: int, first: int) -> set[int]:
    """Rate a server's games from one place in the order onward. Returns the players in them."""
    rows = db.execute(
        """SELECT results.finish, seat, player, side, place, stayed
           FROM results CROSS JOIN games ON games.finish = results.finish
           WHERE results.finish >= ? AND rated AND server = ? ORDER BY results.finish, seat""",
        (first, server),
    ).fetchall()
    ratings = {player: latest(db, player, first) for player in {row["player"] for row in rows}}
    updates = []
    for order, game in groupby(rows, key=lambda row: row["finish"]):
        seats = {row["seat"]: Placing(*row[2:]) for row in game}
        after = rate(list(seats.values()), ratings)
        for seat, (player, *_) in seats.items():
            change = shown(after[player].mu) - shown(ratings[player].mu)
            updates.append((*after[player], change, order, seat))
        ratings.update(after)
    db.executemany(
        """UPDATE results SET mu = ?, sigma = ?, rated_games = ?, change = ?
           WHERE finish = ? AND seat = ?""",
        updates,
    )
    return set(ratings)
