"""What a race and a tournament have in common: a lobby, its entrants and their places."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, Self

from bot.models.people import Player, Seat
from bot.models.subject import Subject
from bot.models.table import Status, Terms


class Kind(StrEnum):
    RACE = "race"
    TOURNAMENT = "tournament"


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest(Subject):
    """Its revision advances with its offer and its status.

    Once it has begun, seats keep their numbers. One that is `away` has withdrawn.
    """

    kind: ClassVar[Kind]
    least: ClassVar[int]
    """The seats that it takes to begin."""
    most: ClassVar[int]
    """The people that it has room for."""

    terms: Terms
    host: int
    """A player's id."""
    seats: tuple[Seat, ...]
    status: Status = Status.LOBBY
    begun: bool = False
    deadline: float = 0
    """A reading of the `PlayClock`."""
    stopped_by: Player | None = None
    restored: bool = False
    """It was revived from a backup, so its dice may have been shown."""
    voided: bool = False

    def __str__(self) -> str:
        return f"{self.kind} {self.id} in server {self.place.server}"

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def phase(self) -> str:
        return self.kind

    @property
    def due(self) -> float | None:
        return self.deadline if self.open else None

    @property
    def full(self) -> bool:
        return sum(seat.player is not None for seat in self.seats) >= self.most

    @property
    def offer(self) -> object:
        """All that somebody who joins is saying yes to."""
        return self.terms

    def with_seat(self, number: int, **changes: Any) -> Self:
        changed = replace(self.seats[number], **changes)
        return self.but(seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))

    def people(self) -> Iterator[tuple[int, Player]]:
        """Yield, with their seats' numbers, those who have neither withdrawn nor been forgotten."""
        for number, seat in enumerate(self.seats):
            if seat.player and seat.player.user is not None and not seat.away:
                yield number, seat.player

    def seat_of(self, user: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.player and seat.player.user == user), None)

    def host_seat(self) -> Seat:
        return next(seat for seat in self.seats if seat.player and seat.player.id == self.host)

    def is_host(self, user: int) -> bool:
        host = self.host_seat().player
        return host is not None and host.user == user

    def places(self) -> dict[int, int]:
        """Return each person's place in the result, by seat, or nothing if it does not count."""
        raise NotImplementedError
