"""How long a game will last, for sides that play each turn for the most points."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from farkle_core.rules import STEP, Rules
from farkle_core.strategy.rolls import Floats, Rolls, rolls_of
from farkle_core.strategy.turn import play_turn

_CAP = 96
"""A turn that has made this many steps counts as banked."""
_MOST_ROUNDS = 250
"""From here on, a game is taken to end at a steady rate."""
_LONGEST = 100_000
_PIGGYBACK_PACE = 0.85
_ROUNDS_TO_LAND = 0.6
"""These two are fitted to simulated games, as they depend on how the sides play."""


class Length(NamedTuple):
    """What a game takes on average, for all its sides together."""

    turns: float
    moves: float


class _Turn(NamedTuple):
    banks: Floats
    """The chance of banking each number of steps. The rest is a farkle."""
    moves: float


@lru_cache(maxsize=256)
def game_length(rules: Rules, sides: int = 2) -> Length:
    """Estimate the mean length of a game.

    >>> round(game_length(Rules(rounds=10), sides=3).turns)
    30
    """
    if sides < 1:
        raise ValueError(f"a game has at least one side, not {sides}")
    moves = _turn(rules, rules.bank_minimum).moves
    turns = rules.rounds * sides or _turns_to_the_target(rules, sides)
    return Length(turns, turns * moves)


def _turns_to_the_target(rules: Rules, sides: int) -> float:
    short = _still_short(rules)
    # A turn is played if those before it in the round, and the rest a round ago, fell short.
    before = np.arange(sides)[:, None]
    played = short[1:] ** before * short[:-1] ** (sides - before)
    if rules.equal_turns:
        played[:] = played[0]
    going_on = (short[-1] / short[-2]) ** sides
    turns = played.sum() + played[:, -1].sum() * going_on / max(1 - going_on, 1 / _LONGEST)
    if rules.piggyback and sides > 1:
        turns *= _PIGGYBACK_PACE
    if rules.exact_finish:
        turns += _ROUNDS_TO_LAND * sides
    return float(turns + (sides - 1) * (rules.final_round and not rules.equal_turns))


@lru_cache(maxsize=64)
def _still_short(rules: Rules) -> Floats:
    """Return the chance that a side has not reached the target after each number of turns."""
    size, penalty = rules.target // STEP, rules.three_farkles // STEP
    opening = _turn(rules, max(rules.opening_minimum, rules.bank_minimum)).banks[:size]
    banks = _turn(rules, rules.bank_minimum).banks
    not_opening = 1 - _turn(rules, max(rules.opening_minimum, rules.bank_minimum)).banks.sum()
    farkle, plays_on = 1 - banks.sum(), 1 - rolls_of(rules).win_chance
    unopened, short = 1.0, [1.0]
    at = np.zeros((3, size))  # by farkles in a row, and score
    while short[-1] > 1e-4 and len(short) <= _MOST_ROUNDS:
        fresh = np.convolve(at.sum(axis=0), banks[:size])[:size]
        fresh[: len(opening)] += unopened * opening
        fresh += farkle * np.bincount(np.maximum(np.arange(size) - penalty, 0), at[2], size)
        at = np.array([fresh, farkle * at[0], farkle * at[1]]) * plays_on
        unopened *= not_opening * plays_on
        short.append(unopened + at.sum())
    return np.array(short)


@lru_cache(maxsize=64)
def _turn(rules: Rules, minimum: int) -> _Turn:
    """Follow every way that a turn can go, from its first roll."""
    rolls: Rolls = rolls_of(rules.but(instant_win="none"))
    steps, width = np.arange(_CAP + rolls.top_keep, dtype=np.float64), rolls.width
    rolling = np.tile(play_turn(rolls, steps, minimum=minimum // STEP).rolling, width // rolls.dice)
    allowed = np.where(steps >= minimum // STEP, steps, -np.inf)
    banking = rolls.holding(allowed[:, None], _CAP)
    worth = banking.copy()
    worth[:_CAP] = np.maximum(banking[:_CAP], rolling)
    rolls_on = worth > banking

    reached, groups, moves = np.zeros(worth.shape), np.arange(len(rolls.groups)), 0.0
    reached[0, rolls.dice - 1] = rolls_on[0, rolls.dice - 1] = True
    for points in range(_CAP):
        rolled = (reached[points] * rolls_on[points]).reshape(-1, rolls.dice).sum(axis=0)
        keeps = points * width + rolls.keeps
        best = keeps[worth.take(keeps).argmax(axis=0), groups]
        np.add.at(reached.reshape(-1), best, rolled @ rolls.chances)
        moves += rolled.sum()
    banks = (reached * ~rolls_on).sum(axis=1)
    return _Turn(banks, float(moves + banks.sum()))
