"""Time as deadlines see it: a clock that stands still while nobody is able to move."""

from collections.abc import Callable

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

WallClock = Callable[[], float]
"""Returns Unix time in seconds."""


class PlayClock:
    """Unix time less all of the bot's downtime, so stored deadlines never need shifting."""

    def __init__(self, wall: WallClock, reading: float | None) -> None:
        """Make a clock stopped at its last stored `reading`, until "start-up" is released."""
        self.wall = wall
        self._stopped_at = wall() if reading is None else reading
        self._downtime = wall() - self._stopped_at
        self._holds = {"start-up"}

    @property
    def running(self) -> bool:
        return not self._holds

    def now(self) -> float:
        return self.wall() - self._downtime if self.running else self._stopped_at

    def to_wall(self, moment: float) -> float:
        """Return the Unix time at which this clock will read `moment`, if it runs from now."""
        return moment + self.wall() - self.now()

    def hold(self, reason: str) -> None:
        """Stop the clock until every reason has been released."""
        self._stopped_at = self.now()
        self._holds.add(reason)

    def release(self, reason: str) -> float | None:
        """Drop a reason to stand still. If that starts the clock, return the seconds it stood."""
        if reason not in self._holds:
            return None
        self._holds.remove(reason)
        if self._holds:
            return None
        before, self._downtime = self._downtime, self.wall() - self._stopped_at
        return self._downtime - before
