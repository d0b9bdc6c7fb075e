"""What the bot posts unasked: yesterday's daily results, and the podium of a season."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from bot.models.standings import DayResult, SeasonResult
from bot.storage import boards, chores, days, seasons, servers


@dataclass(frozen=True, slots=True)
class Due:
    server: int
    about: date | int
    """A day, or a season's number."""

    def __str__(self) -> str:
        return f"the results of {self.about} in server {self.server}"


@dataclass(frozen=True, slots=True)
class Bulletin:
    channel: int
    result: DayResult | SeasonResult


Poster = Callable[[Due], None]


def due(db: Connection, now: float) -> list[Due]:
    yesterdays = [Due(server, day) for server, day in days.unposted(db, now)]
    return yesterdays + [Due(server, season) for server, season in seasons.unposted(db)]


def read(db: Connection, item: Due) -> Bulletin | None:
    """Return what there is to post, if anything, or refuse while the boards are half made."""
    chores.require_counted(db, item.server)
    settings = servers.load(db, item.server)
    result: DayResult | SeasonResult | None
    if isinstance(item.about, date):
        channel, result = settings.results_channel, days.result(db, item.server, item.about)
    else:
        channel = settings.results_channel or settings.season_channel
        result = boards.season_result(db, item.server, item.about)
    return Bulletin(channel, result) if channel and result else None


def mark(db: Connection, item: Due, *, posted: bool) -> bool:
    """Claim a bulletin before it is sent, so that it goes out once, or give it back.

    Returns False if that had been done already.
    """
    if isinstance(item.about, date):
        return days.mark_posted(db, item.server, item.about, posted=posted)
    return seasons.mark_posted(db, item.server, item.about, posted=posted)
