"""What a table does by itself: deadlines, pings, skipping the absent, and computers' moves."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.models.table import Status, Table
from bot.tables import attendance
from bot.tables.turns import apply
from farkle_core import Game, Move, Rules
from farkle_core.picking import pick_of, top_pick
from farkle_core.strategy import Level, WinTable, choose_move


@dataclass(frozen=True)
class Dealer:
    win_table: Callable[[Rules], WinTable | None]
    """Returns the solved table if it is ready, and asks for it if not."""
    computer_pause: float

    def settle(self, before: Table | None, table: Table, now: float) -> Table:
        """Follow a change through, and set the revision, the pick and the times."""
        if table.status == Status.LOBBY:
            return table.but(deadline=now + table.terms.pace.to_expire)
        table = attendance.skip_the_absent(attendance.count_votes(table))
        if _needs_solving(before, table):
            self.win_table(table.terms.rules)
        if not table.open:
            return table.but(revision=table.revision + 1, ping_at=None, ping=None)
        if before and _moment(before) == _moment(table):
            return table
        return self._new_moment(table, now)

    def wake(self, table: Table, now: float) -> Table:
        """Do what is due at a table."""
        if table.due is None or now < table.due:
            return table
        if table.ping_at is not None:
            return table.but(ping_at=None)
        if table.up is None or table.deserted:
            return attendance.close(table, Status.EXPIRED)
        if table.up.computer and table.game:
            return apply(table, self._choose(table.up.computer, table.game))
        return attendance.time_out(table)

    def without_lag(self, table: Table, now: float) -> Table:
        """A crash sets the clock back, which gives people time but must not slow a computer."""
        if table.up and table.up.computer and not table.deserted:
            return table.but(deadline=min(table.deadline, now + self.computer_pause))
        return table

    def _new_moment(self, table: Table, now: float) -> Table:
        game, up, pace = table.game, table.up, table.terms.pace
        assert game
        assert up
        roll, ping_at = game.turn.roll, None
        pick = top_pick(roll, game.rules)
        if table.deserted:
            wait: float = pace.to_expire
        elif up.computer:
            # A longer pause before its first roll lets people see how the last turn ended.
            wait = self.computer_pause * (1 if roll else 1.5)
            pick = pick_of(roll, self._choose(up.computer, game).keep) if roll else pick
        else:
            wait = pace.to_move
            ping_at = None if roll else now + pace.to_ping
        return table.but(
            revision=table.revision + 1, pick=pick, deadline=now + wait, ping_at=ping_at, ping=None
        )

    def _choose(self, level: Level, game: Game) -> Move:
        table = self.win_table(game.rules) if level == Level.PERFECT else None
        return choose_move(level, game, table)


def _needs_solving(before: Table | None, table: Table) -> bool:
    """Tell whether to ask for the rules' solution now, ahead of a hint or a review."""
    if table.game is None or table.game.practice:
        return False
    just_begun = before is not None and before.game is None
    return table.game.over or (just_begun and table.hints)


def _moment(table: Table) -> tuple[int, int, int, bool] | None:
    """Identify the decision that a table is waiting for."""
    game = table.game
    return (game.turn.number, game.turn.rolls, game.seat, table.deserted) if game else None
