"""Positions, tables and whole games for the strategy tests."""

import hashlib
from dataclasses import dataclass, replace
from functools import cache

from farkle_core import FairDice, Step, new_game, parse_rules, play
from farkle_core.strategy import solve, solved_rules

_solve_once = cache(solve)


def table_for(rules):
    return _solve_once(solved_rules(rules))


@dataclass
class Loaded:
    """Dice that always show the same faces."""

    faces: tuple

    def roll(self, turn, roll, count):
        return self.faces


def position(text, scores, roll=(), points=0, *, last_turns=None, offer=None, farkles=0):
    """Return a game in which side 0 is in turn."""
    game = new_game(parse_rules(text), range(len(scores)))
    sides = [
        replace(side, score=score, opened=score > 0)
        for side, score in zip(game.sides, scores, strict=True)
    ]
    sides[0] = replace(sides[0], farkles=farkles)
    turn = replace(game.turn, roll=tuple(sorted(roll)), points=points, offer=offer)
    return replace(game, sides=tuple(sides), turn=turn, last_turns=last_turns)


def play_out(game, choose, seed, most_moves=5000):
    """Play to the end, or for `most_moves`, and return the steps."""
    dice, steps = FairDice(hashlib.sha256(str(seed).encode()).digest()), []
    while not game.over and len(steps) < most_moves:
        move = choose(game)
        steps.append(Step(game, move, play(game, move, dice)))
        game = steps[-1].outcome.game
    return steps
