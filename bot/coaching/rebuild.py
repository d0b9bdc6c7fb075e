"""Working out every accuracy again, with the bot stopped."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from sqlite3 import Connection

from bot.coaching.reviews import working_out
from bot.coaching.solutions import wish_for
from bot.models.played import Kind
from bot.solver import Solver
from bot.storage import files, judging
from bot.storage.games import Unreadable
from farkle_core.strategy.reviews import finished

_A_COMMIT = 100


def rebuild(db: Connection, solver_cache: Path) -> list[str]:
    """Judge every game and run again, and return what could not be.

    It commits as it goes. If it is interrupted, the bot judges the rest when it is idle.
    """
    with files.transaction(db):
        judging.reopen_all(db)
    problems, unjudged = [], _unjudged(db)
    with closing(Solver(solver_cache)) as solver:
        while batch := list(islice(unjudged, _A_COMMIT)):
            with files.transaction(db):
                problems += [_judge(db, solver, kind, subject) for kind, subject in batch]
    return [problem for problem in problems if problem]


def _unjudged(db: Connection) -> Iterator[tuple[Kind, int]]:
    for kind in judging.KINDS:
        cursor = judging.NEWEST
        while found := judging.next_unjudged(db, kind, cursor):
            subject, cursor = found
            yield kind, subject


def _judge(db: Connection, solver: Solver, kind: Kind, subject: int) -> str | None:
    try:
        played, review = judging.load(db, kind, subject), None
        if played is None:
            return None
        if played.worth_judging:
            solution = wish_for(solver, played).result()
            if not (solution or played.alone):
                return f"Cannot solve the rules of {played}"
            review = finished(working_out(played, solution))
    except Unreadable:
        return None  # Rebuilding the boards has named it already.
    judging.save(db, played, review)
    return None
