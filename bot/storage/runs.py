"""Runs, and the days of the daily challenge."""

import hmac
import json
from datetime import date
from sqlite3 import Connection, Row

from bot.errors import Refused
from bot.models.people import Player
from bot.models.run import ONE_DAY, Run
from bot.models.standings import Board
from bot.models.subject import Place
from bot.storage import players, standings
from bot.storage.columns import digits, entry_columns, from_digits, from_entry_columns
from farkle_core import FairDice
from farkle_core.challenge import Challenge

_ATTEMPTS = """
    SELECT attempts.id AS attempt, day, moves, pick, seed, players.*
    FROM attempts JOIN players ON players.id = player JOIN days USING (server, day)
"""


def insert(db: Connection, player: int, day: date) -> int:
    added = db.execute("INSERT INTO attempts (player, day) VALUES (?, ?)", (player, str(day)))
    assert added.lastrowid
    return added.lastrowid


def load(db: Connection, run: int) -> Run | None:
    row = db.execute(f"{_ATTEMPTS} WHERE attempts.id = ?", (run,)).fetchone()
    return _run(row) if row else None


def find(db: Connection, player: int, day: date) -> Run | None:
    row = db.execute(f"{_ATTEMPTS} WHERE player = ? AND day = ?", (player, str(day))).fetchone()
    return _run(row) if row else None


def update(db: Connection, run: Run) -> None:
    """Store a run's moves, and its score with the last of them."""
    moves = json.dumps([entry_columns(entry) for entry in run.challenge.log])
    changed = db.execute(
        "UPDATE attempts SET moves = ?, pick = ?, finished = ? WHERE id = ? AND NOT finished",
        (moves, digits(sorted(run.pick)), not run.open, run.id),
    )
    if not changed.rowcount:  # Its player has just been forgotten.
        raise Refused("refused-button")
    if not run.open:
        _post(db, run)


def open_day(db: Connection, server: int, day: date, seed: bytes) -> None:
    """Fix a day's dice, unless they already are."""
    db.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?)", (server, str(day), seed))


def is_spent(db: Connection, server: int, user: int, day: date) -> bool:
    """Tell whether someone had the day's attempt before they were forgotten."""
    query = "SELECT 1 FROM spent_attempts WHERE day = ? AND mark = ?"
    mark = _mark(day_dice(db, server, day), user)
    return db.execute(query, (str(day), mark)).fetchone() is not None


def day_dice(db: Connection, server: int, day: date) -> FairDice | None:
    query = "SELECT seed FROM days WHERE server = ? AND day = ?"
    row = db.execute(query, (server, str(day))).fetchone()
    return FairDice(row["seed"]) if row else None


def latest_days(db: Connection, server: int, limit: int) -> list[date]:
    query = "SELECT day FROM days WHERE server = ? ORDER BY day DESC LIMIT ?"
    return [date.fromisoformat(row["day"]) for row in db.execute(query, (server, limit))]


def streak(db: Connection, player: int, day: date) -> int:
    """Count the days in a row, back from `day`, on which a player finished the challenge."""
    query = "SELECT day FROM attempts WHERE player = ? AND finished AND day <= ? ORDER BY day DESC"
    count = 0
    for (finished,) in db.execute(query, (player, str(day))).fetchall():
        if finished != str(day - count * ONE_DAY):
            break
        count += 1
    return count


def post_all(db: Connection) -> list[str]:
    """Enter every finished attempt on the boards. Returns what could not be read."""
    problems = []
    for row in db.execute(f"{_ATTEMPTS} WHERE finished AND NOT voided").fetchall():
        try:
            _post(db, _run(row))
        except (ValueError, TypeError) as error:
            problems.append(f"Cannot read daily attempt {row['attempt']}: {error!r}")
    return problems


def forget(db: Connection, server: int, player: Player, today: date) -> None:
    """Delete a player's attempts, keeping until midnight only that today's is spent."""
    assert player.user is not None
    query = "SELECT 1 FROM attempts WHERE player = ? AND day = ?"
    if db.execute(query, (player.id, str(today))).fetchone():
        mark = _mark(day_dice(db, server, today), player.user)
        db.execute("INSERT OR IGNORE INTO spent_attempts VALUES (?, ?)", (str(today), mark))
    db.execute("DELETE FROM attempts WHERE player = ?", (player.id,))


def drop_old_marks(db: Connection, today: date) -> None:
    db.execute("DELETE FROM spent_attempts WHERE day < ?", (str(today),))


def _mark(dice: FairDice | None, user: int) -> bytes:
    assert dice
    return hmac.digest(dice.seed, f"spent:{user}".encode(), "sha256")


def _post(db: Connection, run: Run) -> None:
    standings.post(db, run.player.id, Board.DAILY, run.day, run.challenge.score)


def _run(row: Row) -> Run:
    dice = FairDice(row["seed"])
    log = [from_entry_columns(*entry) for entry in json.loads(row["moves"])]
    return Run(
        id=row["attempt"],
        place=Place(row["server"], 0, "", private=True),
        revision=len(log),
        player=players.from_row(row),
        dice=dice,
        challenge=Challenge().replay(log, dice),
        pick=frozenset(from_digits(row["pick"])),
        day=date.fromisoformat(row["day"]),
    )
