"""Splitting a game's result into luck and decisions."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import TypeVar

import numpy as np

from farkle_core.game import Game
from farkle_core.log import Step
from farkle_core.moves import Action, Move
from farkle_core.strategy.advice import Advice, Unit, advise
from farkle_core.strategy.chances import chances_between_turns
from farkle_core.strategy.habits import Habit
from farkle_core.strategy.puzzles import Puzzle
from farkle_core.strategy.win_table import WinTable

T = TypeVar("T")

_BLUNDERS = 3
_MISTAKES = 6
_CHOICES = (Action.ROLL, Action.BANK, Action.PIGGYBACK)


@dataclass(frozen=True, slots=True)
class Mistake:
    """One of a seat's own choices that another would have beaten."""

    puzzle: Puzzle
    played: Move
    turn: int
    """Counting the seat's own turns, from 1."""
    step: int
    """Its place in the log, from 0."""

    @property
    def cost(self) -> float:
        return self.puzzle.cost(self.played)


@dataclass(frozen=True, slots=True)
class PlayerReview:
    decisions: int = 0
    """Moves made where some legal move was better than another."""
    best_moves: int = 0
    given_away: float = 0.0
    """What the seat's decisions cost its side, running out of time and leaving included."""
    luck: float = 0.0
    """What the seat's own rolls gained its side, against what they could be expected to."""
    lost: float = 0.0
    """What its decisions alone cost."""
    at_stake: float = 0.0
    """What choosing at random would have cost, on average."""
    mistakes: tuple[Mistake, ...] = field(default=(), repr=False)
    """The few costliest, the worst first."""
    habit: Habit | None = None
    """The kind of mistake that cost the most in all."""
    turns: tuple[int, ...] = field(default=(), repr=False)
    """The place in `Review.curve` at which each of its turns began."""

    @property
    def accuracy(self) -> float | None:
        """100 for perfect play, and 0 for random play or worse. None without a decision."""
        return max(0.0, 100 * (1 - self.lost / self.at_stake)) if self.at_stake else None


@dataclass(frozen=True, slots=True)
class Blunder:
    """A roll, bank or piggyback that another move would have beaten."""

    before: Game
    played: Move
    better: Move
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    unit: Unit
    exact: bool
    curve: tuple[tuple[float, ...], ...]
    """Each side's chance, or score, at the start, after every turn, and where the steps end."""
    players: tuple[PlayerReview, ...]
    """By seat."""
    blunders: tuple[Blunder, ...]
    """The costliest first."""
    end: Game | None = field(default=None, repr=False)
    """Where the steps end."""


@dataclass(frozen=True, slots=True)
class _Position:
    game: Game
    advice: Advice
    worth: tuple[float, ...]
    """To each side, given best play from here."""


def review(steps: Sequence[Step], table: WinTable | None) -> Review:
    """Review a game in chances of winning, or in points for one side or without a table.

    For two sides that both played from the start, a side's first chance, plus its seats' luck,
    less what they gave away, and the reverse for the other side's seats, is its last chance.
    """
    if not steps:
        return Review(Unit.POINTS if table is None else Unit.CHANCE, True, (), (), ())
    return finished(reviewing(steps, None if steps[-1].outcome.game.practice else table))


def finished(work: Generator[None, None, T]) -> T:
    """Run work that pauses, such as `reviewing`, straight to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def reviewing(steps: Iterable[Step], table: WinTable | None) -> Generator[None, None, Review]:
    """Review one step or more, pausing after each so that a caller can share out its time.

    A game that has one side to its end takes no table.
    """
    unit = Unit.POINTS if table is None else Unit.CHANCE
    seats: defaultdict[int, _Seat] = defaultdict(_Seat)
    marks: list[_Position] = []
    exact = True
    for number, step in enumerate(steps):
        if not marks:
            marks.append(before := _position(step.before, table))
        after = _position(step.outcome.game, table)
        # A latecomer may end a practice game, whose points say nothing about winning.
        if before.advice.unit == unit:
            exact &= before.advice.exact
            seats[step.move.seat].add(number, before, step.move, after)
        if ended := step.outcome.turn_ended:
            seats[ended.seat].turns.append(len(marks) - 1)
            marks.append(after)
        before = after
        yield
    if marks[-1] is not before:
        marks.append(before)

    end = before.game
    heights = [
        mark.worth if table else [float(side.score) for side in mark.game.sides] for mark in marks
    ]
    curve = tuple(
        tuple(each[side] if side < len(each) else 0.0 for each in heights)
        for side in range(len(end.sides))
    )
    players = tuple(seats[seat].summary() for seat in range(len(end.seating)))
    blunders = tuple(
        Blunder(each.puzzle.game, each.played, each.puzzle.best, each.cost)
        for each in _worst((m for player in players for m in player.mistakes), _BLUNDERS)
    )
    return Review(unit, exact, curve, players, blunders, end)


class _Seat:
    """One seat's review as it adds up."""

    def __init__(self) -> None:
        self.turns: list[int] = []
        self._sums = PlayerReview()
        self._mistakes: list[Mistake] = []
        self._habits: defaultdict[Habit, float] = defaultdict(float)

    def add(self, number: int, before: _Position, move: Move, after: _Position) -> None:
        sums, values, cost = self._sums, [each.value for each in before.advice.options], 0.0
        if move.action in _CHOICES and values[0] != values[-1]:
            puzzle = Puzzle(before.game, before.advice)
            if cost := puzzle.cost(move):
                self._mistakes.append(Mistake(puzzle, move, len(self.turns) + 1, number))
                self._habits[puzzle.habit(move)] += cost
            sums = replace(
                sums,
                decisions=sums.decisions + 1,
                best_moves=sums.best_moves + (cost == 0),
                lost=sums.lost + cost,
                at_stake=sums.at_stake + values[0] - fmean(values),
            )
        self._sums = _credited(sums, before, move, after, cost)

    def summary(self) -> PlayerReview:
        habit = max(self._habits, key=self._habits.__getitem__, default=None)
        worst = _worst(self._mistakes, _MISTAKES)
        return replace(self._sums, mistakes=worst, habit=habit, turns=tuple(self.turns))


def _worst(mistakes: Iterable[Mistake], most: int) -> tuple[Mistake, ...]:
    return tuple(sorted(mistakes, key=lambda each: (-each.cost, each.step))[:most])


def _credited(
    player: PlayerReview, before: _Position, move: Move, after: _Position, cost: float
) -> PlayerReview:
    """Split what a move changed for its side into the cost of the decision, and luck."""
    if move.action == Action.JOIN:
        return player
    side = before.game.seating[move.seat]
    change = after.worth[side] - before.worth[side]
    if before.advice.unit == Unit.POINTS:
        if move.action not in (*_CHOICES, Action.TIMEOUT):
            return player
        if after.game.won_instantly:
            change = -cost  # which has no worth in points
        elif after.game.turn.number != before.game.turn.number:
            change = after.game.sides[side].score - before.worth[side]  # without the next turn
    if move.action not in _CHOICES:
        cost = max(-change, 0.0)
    return replace(player, given_away=player.given_away + cost, luck=player.luck + change + cost)


def _position(game: Game, table: WinTable | None) -> _Position:
    advice, mover = advise(game, table), game.turn.side
    best = advice.options[0].value if advice.options else 0.0
    if table is None:
        worth = np.array([float(side.score) for side in game.sides])
        worth[mover] += best
    elif game.practice:
        worth = np.ones(1)
    else:
        worth = chances_between_turns(game, table)
        if game.turn.roll or game.turn.offer:
            # The others share what the side in turn leaves, as they did when its turn began.
            rivals = list(game.sides_after(mover))
            shares = worth[rivals] + np.finfo(float).tiny
            worth[rivals], worth[mover] = shares / shares.sum() * (1 - best), best
    return _Position(game, advice, tuple(worth.tolist()))
