"""A game on dice that the test chooses."""

from dataclasses import replace

from farkle_core import PRESETS, Action, Move, new_game, play

FARKLE = "223346"


class Scripted:
    def __init__(self, rules=PRESETS["classic"], seating=(0, 1), scores=(), **changes):
        self.game = new_game(rules.but(**changes), seating)
        sides = list(self.game.sides)
        for number, score in enumerate(scores):
            sides[number] = replace(sides[number], score=score, opened=True)
        self.game = replace(self.game, sides=tuple(sides))

    def do(self, action, seat=None, keep="", rolls=""):
        class Dice:
            def roll(self, turn, roll, count):
                assert count == len(rolls)
                return tuple(map(int, rolls))

        move = Move(action, self.game.seat if seat is None else seat, tuple(map(int, keep)))
        self.outcome = play(self.game, move, Dice())
        self.game = self.outcome.game
        return self

    def roll(self, rolls, keep=""):
        return self.do(Action.ROLL, keep=keep, rolls=rolls)

    def bank(self, keep):
        return self.do(Action.BANK, keep=keep)

    def bank_500(self):
        """Take a turn that leaves three dice."""
        return self.roll("555234").bank("555")

    def farkle(self):
        return self.roll(FARKLE)

    @property
    def scores(self):
        return [side.score for side in self.game.sides]
