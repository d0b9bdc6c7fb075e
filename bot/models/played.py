"""A finished game or run, as the coach needs it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.models.accuracy import LEAST_DECISIONS
from bot.models.run import Run
from bot.models.table import Table
from farkle_core import Action, Entry, FairDice, Game
from farkle_core.challenge import Challenge

Kind = Literal["game", "run"]


@dataclass(frozen=True, slots=True)
class Played:
    kind: Kind
    id: int
    server: int
    start: Game
    log: Sequence[Entry]
    dice: FairDice
    players: tuple[int | None, ...]
    """By seat. None is a computer."""
    hinted: Collection[int] = ()
    """The seats that asked for a hint, or all of them if the lobby turned hints on."""
    left_out: Collection[int] = ()
    """The seats that get no accuracy, whatever the reason."""

    @classmethod
    def at(cls, table: Table, log: Sequence[Entry], hinted: Collection[int] = ()) -> Self:
        people = [seat.player for seat in table.seats]
        hinted = range(len(people)) if table.terms.hints else hinted
        forgotten = (seat for seat, player in enumerate(people) if player and player.user is None)
        return cls(
            "game",
            table.id,
            table.place.server,
            table.start(),
            log,
            table.dice,
            tuple(player.id if player else None for player in people),
            hinted,
            {*hinted, *forgotten},
        )

    @classmethod
    def of(cls, run: Run) -> Self:
        # One game through all of its turns, so that the score adds up.
        challenge = run.challenge
        start = Challenge.begin(challenge.game.rules, challenge.length).game
        players = (run.player.id,)
        return cls("run", run.id, run.place.server, start, challenge.log, run.dice, players)

    def uncounted(self) -> Self:
        return replace(self, left_out=range(len(self.players)))

    def __str__(self) -> str:
        return f"{self.kind} {self.id} in server {self.server}"

    @property
    def alone(self) -> bool:
        """Whether it has one side to its end, and so is judged in points, with no solution."""
        return self.start.practice and (self.start.teams or len(self.players) == 1)

    @property
    def worth_judging(self) -> bool:
        """Whether some person may have made enough decisions. It takes no replay to tell."""
        choices = Counter(
            move.seat
            for move, _ in self.log
            if move.keep or (self.start.rules.piggyback and move.action != Action.TIMEOUT)
        )
        return any(
            player and seat not in self.left_out and choices[seat] >= LEAST_DECISIONS
            for seat, player in enumerate(self.players)
        )
