"""What tells one game, race or tournament from another: its number, its date and who won."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from bot.models.people import Seat

Kind = Literal["game", "race", "tournament"]


@dataclass(frozen=True, slots=True)
class Headline:
    kind: Kind
    id: int
    day: date | None
    """None while it is still being played."""
    winners: tuple[Seat, ...] = ()
    voided: bool = False
    others: tuple[Seat, ...] = ()
    """Who else sat at a table."""
    finished: bool = True
    """False while it is being played, and if it was stopped."""
