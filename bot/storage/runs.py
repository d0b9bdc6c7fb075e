"""Reading and writing runs."""

import json
from datetime import date
from sqlite3 import Connection, Row

from bot.errors import Refused
from bot.models.run import Run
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


def post_all(db: Connection) -> list[str]:
    """Enter every finished attempt on the boards. Returns what could not be read."""
    problems = []
    for row in db.execute(f"{_ATTEMPTS} WHERE finished AND NOT voided").fetchall():
        try:
            _post(db, _run(row))
        except (ValueError, TypeError) as error:
            problems.append(f"Cannot read daily attempt {row['attempt']}: {error!r}")
    return problems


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
