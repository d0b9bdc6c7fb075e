"""The lobby: who is playing, and the rules that they are agreeing to."""

from discord import ButtonStyle

from bot.models.people import Seat
from bot.models.table import RANKED_TARGET, Table, Unranked
from bot.tables.lobby import unconfirmed
from bot.ui.custom_id import CustomId
from bot.ui.formatter import TEAM_EMOJIS, Formatter
from bot.ui.layout import (
    Card,
    Item,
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
from bot.ui.views.rules import scoring
from farkle_core.game import MAX_SEATS
from farkle_core.strategy import Level


def lobby_view(fmt: Formatter, table: Table, deadline: float) -> Card:
    say, terms = fmt.say, table.terms
    waiting = [fmt.name(seat) for seat in unconfirmed(table)]
    levels = (
        option(say(f"computer-{level}"), level, say(f"level-{level}-about")) for level in Level
    )
    full = len(table.seats) >= MAX_SEATS
    return card(
        text(heading(say("lobby-title"))),
        divider(),
        *scoring(fmt, terms.rules_name, terms.rules),
        divider(),
        text(say("lobby-players", count=len(table.seats)), *_players(fmt, table)),
        text(
            say("lobby-confirm", count=len(waiting), names=fmt.some_of(waiting))
            if waiting
            else say("lobby-invite", host=fmt.name(table.host_seat())),
            small(say(f"pace-{terms.pace}")),
            small(_ranking(fmt, table)),
            small(say("lobby-expires", time=relative_time(deadline))),
        ),
        row(
            button(say("button-agree"), CustomId.on(table, "agree"), ButtonStyle.primary)
            if waiting
            else None,
            button(
                say("button-join"),
                CustomId.on(table, "join"),
                ButtonStyle.primary,
                enabled=not full,
            ),
            button(say("button-leave"), CustomId.on(table, "leave")),
            button(
                say("button-begin"),
                CustomId.on(table, "begin"),
                ButtonStyle.success,
                enabled=not waiting,
            ),
        ),
        *rows([_team_button(fmt, table, team) for team in range(terms.teams)], 3),
        row(
            button(say("button-options"), CustomId.on(table, "options"), emoji="⚙️"),
            button(say("button-help"), CustomId.on(table, "help")),
        ),
        None
        if full
        else row(menu(CustomId.on(table, "computer"), levels, say("lobby-add-computer"))),
    )


def _players(fmt: Formatter, table: Table) -> list[str]:
    def listed(team: int | None) -> str:
        return ", ".join(_player(fmt, table, seat) for seat in table.seats if seat.team == team)

    if not table.terms.teams:
        return [listed(None)]
    return [
        f"{fmt.team(team)}: {listed(team) or fmt.say('lobby-empty-team')}"
        for team in range(table.terms.teams)
    ]


def _player(fmt: Formatter, table: Table, seat: Seat) -> str:
    name = fmt.name(seat, table.seats)
    if seat is table.host_seat():
        return fmt.say("lobby-host", name=name)
    return name if seat.agreed else f"{name} ⏳"


def _ranking(fmt: Formatter, table: Table) -> str:
    if table.unranked == Unranked.SHORT:
        return fmt.say("unranked-short", target=RANKED_TARGET)
    return fmt.say(f"unranked-{table.unranked}" if table.unranked else "ranked")


def _team_button(fmt: Formatter, table: Table, team: int) -> Item:
    return button(fmt.team_name(team), CustomId.on(table, "team", team), emoji=TEAM_EMOJIS[team])
