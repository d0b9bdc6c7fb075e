"""Ratings, from openskill's Plackett-Luce model. Each rated result holds the rating after it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from sqlite3 import Connection, Row
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 5
FIRST_RATING = 1000
_POINTS_PER_MU = 20
_MODEL = PlackettLuce()


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0


def shown(mu: float) -> int:
    """Put a rating on the scale that players see.

    It leaves the uncertainty out, so that coming last never raises it.
    """
    return round(FIRST_RATING + _POINTS_PER_MU * (mu - _MODEL.mu))


def provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES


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
        for row, new in _rate(list(game), ratings):
            change = shown(new.mu) - shown(ratings[row["player"]].mu)
            ratings[row["player"]] = new
            updates.append((*new, change, order, row["seat"]))
    db.executemany(
        """UPDATE results SET mu = ?, sigma = ?, rated_games = ?, change = ?
           WHERE finish = ? AND seat = ?""",
        updates,
    )
    return set(ratings)


def _rate(game: Sequence[Row], ratings: dict[int, Rating]) -> list[tuple[Row, Rating]]:
    # Whoever left a team ranks last apart from it.
    by_team = defaultdict(list)
    for row in game:
        by_team[row["side"], row["stayed"]].append(row)
    teams = list(by_team.values())
    size = max(map(len, teams))
    lineups = [_padded([ratings[row["player"]] for row in team], size) for team in teams]
    rated = _MODEL.rate(
        [[_MODEL.rating(each.mu, each.sigma) for each in lineup] for lineup in lineups],
        ranks=[team[0]["place"] for team in teams],
    )
    return [
        (row, Rating(new.mu, new.sigma, ratings[row["player"]].games + 1))
        for team, lineup in zip(teams, rated, strict=True)
        for row, new in zip(team, lineup, strict=False)
    ]


def _padded(team: list[Rating], size: int) -> list[Rating]:
    """Fill a team with its own average: the model adds members up, but size is no edge here."""
    average = Rating(fmean(r.mu for r in team), sqrt(fmean(r.sigma**2 for r in team)))
    return team + [average] * (size - len(team))
