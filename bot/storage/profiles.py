"""Reading one player's statistics and history."""

from sqlite3 import Connection

from bot.models.people import Player, Seat
from bot.models.ratings import shown
from bot.models.standings import Board, Career, PastGame, Profile
from bot.storage import boards, players
from farkle_core.strategy import Level

CHARTED_GAMES = 100
HISTORY_GAMES = 8


def profile(db: Connection, server: int, player: Player, asker: int) -> Profile | None:
    """Return a player's profile as the user `asker` sees it, or None before their first game."""
    career = db.execute("SELECT * FROM careers WHERE player = ?", (player.id,)).fetchone()
    if career is None or player.user is None:
        return None
    asking = players.find(db, server, asker)
    rivalries = {
        rival: (wins, losses)
        for rival, wins, losses in db.execute(
            f"""SELECT rival, wins, losses FROM rivalries
                WHERE player = ? AND rival IN (?{", ?" * len(Level)})""",
            (player.id, asking and asking.id, *Level),
        )
    }
    rated = db.execute(
        """SELECT mu, change FROM results INDEXED BY ratings_by_player
           WHERE player = ? AND rated ORDER BY finish DESC LIMIT ?""",
        (player.id, CHARTED_GAMES),
    ).fetchall()
    curve = [shown(row["mu"]) for row in reversed(rated)]
    return Profile(
        player,
        Career(*career[1:]),
        boards.own_line(db, server, player.user, Board.RATING, ""),
        [curve[0] - rated[-1]["change"], *curve] if curve else [],
        rivalries.get(asking.id) if asking else None,
        {level: rivalries[level] for level in Level if level in rivalries},
    )


def history(db: Connection, player: int) -> list[PastGame]:
    """Return a player's latest finished games, the newest first."""
    rows = db.execute(
        """SELECT results.*, id, closed_at, rules_name FROM results JOIN games USING (finish)
           WHERE player = ? ORDER BY results.finish DESC LIMIT ?""",
        (player, HISTORY_GAMES),
    ).fetchall()
    return [
        PastGame(
            id=row["id"],
            closed_at=row["closed_at"],
            rules_name=row["rules_name"],
            practice=row["practice"] is not None,
            won=bool(row["won"]),
            stayed=bool(row["stayed"]),
            place=row["place"],
            score=row["score"],
            turns=row["side_turns"],
            change=row["change"],
            rivals=_seats(db, row["finish"], but_side=row["side"]),
        )
        for row in rows
    ]


def latest_results(db: Connection, server: int, limit: int) -> list[tuple[int, list[Seat]]]:
    """Return the ids and seats of the latest games that count in a server."""
    rows = db.execute(
        """SELECT id, finish FROM games WHERE server = ? AND finish AND NOT voided
           ORDER BY closed_at DESC, id DESC LIMIT ?""",
        (server, limit),
    ).fetchall()
    return [(row["id"], _seats(db, row["finish"])) for row in rows]


def _seats(db: Connection, order: int, but_side: int = -1) -> list[Seat]:
    rows = db.execute(
        """SELECT computer, id, user, name FROM results LEFT JOIN players ON id = player
           WHERE finish = ? AND side != ? ORDER BY place, seat""",
        (order, but_side),
    )
    return [
        Seat(computer=Level(row["computer"])) if row["computer"] else Seat(players.from_row(row))
        for row in rows
    ]
