"""Changes to who is in a race or a tournament, and under what terms."""

import math
from dataclasses import replace
from typing import TypeVar

from bot.clock import DAY, MINUTE
from bot.errors import Refused
from bot.models.contest import Contest
from bot.models.people import Player, Seat
from bot.models.table import Status, Terms
from farkle_core.strategy import Level

C = TypeVar("C", bound=Contest)

MOST_COMPUTERS = 6


def join(contest: C, player: Player, team: int | None = None) -> C:
    """Seat a player, or move them to `team`."""
    require_lobby(contest)
    if team is not None and team >= contest.terms.teams:
        raise Refused("refused-button")
    assert player.user is not None
    number = contest.seat_of(player.user)
    if number is None:
        return seat(contest, Seat(player, team=team))
    if team is None:
        raise Refused("refused-already-entered")
    return contest.with_seat(number, team=team)


def add_computer(contest: C, user: int, level: Level) -> C:
    require_host(contest, user)
    if sum(each.computer is not None for each in contest.seats) >= MOST_COMPUTERS:
        raise Refused("refused-enough-computers", most=MOST_COMPUTERS)
    return seat(contest, Seat(computer=level))


def seat(contest: C, new: Seat) -> C:
    """Add a seat, in the smallest team unless it names one."""
    if new.player and contest.full:
        raise Refused("refused-contest-full", most=contest.most)
    if contest.terms.teams and new.team is None:
        taken = [other.team for other in contest.seats]
        new = replace(new, team=min(range(contest.terms.teams), key=taken.count))
    return contest.but(seats=(*contest.seats, new))


def leave(contest: C, user: int) -> C:
    """Give up a seat in the lobby, or withdraw from what has begun."""
    number = contest.seat_of(user)
    if number is None or contest.seats[number].away:
        raise Refused("refused-not-entered")
    if contest.begun:
        return contest.with_seat(number, away=True)
    return without(contest, [contest.seats[number]])


def without(contest: C, gone: list[Seat]) -> C:
    """Empty some of a lobby's seats. It closes with its last person."""
    seats = tuple(each for each in contest.seats if not any(each is other for other in gone))
    if not any(each.player for each in seats):
        return contest.but(status=Status.EXPIRED)
    return pass_host(contest.but(seats=seats))


def pass_host(contest: C) -> C:
    """Give the host's role to the first person left, if the host has gone."""
    people = [player.id for _, player in contest.people()]
    return contest if contest.host in people or not people else contest.but(host=people[0])


def change_terms(contest: C, user: int, terms: Terms) -> C:
    require_host(contest, user)
    if terms.teams != contest.terms.teams:
        dealt = (
            replace(each, team=number % terms.teams if terms.teams else None)
            for number, each in enumerate(contest.seats)
        )
        contest = contest.but(seats=tuple(dealt))
    return contest if terms == contest.terms else contest.but(terms=terms)


def begin(contest: C, user: int, now: float) -> C:
    """The host begins. So that they cannot hold everyone up, anyone in an idle lobby can too."""
    require_lobby(contest)
    wait = contest.deadline - seconds_open(contest) + contest.terms.pace.to_move - now
    if contest.seat_of(user) is None:
        require_host(contest, user)
    elif not contest.is_host(user) and wait > 0:
        minutes = math.ceil(wait / MINUTE)
        raise Refused("refused-wait-for-host", name=contest.host_seat(), minutes=minutes)
    if len(contest.seats) < contest.least:
        raise Refused(f"refused-{contest.kind}-too-few", least=contest.least)
    return contest.but(status=Status.PLAYING, begun=True)


def call_off(contest: C, player: Player, *, moderator: bool) -> C:
    assert player.user is not None
    require_organiser(contest, player.user, moderator=moderator)
    return contest.but(status=Status.STOPPED, stopped_by=player)


def seconds_open(contest: Contest) -> float:
    """Return how long an idle lobby stays open. Friends in a DM may take hours to answer."""
    return DAY if contest.place.guest or contest.place.direct else contest.terms.pace.to_expire


def tidy(contest: C, now: float) -> C:
    """Do what a lobby does by itself: drop whoever has been forgotten, and expire."""
    if now >= contest.deadline:
        return contest.but(status=Status.EXPIRED)
    forgotten = [each for each in contest.seats if each.player and each.player.user is None]
    return without(contest, forgotten) if forgotten else contest


def require_open(contest: Contest) -> None:
    if not contest.open:
        raise Refused(f"refused-{contest.kind}-over")


def require_lobby(contest: Contest) -> None:
    require_open(contest)
    if contest.begun:
        raise Refused(f"refused-{contest.kind}-begun")


def require_host(contest: Contest, user: int) -> None:
    require_lobby(contest)
    if not contest.is_host(user):
        raise Refused("refused-not-host", name=contest.host_seat())


def require_organiser(contest: Contest, user: int, *, moderator: bool) -> None:
    require_open(contest)
    if not (moderator or contest.is_host(user)):
        raise Refused("refused-not-organiser", name=contest.host_seat())
