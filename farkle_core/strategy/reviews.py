"""Splitting a game's result into luck and decisions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from farkle_core.game import Game
from farkle_core.log import Step
from farkle_core.moves import Action, Move
from farkle_core.strategy.advice import Advice, Unit, advise
from farkle_core.strategy.chances import chances_between_turns
from farkle_core.strategy.win_table import WinTable

_BLUNDERS = 3
_CHOICES = (Action.ROLL, Action.BANK, Action.PIGGYBACK)


@dataclass(frozen=True, slots=True)
class PlayerReview:
    decisions: int = 0
    """Moves made where some legal move was better than another."""
    best_moves: int = 0
    given_away: float = 0.0
    """What the seat's decisions cost its side, running out of time and leaving included."""
    luck: float = 0.0
    """What the seat's own rolls gained its side, against what they could be expected to."""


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
    end = steps[-1].outcome.game
    table = None if end.practice else table
    unit = Unit.POINTS if table is None else Unit.CHANCE
    players = [PlayerReview()] * len(end.seating)
    blunders = []

    before = _position(steps[0].before, table)
    marks, exact = [before], True
    for step in steps:
        move, after = step.move, _position(step.outcome.game, table)
        # A latecomer may end a practice game, whose points say nothing about winning.
        counts = before.advice.unit == unit
        exact &= before.advice.exact or not counts
        player, cost = _judged(players[move.seat], before.advice, move)
        if counts:
            player = _credited(player, before, move, after, cost)
            if cost:
                blunders.append(Blunder(before.game, move, before.advice.options[0].move, cost))
        players[move.seat] = player
        if step.outcome.turn_ended or step is steps[-1]:
            marks.append(after)
        before = after

    heights = [
        mark.worth if table else [float(side.score) for side in mark.game.sides] for mark in marks
    ]
    curve = tuple(
        tuple(each[side] if side < len(each) else 0.0 for each in heights)
        for side in range(len(end.sides))
    )
    blunders.sort(key=lambda blunder: -blunder.cost)
    return Review(unit, exact, curve, tuple(players), tuple(blunders[:_BLUNDERS]))


def _judged(player: PlayerReview, advice: Advice, move: Move) -> tuple[PlayerReview, float]:
    """Count a move if it was a real choice, and return what it cost."""
    options = advice.options
    if move.action not in _CHOICES or options[0].value == options[-1].value:
        return player, 0.0
    played = replace(move, keep=tuple(sorted(move.keep)))
    cost = options[0].value - next(option.value for option in options if option.move == played)
    best = player.best_moves + (cost == 0)
    return replace(player, decisions=player.decisions + 1, best_moves=best), cost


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
