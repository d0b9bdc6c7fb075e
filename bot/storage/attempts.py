"""Attempts at the daily challenge. Each change reads, plays and writes in one transaction."""

import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from sqlite3 import Connection, Row

from bot.errors import Refused
from bot.storage import players, standings
from bot.storage.columns import digits, entry_columns, from_digits, from_entry_columns
from bot.storage.standings import Board
from bot.tables.model import Player
from farkle_core import FairDice, IllegalMove, Move, picking
from farkle_core.challenge import RULES, Challenge

ONE_DAY = timedelta(days=1)

_ATTEMPTS = """
    SELECT attempts.id AS attempt, day, moves, pick, seed, players.*
    FROM attempts JOIN players ON players.id = player JOIN days USING (server, day)
"""


@dataclass(frozen=True, slots=True)
class Attempt:
    id: int
    player: Player
    day: date
    dice: FairDice
    challenge: Challenge
    pick: picking.Pick

    @property
    def revision(self) -> int:
        return len(self.challenge.log)

    def played(self, move: Move) -> "Attempt":
        try:
            challenge = self.challenge.play(move, self.dice)
        except IllegalMove as illegal:
            raise Refused(f"refused-{illegal.refusal}") from illegal
        pick = picking.top_pick(challenge.game.turn.roll, RULES)
        return replace(self, challenge=challenge, pick=pick)

    def tapped(self, place: int, *, keep: bool) -> "Attempt":
        roll = self.challenge.game.turn.roll
        return replace(self, pick=picking.tap(roll, self.pick, place, keep=keep, rules=RULES))


def revealed_on(day: date) -> date:
    """Return the day on which attempts begun on `day` expire, and its seed may be shown."""
    return day + 2 * ONE_DAY


def resume(db: Connection, server: int, player: Player, today: date, new_seed: bytes) -> Attempt:
    """Return the player's unfinished attempt from yesterday, or else today's, begun if need be."""
    assert player.user is not None
    yesterday = find(db, player.id, today - ONE_DAY)
    if yesterday and not yesterday.challenge.over:
        return yesterday
    db.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?)", (server, str(today), new_seed))
    if attempt := find(db, player.id, today):
        return attempt
    mark = _mark(day_dice(db, server, today), player.user)
    query = "SELECT 1 FROM spent_attempts WHERE day = ? AND mark = ?"
    if db.execute(query, (str(today), mark)).fetchone():
        raise Refused("refused-daily-spent")
    db.execute("INSERT INTO attempts (player, day) VALUES (?, ?)", (player.id, str(today)))
    return resume(db, server, player, today, new_seed)


def find(db: Connection, player: int, day: date) -> Attempt | None:
    row = db.execute(f"{_ATTEMPTS} WHERE player = ? AND day = ?", (player, str(day))).fetchone()
    return _attempt(row) if row else None


def own(db: Connection, server: int, user: int, attempt: int) -> Attempt:
    """Return an attempt by its id, or refuse unless it is this user's."""
    query = f"{_ATTEMPTS} WHERE attempts.id = ? AND server = ? AND user = ?"
    if row := db.execute(query, (attempt, server, user)).fetchone():
        return _attempt(row)
    raise Refused("refused-button")


def change(
    db: Connection,
    server: int,
    user: int,
    attempt: int,
    revision: int,
    today: date,
    how: Callable[[Attempt], Attempt],
) -> Attempt:
    """Change a user's attempt, unless the click was on an older revision of it."""
    before = own(db, server, user, attempt)
    if before.challenge.over:
        return before
    if today >= revealed_on(before.day):
        raise Refused("refused-daily-expired")
    if revision != before.revision:
        return before
    after = how(before)
    moves = json.dumps([entry_columns(entry) for entry in after.challenge.log])
    db.execute(
        "UPDATE attempts SET moves = ?, pick = ?, finished = ? WHERE id = ?",
        (moves, digits(sorted(after.pick)), after.challenge.over, attempt),
    )
    if after.challenge.over:
        _post(db, after)
    return after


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
            _post(db, _attempt(row))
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


def _post(db: Connection, attempt: Attempt) -> None:
    standings.post(db, attempt.player.id, Board.DAILY, attempt.day, attempt.challenge.score)


def _attempt(row: Row) -> Attempt:
    dice = FairDice(row["seed"])
    log = [from_entry_columns(*entry) for entry in json.loads(row["moves"])]
    return Attempt(
        row["attempt"],
        players.from_row(row),
        date.fromisoformat(row["day"]),
        dice,
        Challenge().replay(log, dice),
        frozenset(from_digits(row["pick"])),
    )
