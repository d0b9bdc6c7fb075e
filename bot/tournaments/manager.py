"""The manager of tournaments. It asks its observers for threads, with `reminder_due`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from bot.clock import PlayClock
from bot.contests.manager import ContestManager
from bot.errors import Refused, StorageFailed
from bot.manager import Observer
from bot.models.people import Player, Seat
from bot.models.table import Fixture, Status, Table
from bot.models.tournament import Heat, HeatState, Tournament
from bot.storage import tournaments
from bot.storage.database import Database
from bot.tables import attendance, stopping
from bot.tables.lobby import reserved
from bot.tables.manager import TurnManager
from bot.tournaments import rounds

LOOK_SECONDS = 30
"""How often a tournament tries again to open its tables, and looks for results that it missed."""


class TournamentManager(ContestManager[Tournament]):
    def __init__(
        self, db: Database, clock: PlayClock, tables: TurnManager, new_seed: Callable[[], bytes]
    ) -> None:
        super().__init__(db, clock, Tournament)
        self._tables = tables
        self._new_seed = new_seed
        tables.observers.append(_Results(self._ring))

    async def open_table(self, contest_id: int, key: tuple[int, int], thread: int) -> Table | None:
        """Open a heat's table in a thread. Returns None if it needs none any more."""
        async with self._held(contest_id) as before:
            tournament = await self._commit(before, await self._catch_up(before))
            heat = tournament.heat(key)
            if heat not in tournament.waiting():
                return None
            seats = [Seat(player) for n, player in tournament.players().items() if n in heat.seats]
            place = replace(tournament.place, channel=thread)
            table = reserved(place, tournament.terms, seats, self._new_seed())
            fixture = Fixture(contest_id, heat.round, tournament.is_final(heat))
            table = await self._tables.open(table.but(fixture=fixture))
            heat = replace(heat, state=HeatState.PLAYING, game=table.id, thread=thread)
            await self._commit(tournament, tournament.with_heat(heat).but(blocked=False))
            return table

    async def report_blocked(self, contest_id: int) -> None:
        """Show that Discord has refused a thread."""
        with suppress(Refused, StorageFailed):
            await self.click(contest_id, None, lambda t: t if t.blocked else t.but(blocked=True))

    async def _line_up(self, contest: Tournament) -> Tournament:
        players = [player.id for player in contest.players().values()]
        return rounds.seeded(contest, await self._db.read(tournaments.strengths, players))

    def _play_on(self, before: Tournament, contest: Tournament, now: float) -> Tournament:
        return rounds.play_on(contest, now)

    def _store(
        self, db: Connection, before: Tournament, after: Tournament, now: float
    ) -> Tournament:
        tournaments.update(db, before, after)
        return after

    def _due(self, subject: Tournament) -> float | None:
        return self.clock.now() + LOOK_SECONDS if subject.begun else subject.due

    def _publish(self, before: Tournament | None, after: Tournament) -> None:
        super()._publish(before, after)
        if before and after.begun and before.open and not after.open:
            self._tasks.start(self._stop_tables(after), f"Stopping the tables of {after}")
        elif before and after.begun and (before.round, before.seats) != (after.round, after.seats):
            self._ring(after.id)

    async def _do_what_is_due(self, subject: Tournament) -> None:
        await super()._do_what_is_due(subject)
        if (tournament := self.peek(subject.id)) and tournament.waiting():
            for observer in self.observers:
                observer.reminder_due(tournament)

    async def _catch_up(self, contest: Tournament) -> Tournament:
        games = await self._db.read(tournaments.games_of, contest.id, contest.round)
        for heat in contest.heats_of(contest.round):
            players = [player for n in heat.seats if (player := contest.seats[n].player)]
            opened = next((games[player.id] for player in players if player.id in games), None)
            if heat.over or opened is None:
                continue
            playing = replace(heat, state=HeatState.PLAYING, game=opened.game, thread=opened.thread)
            if opened.closed:
                contest = rounds.with_result(contest, playing, await self._table(opened.game))
            elif playing != heat:
                contest = contest.with_heat(playing)
            else:
                await self._unseat_the_withdrawn(contest, heat)
        return contest

    async def _table(self, game: int) -> Table | None:
        with suppress(Refused):
            return await self._tables.get(game)
        return None

    async def _unseat_the_withdrawn(self, tournament: Tournament, heat: Heat) -> None:
        for seat in (tournament.seats[number] for number in heat.seats):
            if heat.game and seat.away and seat.player and seat.player.user:
                with suppress(Refused):  # They have left the table already.
                    leave = partial(attendance.leave, user=seat.player.user)
                    await self._tables.change(heat.game, leave)

    async def _stop_tables(self, tournament: Tournament) -> None:
        games = await self._db.read(tournaments.games_of, tournament.id, tournament.round)
        for game in {opened.game for opened in games.values() if not opened.closed}:
            with suppress(Refused, StorageFailed):  # It is then played out like any other game.
                await self._tables.click(game, None, partial(_stop, tournament.stopped_by))


def _stop(by: Player | None, table: Table) -> Table:
    """Stop a table, unless that would let whoever called it off escape a rated loss."""
    seat = table.seat_of(by.user) if by and by.user else None
    if by and table.game and seat is not None and not table.unranked:
        scores = [side.score for side in table.game.sides]
        if scores[table.game.seating[seat]] < max(scores):
            return stopping.stop(table, by)
    return table.but(status=Status.STOPPED if by else Status.EXPIRED, stopped_by=by)


class _Results(Observer[Table]):
    """Passes on the tournament of each table that closes."""

    def __init__(self, closed: Callable[[int], None]) -> None:
        self._closed = closed

    def changed(self, before: Table | None, after: Table) -> None:
        if after.fixture and before and before.open and not after.open:
            self._closed(after.fixture.tournament)
