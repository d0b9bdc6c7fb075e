"""Each player's positions to train on."""

from collections.abc import Iterable
from sqlite3 import Connection

from pydantic import TypeAdapter

from bot.models.played import Kind
from farkle_core.strategy.puzzles import Puzzle
from farkle_core.strategy.reviews import Mistake

FROM_A_GAME = 3
KEPT = 30
"""Of a player's mistakes that have not been asked yet, only this many of the costliest."""

_JSON = TypeAdapter(Puzzle)
_UNASKED = "NOT learnt AND missed IS NULL"


def add_mistakes(
    db: Connection, player: int, kind: Kind, subject: int, mistakes: Iterable[Mistake]
) -> None:
    for each in [mistake for mistake in mistakes if mistake.puzzle.clear][:FROM_A_GAME]:
        db.execute(
            f"""INSERT OR IGNORE INTO puzzles (player, {kind}, move, weight, puzzle)
                VALUES (?, ?, ?, ?, ?)""",
            (player, subject, each.step, each.puzzle.weight(each.played), _json(each.puzzle)),
        )
    db.execute(
        """DELETE FROM puzzles WHERE id IN (
                SELECT id FROM puzzles WHERE player = ? AND learnt = 0 AND missed IS NULL
                ORDER BY weight DESC, game, run, move LIMIT -1 OFFSET ?)""",
        (player, KEPT),
    )


def clear_unasked(db: Connection, kind: Kind, subject: int) -> None:
    """Drop what judging a game again will find again. What was answered is not in its log."""
    db.execute(f"DELETE FROM puzzles WHERE {kind} = ? AND {_UNASKED}", (subject,))


def _json(puzzle: Puzzle) -> str:
    return _JSON.dump_json(puzzle, exclude_defaults=True).decode()
