"""The lobby: who is playing, and the rules that they are agreeing to."""

from bot.tables.lobby import unconfirmed
from bot.tables.model import RANKED_TARGET, Seat, Table, Unranked
from cogs.address import Address
from cogs.screens.look import TEAM_EMOJIS, Look
from cogs.screens.parts import (
    Part,
    Screen,
    Style,
    button,
    card,
    divider,
    heading,
    menu,
    option,
    relative_time,
    row,
    rows,
    small,
    text,
)
from cogs.screens.rules import rules_title, scoring
from farkle_core.game import MAX_SEATS
from farkle_core.strategy import Level


def title(look: Look, table: Table) -> str:
    terms = table.terms
    return look.say("table-title", rules=rules_title(look, terms.rules_name, terms.rules))


def lobby_screen(look: Look, table: Table, deadline: float) -> Screen:
    say, terms = look.say, table.terms
    here = Address("", table.id, table.revision)
    waiting = [look.name(seat) for seat in unconfirmed(table)]
    levels = (
        option(say(f"computer-{level}"), level, say(f"level-{level}-about")) for level in Level
    )
    full = len(table.seats) >= MAX_SEATS
    return card(
        text(heading(say("lobby-title"))),
        divider(),
        *scoring(look, terms.rules_name, terms.rules),
        divider(),
        text(say("lobby-players", count=len(table.seats)), *_players(look, table)),
        text(
            say("lobby-confirm", count=len(waiting), names=look.some_of(waiting))
            if waiting
            else say("lobby-invite", host=look.name(table.host_seat())),
            small(say(f"pace-{terms.pace}")),
            small(_ranking(look, table)),
            small(say("lobby-expires", time=relative_time(deadline))),
        ),
        row(
            button(say("button-agree"), here.to("agree"), Style.BLUE) if waiting else None,
            button(say("button-join"), here.to("join"), Style.BLUE, enabled=not full),
            button(say("button-leave"), here.to("leave")),
            button(say("button-begin"), here.to("begin"), Style.GREEN, enabled=not waiting),
        ),
        *rows([_team_button(look, here, team) for team in range(terms.teams)], 3),
        row(
            button(say("button-options"), here.to("options"), emoji="⚙️"),
            button(say("button-help"), here.to("help")),
        ),
        None if full else row(menu(here.to("computer"), levels, say("lobby-add-computer"))),
    )


def _players(look: Look, table: Table) -> list[str]:
    def listed(team: int | None) -> str:
        return ", ".join(_player(look, table, seat) for seat in table.seats if seat.team == team)

    if not table.terms.teams:
        return [listed(None)]
    return [
        f"{look.team(team)}: {listed(team) or look.say('lobby-empty-team')}"
        for team in range(table.terms.teams)
    ]


def _player(look: Look, table: Table, seat: Seat) -> str:
    name = look.name(seat, table.seats)
    if seat is table.host_seat():
        return look.say("lobby-host", name=name)
    return name if seat.agreed else f"{name} ⏳"


def _ranking(look: Look, table: Table) -> str:
    if table.unranked == Unranked.SHORT:
        return look.say("unranked-short", target=RANKED_TARGET)
    return look.say(f"unranked-{table.unranked}" if table.unranked else "ranked")


def _team_button(look: Look, here: Address, team: int) -> Part:
    return button(look.team_name(team), here.to("team", team), emoji=TEAM_EMOJIS[team])
