"""Leaderboards, profiles and histories."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from bot.models.people import Player, Seat
from farkle_core.strategy import Level


class Board(StrEnum):
    RATING = "rating"
    WINS = "wins"
    BEST_TURN = "best-turn"
    DAILY = "daily"

    @property
    def periods(self) -> tuple["Period", ...]:
        """The periods that make sense for this board, starting with its default."""
        if self == Board.RATING:
            return (Period.ALL,)
        longer = (Period.ALL, Period.MONTH, Period.WEEK)
        return (Period.TODAY, *longer) if self == Board.DAILY else longer


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"
    TODAY = "today"

    def key(self, day: date) -> str:
        """Name the period of this length that a day falls in."""
        return day.strftime(
            {"all": "", "month": "%Y-%m", "week": "%G-W%V", "today": "%Y-%m-%d"}[self]
        )


@dataclass(frozen=True, slots=True)
class Line:
    rank: int
    """Equal scores share one."""
    player: int
    name: str
    score: int
    games: int
    best_turn: int


@dataclass(frozen=True, slots=True)
class Page:
    board: Board
    period: Period
    number: int
    lines: list[Line]
    more: bool
    own: Line | None


@dataclass(frozen=True, slots=True)
class Career:
    games: int
    wins: int
    streak: int
    best_streak: int
    turns: int
    points: int
    best_turn: int
    rolls: int
    farkles: int
    expected_farkles: float
    hot_dice: int


@dataclass(frozen=True, slots=True)
class Profile:
    player: Player
    career: Career
    rating: Line | None
    ratings: list[int]
    """Before the oldest charted game, and after each."""
    against_asker: tuple[int, int] | None
    """The player's wins and losses."""
    against_computers: dict[Level, tuple[int, int]]


@dataclass(frozen=True, slots=True)
class PastGame:
    id: int
    closed_at: float
    rules_name: str
    practice: bool
    won: bool
    stayed: bool
    place: int
    score: int
    turns: int
    change: int | None
    rivals: list[Seat]
