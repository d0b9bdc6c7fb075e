"""The daily challenge: ten solo turns for as many points as possible."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from farkle_core.dice import Dice
from farkle_core.engine import Outcome, play
from farkle_core.game import Game, Turn, new_game
from farkle_core.log import Entry, WrongDice
from farkle_core.moves import Action, Ending, IllegalMove, Move, Refusal, TurnEnded
from farkle_core.rules import PRESETS

TURNS = 10
RULES = PRESETS["classic"].but(opening_minimum=0, target=20_000)


def _turn(number: int) -> Game:
    # Each turn is a game of its own from 0, so no total can reach a target and end it early.
    return replace(new_game(RULES, [0]), turn=Turn(number, side=0))


@dataclass(frozen=True, slots=True)
class Challenge:
    """An attempt at one moment."""

    game: Game = field(default_factory=lambda: _turn(1))
    turns: tuple[TurnEnded, ...] = ()
    log: tuple[Entry, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.turns) == TURNS

    @property
    def score(self) -> int:
        return sum(turn.points for turn in self.turns if turn.ending == Ending.BANKED)

    def play(self, move: Move, dice: Dice) -> "Challenge":
        """Roll or bank, or raise `IllegalMove`."""
        if self.over:
            raise IllegalMove(Refusal.GAME_OVER)
        if move.action not in (Action.ROLL, Action.BANK):
            raise IllegalMove(Refusal.NOT_PLAYING)
        return self._after(move, play(self.game, move, dice))

    def replay(self, log: Iterable[Entry], dice: Dice) -> "Challenge":
        """Play logged moves, raising `IllegalMove` or `WrongDice` where they do not hold."""
        challenge = self
        for move, rolled in log:
            challenge = challenge.play(move, dice)
            if challenge.log[-1].rolled != rolled:
                raise WrongDice(rolled, challenge.log[-1].rolled)
        return challenge

    def _after(self, move: Move, outcome: Outcome) -> "Challenge":
        log = (*self.log, Entry(move, outcome.rolled))
        if ended := outcome.turn_ended:
            return Challenge(_turn(self.game.turn.number + 1), (*self.turns, ended), log)
        return Challenge(outcome.game, self.turns, log)
