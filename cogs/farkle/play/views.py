"""A game in progress, and a request to join it."""

from discord import ButtonStyle

from bot.models.people import Player
from bot.models.table import Table
from bot.tables.attendance import stop_vote
from bot.tables.turns import running_game
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import (
    Accent,
    Card,
    Item,
    banner,
    button,
    card,
    divider,
    dotted,
    heading,
    relative_time,
    row,
    small,
    text,
)
from bot.ui.views.marks import seed_hash_line
from bot.ui.views.rules import table_title
from bot.ui.views.turn import TurnView, farkle_lines, farkle_on_show
from cogs.farkle.play.score_views import recent_lines, score_lines
from farkle_core import Game


def join_request_view(fmt: Formatter, table: Table, latecomer: Player, host: int) -> Card:
    say = fmt.say
    return card(
        text(say("join-request", host=f"<@{host}>", name=fmt.name(latecomer))),
        row(
            button(
                say("button-admit"), CustomId.on(table, "admit", latecomer.id), ButtonStyle.success
            ),
            button(say("button-decline"), CustomId.on(table, "decline", latecomer.id)),
        ),
    )


def game_view(fmt: Formatter, table: Table, deadline: float) -> Card:
    """Draw a game in progress. `deadline` is the table's, in Unix time."""
    game = running_game(table)
    say, up = fmt.say, table.seats[game.seat]
    view = TurnView(fmt, game, table.pick, table, watching=up.player is None)
    farkle = farkle_on_show(game, table.recent)
    lost = farkle_lines(fmt, fmt.seat(table, farkle.seat), farkle) if farkle else []
    clock = say("table-deadline", time=relative_time(deadline))
    if table.deserted:
        paused = say("table-deserted", time=relative_time(deadline))
        middle = [text(*lost, heading(say("table-paused")), paused)]
    else:
        choosing = game.turn.roll or game.turn.offer
        hint = button(say("button-hint"), CustomId.on(table, "hint"), emoji="💡")
        middle = view.parts(
            *lost, *_whose_turn(fmt, table, game), extra=hint if table.hints and choosing else None
        )
    return card(
        text(
            f"**{table_title(fmt, table.terms)}**",
            small(_goal(fmt, game)),
            *score_lines(fmt, table, game),
        ),
        text(*recent_lines(fmt, table, but=farkle)),
        divider(),
        *middle,
        *_attendance(fmt, table),
        text(
            small(None if view.watching or table.deserted else clock),
            seed_hash_line(fmt, table.dice),
        ),
        accent=Accent.MUTED if table.deserted else view.accent(farkle),
    )


def _goal(fmt: Formatter, game: Game) -> str:
    rules = game.rules
    if game.practice:
        return fmt.say("goal-practice", target=rules.target, turn=game.side.turns + 1)
    return fmt.say("goal-final-round" if rules.final_round else "goal-first", target=rules.target)


def _whose_turn(fmt: Formatter, table: Table, game: Game) -> list[str | None]:
    say, name, offer = fmt.say, fmt.seat(table, game.seat), game.turn.offer
    team = fmt.side(table, game.turn.side) if game.teams else None
    lines: list[str | None] = [heading(dotted(say("turn-title", name=name), team))]
    if game.last_turns is not None:
        lines = [banner(say("final-round")), *lines, say("final-to-lead", points=game.to_lead)]
    if offer:
        lines.append(say("turn-offer", points=offer.points, count=offer.dice))
    return lines


def _attendance(fmt: Formatter, table: Table) -> list[Item | None]:
    """Show who is away and any vote to stop, each with its buttons."""
    say = fmt.say
    parts: list[Item | None] = []
    if away := [fmt.name(seat) for _, seat in table.people() if seat.away]:
        notice = say("table-away", names=fmt.some_of(away), count=len(away))
        parts += [
            text(notice),
            row(button(say("button-back"), CustomId.on(table, "back"), ButtonStyle.primary)),
        ]
    if vote := stop_vote(table):
        parts += [
            text(say("table-vote", names=fmt.stop_voters(table), agreed=vote[0], needed=vote[1])),
            row(
                button(say("button-stop"), CustomId.on(table, "stop"), ButtonStyle.danger),
                button(say("button-play-on"), CustomId.on(table, "play-on")),
            ),
        ]
    return [divider(), *parts] if parts else []
