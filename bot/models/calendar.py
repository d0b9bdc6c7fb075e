"""A server's days, which turn at midnight in its time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Calendar:
    """A change of zone never ends a day early or brings one back.

    Either would give an extra attempt, or revive one whose seed has been shown.
    """

    zone: str = "UTC"
    held_day: date | None = None
    """The day on which the zone was last changed."""
    held_until: float = 0
    """When that day was due to end."""

    def day(self, moment: float) -> date:
        """Return the date at a Unix time since the last change of zone."""
        local = datetime.fromtimestamp(moment, ZoneInfo(self.zone)).date()
        if self.held_day is None:
            return local
        return self.held_day if moment < self.held_until else max(local, self.held_day)

    def start(self, day: date) -> float:
        """Return the Unix time at which a day to come begins."""
        return max(self._midnight(day), self.held_until)

    def moved_to(self, zone: str, now: float) -> Self:
        today = self.day(now)
        # Changing it again on the same day, as to undo a slip, starts from the same end.
        until = self.held_until if today == self.held_day else self.start(today + ONE_DAY)
        return type(self)(zone, today, max(until, now))

    def short_days(self) -> list[date]:
        """Return the days that the last change of zone cut short, or left out."""
        if self.held_day is None:
            return []
        following = (self.held_day + ahead * ONE_DAY for ahead in (1, 2, 3))
        return [day for day in following if self._midnight(day) < self.held_until]

    def _midnight(self, day: date) -> float:
        return datetime.combine(day, time(), ZoneInfo(self.zone)).timestamp()
