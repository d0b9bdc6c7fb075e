"""Choosing a player's positions, and keeping their training session."""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection

from pydantic import TypeAdapter

from bot.errors import Refused
from bot.models.lesson import LENGTH, Lesson, Origin, Question
from bot.storage import puzzles, reviewing

_JSON = TypeAdapter(Lesson)


def due(db: Connection, player: int, today: date) -> list[Question]:
    """Return up to a lesson's worth: what was missed on earlier days, then the worst mistakes."""
    rows = db.execute(
        """SELECT puzzles.id, puzzle, missed, run, race, day
           FROM puzzles LEFT JOIN attempts ON attempts.id = run
           WHERE puzzles.player = ? AND learnt = 0 AND (missed IS NULL OR missed < ?)
           ORDER BY missed NULLS LAST, weight DESC, puzzles.id""",
        (player, str(today)),
    )
    questions = []
    for row in rows:
        day = date.fromisoformat(row["day"]) if row["day"] else today
        if row["run"] is None or reviewing.dice_are_spent(db, row["race"], day, today):
            origin = Origin.MISSED if row["missed"] else Origin.MISTAKE
            questions.append(Question(puzzles.parse(row["puzzle"]), origin, row["id"]))
        if len(questions) == LENGTH:
            break
    return questions


def begin(db: Connection, player: int, lesson: Lesson) -> Lesson:
    """Store a lesson in place of the player's last, and return it with its id."""
    added = db.execute(
        """INSERT OR REPLACE INTO lessons (player, lesson)
           SELECT id, ? FROM players WHERE id = ? AND user IS NOT NULL""",
        (_json(lesson), player),
    )
    if not added.rowcount:  # They have just been forgotten.
        raise Refused("refused-button")
    return lesson.but(id=added.lastrowid)


def click(
    db: Connection,
    user: int,
    lesson_id: int,
    revision: int,
    change: Callable[[Lesson], Lesson],
    today: date,
) -> Lesson:
    """Apply a button's change to a user's own lesson, unless the button is stale."""
    row = db.execute(
        """SELECT player, lesson FROM lessons JOIN players ON players.id = player
           WHERE lessons.id = ? AND user = ?""",
        (lesson_id, user),
    ).fetchone()
    if row is None:
        raise Refused("refused-lesson-gone")
    before = _JSON.validate_json(row["lesson"]).but(id=lesson_id)
    if revision != before.revision:
        return before
    after = change(before)
    db.execute("UPDATE lessons SET lesson = ? WHERE id = ?", (_json(after), lesson_id))
    if after.answers != before.answers:
        question = after.question
        if after.rights[-1]:
            puzzles.mark_learnt(db, question.stored)
        else:
            puzzles.mark_missed(db, row["player"], question, today)
    return after


def _json(lesson: Lesson) -> str:
    return _JSON.dump_json(lesson, exclude_defaults=True).decode()
