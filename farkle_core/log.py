"""The move log. Replaying it gives the state, and statistics and reviews read the same steps."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from farkle_core.dice import Dice
from farkle_core.engine import Outcome, play
from farkle_core.game import Game
from farkle_core.moves import Move
from farkle_core.scoring import Faces


class Entry(NamedTuple):
    """A move, and the dice that it rolled."""

    move: Move
    rolled: Faces = ()


class Step(NamedTuple):
    """One replayed move, with the game before it and what came of it."""

    before: Game
    move: Move
    outcome: Outcome


class WrongDice(ValueError):
    """A log shows other dice than the move rolls."""

    def __init__(self, logged: Faces, rolled: Faces) -> None:
        super().__init__(f"the dice are given as {list(logged)}, but the seed gives {list(rolled)}")


def replay(start: Game, log: Iterable[Entry], dice: Dice) -> Iterator[Step]:
    """Play a log again, raising `IllegalMove` or `WrongDice` where it does not hold."""
    game = start
    for move, rolled in log:
        outcome = play(game, move, dice)
        if outcome.rolled != rolled:
            raise WrongDice(rolled, outcome.rolled)
        yield Step(game, move, outcome)
        game = outcome.game
