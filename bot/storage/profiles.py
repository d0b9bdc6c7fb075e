"""Reading one player's statistics and history."""

from sqlite3 import Connection, Row

from bot.models.people import Player
from bot.models.ratings import shown
from bot.models.standings import Board, Career, PastGame, Profile
from bot.storage import accuracy, boards, chores, headlines, players, seasons
from bot.storage.columns import from_rules_json
from farkle_core.strategy import Level

CHARTED_GAMES = 100
HISTORY_GAMES = 8


def profile(db: Connection, server: int, player: Player, asker: int) -> Profile | None:
    """Return a player's profile as the user `asker` sees it, or None if it would be empty."""
    chores.require_counted(db, server)
    career = db.execute("SELECT * FROM careers WHERE player = ?", (player.id,)).fetchone()
    (practice,) = db.execute(
        """SELECT count(*) FROM results INDEXED BY practice_bests
           WHERE player = ? AND practice IS NOT NULL AND won""",
        (player.id,),
    ).fetchone()
    all_time = db.execute(
        f"""SELECT board, score, games FROM standings
            WHERE player = ? AND board IN ({", ".join("?" * len(Board))}) AND period = ''""",
        (player.id, *Board),
    )
    totals = {Board(board): (score, games) for board, score, games in all_time}
    if player.user is None or not (career or practice or totals):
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
    season = seasons.of_finish(db, server)
    return Profile(
        player,
        Career(*career[1:]) if career else None,
        boards.own_line(db, server, player.user, Board.RATING, f"S{season.number}"),
        _rating_curve(db, player.id, season.after),
        rivalries.get(asking.id) if asking else None,
        {level: rivalries[level] for level in Level if level in rivalries},
        practice,
        totals,
        boards.podiums(db, server, player.id),
        season.number,
        accuracy.form(db, player.id),
    )


def history(db: Connection, server: int, player: int) -> list[PastGame]:
    """Return a player's latest finished games, the newest first."""
    chores.require_counted(db, server)
    rows = db.execute(
        """SELECT results.*, id, closed_at, rules_name, rules, base_rules
           FROM results JOIN games USING (finish)
           WHERE player = ? ORDER BY results.finish DESC LIMIT ?""",
        (player, HISTORY_GAMES),
    )
    return [_past_game(db, server, row) for row in rows.fetchall()]


def _rating_curve(db: Connection, player: int, after: int) -> list[int]:
    rated = db.execute(
        """SELECT mu, change FROM results INDEXED BY ratings_by_player
           WHERE player = ? AND rated AND finish > ? ORDER BY finish DESC LIMIT ?""",
        (player, after, CHARTED_GAMES),
    ).fetchall()
    curve = [shown(row["mu"]) for row in reversed(rated)]
    return [curve[0] - rated[-1]["change"], *curve] if curve else []


def _past_game(db: Connection, server: int, row: Row) -> PastGame:
    others = db.execute(
        """SELECT side, computer, id, user, name FROM results LEFT JOIN players ON id = player
           WHERE finish = ? AND seat != ? ORDER BY place, seat""",
        (row["finish"], row["seat"]),
    ).fetchall()
    headline = headlines.of_game(db, server, row["id"])
    assert headline
    return PastGame(
        headline=headline,
        closed_at=row["closed_at"],
        rules_name=row["rules_name"],
        rules=from_rules_json(row["rules"]),
        base=row["base_rules"] and from_rules_json(row["base_rules"]),
        practice=row["practice"] is not None,
        won=bool(row["won"]),
        stayed=bool(row["stayed"]),
        place=row["place"],
        score=row["score"],
        turns=row["side_turns"],
        change=row["change"],
        rivals=[headlines.seat(each) for each in others if each["side"] != row["side"]],
        teammates=[headlines.seat(each) for each in others if each["side"] == row["side"]],
        accuracy=accuracy.of_game(db, row["id"]).get(row["seat"]),
    )
