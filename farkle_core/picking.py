"""Choosing a keep by tapping dice. A pick is a set of places in the roll, and is always legal.

In a game, pass `Game.room` as `room`, or an exact finish would refuse some picks.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from farkle_core.rules import Rules
from farkle_core.scoring import Faces, legal_keeps

Pick = frozenset[int]


def picked_faces(roll: Faces, pick: Pick) -> Faces:
    """Return the faces at the picked places, in rising order."""
    return tuple(sorted(roll[place] for place in pick))


def top_pick(roll: Faces, rules: Rules, room: int | None = None) -> Pick:
    """Return the places of the highest-scoring keep; none if nothing scores."""
    keeps = legal_keeps(roll, rules, room)
    return pick_of(roll, keeps[0].faces if keeps else ())


def pick_of(roll: Faces, keep: Faces) -> Pick:
    """Return the first places in the roll that show a keep."""
    wanted = list(keep)
    places = []
    for place, face in enumerate(roll):
        if face in wanted:
            wanted.remove(face)
            places.append(place)
    return _shared(tuple(places))


@cache
def _shared(places: tuple[int, ...]) -> Pick:
    """There are only 64 picks, and a set is large enough to matter at thousands of tables."""
    return frozenset(places)


def tap(
    roll: Faces, pick: Pick, place: int, *, keep: bool, rules: Rules, room: int | None = None
) -> Pick:
    """Return the legal pick nearest to `pick` that has, or lacks, the die at `place`.

    >>> sorted(tap((1, 3, 3, 3, 4, 6), frozenset({0}), 2, keep=True, rules=Rules()))
    [0, 1, 2, 3]
    """

    def distance(candidate: tuple[Pick, int]) -> tuple[int, int, int]:
        other, points = candidate
        # Keeping one die should not put others back, nor the reverse, if it can be helped.
        against_the_tap = pick - other if keep else other - pick
        return len(against_the_tap), len(pick ^ other), -points

    candidates = [each for each in _legal_picks(roll, rules, room) if (place in each[0]) == keep]
    return min(candidates, key=distance)[0] if candidates else pick


def _legal_picks(roll: Faces, rules: Rules, room: int | None) -> Iterator[tuple[Pick, int]]:
    worth = dict(legal_keeps(roll, rules, room))
    scoring = {face for faces in worth for face in faces}
    places = sorted((p for p, face in enumerate(roll) if face in scoring), key=roll.__getitem__)
    yield frozenset(), 0
    for size in {len(faces) for faces in worth}:
        for pick in combinations(places, size):
            if points := worth.get(tuple(roll[place] for place in pick)):
                yield _shared(pick), points
