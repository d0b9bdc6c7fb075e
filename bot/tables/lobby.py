"""Changes to a table before its game begins."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.clock import MINUTE
from bot.errors import Refused
from bot.models.people import Player, Seat
from bot.models.subject import Place
from bot.models.table import Status, Table, Terms
from farkle_core import FairDice
from farkle_core.game import MAX_SEATS
from farkle_core.strategy import Level


def new_table(place: Place, terms: Terms, host: Player, seed: bytes, team: int = 0) -> Table:
    seat = Seat(host, team=team if terms.teams else None)
    return Table(place=place, terms=terms, dice=FairDice(seed), host=host.id, seats=(seat,))


def reserved(place: Place, terms: Terms, seats: Sequence[Seat], seed: bytes) -> Table:
    """Return a game that has begun with these seats. The first person among them is its host."""
    host = next(seat.player for seat in seats if seat.player)
    table = Table(place=place, terms=terms, dice=FairDice(seed), host=host.id, seats=tuple(seats))
    return table.but(status=Status.PLAYING, game=table.start())


def join(table: Table, player: Player, team: int | None = None) -> Table:
    """Seat a player, or move them to `team`. Either way they agree to the terms."""
    _require_lobby(table)
    if team is not None and team >= table.terms.teams:
        raise Refused("refused-button")
    assert player.user is not None
    number = table.seat_of(player.user)
    if number is None:
        return _seat(table, Seat(player, team=team))
    if team is None and table.seats[number].agreed:
        raise Refused("refused-already-seated")
    team = table.seats[number].team if team is None else team
    return table.with_seat(number, agreed=True, team=team)


def add_computer(table: Table, user: int, level: Level) -> Table:
    require_host(table, user)
    return _seat(table, Seat(computer=level))


def unseat(table: Table, number: int) -> Table:
    """Empty a seat. The lobby closes with its last person."""
    seats = table.seats[:number] + table.seats[number + 1 :]
    if not any(seat.player for seat in seats):
        return table.but(status=Status.EXPIRED)
    return pass_host(table.but(seats=seats))


def pass_host(table: Table) -> Table:
    """Give the host's role to whoever has sat longest, if the host has left."""
    people = [seat.player.id for _, seat in table.people() if seat.player]
    return table if table.host in people or not people else table.but(host=people[0])


def change_terms(table: Table, user: int, terms: Terms) -> Table:
    """Set new terms, which everyone but the host has to agree to."""
    require_host(table, user)
    if terms == table.terms:
        return table
    seats = []
    for number, seat in enumerate(table.seats):
        if terms.teams != table.terms.teams:
            seat = replace(seat, team=number % terms.teams if terms.teams else None)
        seats.append(replace(seat, agreed=not seat.player or seat.player.id == table.host))
    agreed = table.agreed_terms if unconfirmed(table) else table.terms
    if agreed and replace(terms, base=None) == replace(agreed, base=None):
        agreed = table.terms  # Changed back, which is news to whoever agreed in between.
    revision = table.revision + 1
    return table.but(terms=terms, agreed_terms=agreed, seats=tuple(seats), revision=revision)


def unconfirmed(table: Table) -> list[Seat]:
    """Return who has yet to agree to the terms. The host agrees by pressing Begin."""
    return [s for s in table.seats if not s.agreed and s.player and s.player.id != table.host]


def begin(table: Table, user: int, *, idle: float = 0) -> Table:
    """Begin without whoever has not agreed. Once the lobby is `idle` enough, any player can."""
    _require_lobby(table)
    seat, wait = table.seat_of(user), table.terms.pace.to_move - idle
    if seat is None:
        require_host(table, user)
    elif not table.is_host(user) and wait > 0:
        raise Refused("refused-wait-for-host", name=table.host_seat(), minutes=ceil(wait / MINUTE))
    else:
        table = table.with_seat(seat, agreed=True)
    absent = unconfirmed(table)
    table = table.but(seats=tuple(s for s in table.seats if s not in absent), agreed_terms=None)
    return table.but(status=Status.PLAYING, game=table.start())


def rematch(old: Table, place: Place, host: Player, seed: bytes) -> Table:
    """Return a table with an earlier one's terms and computers. For one person it has begun."""
    assert host.user is not None
    was = old.ever_seated(host.user) or old.host_seat()
    computers = (Seat(computer=s.computer, team=s.team) for s in old.seats if s.computer)
    table = new_table(place, old.terms, host, seed, was.team or 0)
    table = table.but(seats=(*table.seats, *computers), rematch_of=old.id)
    return begin(table, host.user) if old.game and old.solo else table


def require_host(table: Table, user: int) -> None:
    _require_lobby(table)
    if not table.is_host(user):
        raise Refused("refused-not-host", name=table.host_seat())


def _require_lobby(table: Table) -> None:
    if table.status != Status.LOBBY:
        raise Refused("refused-begun" if table.open else "refused-game-over")


def _seat(table: Table, seat: Seat) -> Table:
    if len(table.seats) >= MAX_SEATS:
        raise Refused("refused-no-seat")
    if table.terms.teams and seat.team is None:
        taken = [other.team for other in table.seats]
        seat = replace(seat, team=min(range(table.terms.teams), key=taken.count))
    return table.but(seats=(*table.seats, seat))
