"""The table: one message that is the lobby, then the game, then the result."""

from bot.tables.attendance import stop_vote
from bot.tables.model import Player, Status, Table
from cogs.address import Address
from cogs.screens.lobby import lobby_screen, title
from cogs.screens.look import Look
from cogs.screens.parts import (
    Accent,
    Part,
    Screen,
    Style,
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
from cogs.screens.result import closed_screen, seed_hash_line
from cogs.screens.scores import recent_lines, score_lines
from cogs.screens.turn import TurnView, farkle_lines, farkle_on_show
from farkle_core import Game


def table_screen(look: Look, table: Table, deadline: float) -> Screen:
    """Draw a table in any state. `deadline` is the table's, in Unix time."""
    if table.status == Status.LOBBY:
        return lobby_screen(look, table, deadline)
    if table.game and table.open:
        return _game_screen(look, table, table.game, deadline)
    return closed_screen(look, table)


def link(table: Table, message: int | None) -> str:
    channel = f"https://discord.com/channels/{table.place.server}/{table.place.channel}"
    return f"{channel}/{message}" if message else channel


def retired_screen(look: Look, live: str) -> Screen:
    return card(text(look.say("table-moved", link=live)), accent=Accent.MUTED)


def knock_screen(look: Look, table: Table, latecomer: Player, host: int) -> Screen:
    say, here = look.say, Address("", table.id)
    return card(
        text(say("knock", host=f"<@{host}>", name=look.name(latecomer))),
        row(
            button(say("button-admit"), here.to("admit", latecomer.id), Style.GREEN),
            button(say("button-decline"), here.to("decline", latecomer.id)),
        ),
    )


def _game_screen(look: Look, table: Table, game: Game, deadline: float) -> Screen:
    say, up = look.say, table.seats[game.seat]
    here = Address("", table.id, table.revision)
    view = TurnView(look, game, table.pick, here, watching=up.player is None)
    farkle = farkle_on_show(game, table.recent)
    lost = farkle_lines(look, look.seat(table, farkle.seat), farkle) if farkle else []
    clock = say("table-deadline", time=relative_time(deadline))
    if table.deserted:
        paused = say("table-deserted", time=relative_time(deadline))
        middle = [text(*lost, heading(say("table-paused")), paused)]
    else:
        choosing = game.turn.roll or game.turn.offer
        hint = button(say("button-hint"), here.to("hint"), emoji="💡")
        middle = view.parts(
            *lost, *_whose_turn(look, table, game), extra=hint if table.hints and choosing else None
        )
    return card(
        text(
            f"**{title(look, table)}**",
            small(_goal(look, game)),
            *score_lines(look, table, game),
        ),
        text(*recent_lines(look, table, but=farkle)),
        divider(),
        *middle,
        *_attendance(look, table, here),
        text(
            small(None if view.watching or table.deserted else clock),
            seed_hash_line(look, table.dice),
        ),
        accent=Accent.MUTED if table.deserted else view.accent(farkle),
    )


def _goal(look: Look, game: Game) -> str:
    rules = game.rules
    if game.practice:
        return look.say("goal-practice", target=rules.target, turn=game.side.turns + 1)
    return look.say("goal-final-round" if rules.final_round else "goal-first", target=rules.target)


def _whose_turn(look: Look, table: Table, game: Game) -> list[str | None]:
    say, name, offer = look.say, look.seat(table, game.seat), game.turn.offer
    team = look.side(table, game.turn.side) if game.teams else None
    lines: list[str | None] = [heading(dotted(say("turn-title", name=name), team))]
    if game.last_turns is not None:
        lines = [banner(say("final-round")), *lines, say("final-to-lead", points=game.to_lead)]
    if offer:
        lines.append(say("turn-offer", points=offer.points, count=offer.dice))
    return lines


def _attendance(look: Look, table: Table, here: Address) -> list[Part | None]:
    """Show who is away and any vote to stop, each with its buttons."""
    say = look.say
    parts: list[Part | None] = []
    if away := [look.name(seat) for _, seat in table.people() if seat.away]:
        notice = say("table-away", names=look.some_of(away), count=len(away))
        parts += [text(notice), row(button(say("button-back"), here.to("back"), Style.BLUE))]
    if vote := stop_vote(table):
        parts += [
            text(say("table-vote", names=look.stop_voters(table), agreed=vote[0], needed=vote[1])),
            row(
                button(say("button-stop"), here.to("stop"), Style.RED),
                button(say("button-play-on"), here.to("play-on")),
            ),
        ]
    return [divider(), *parts] if parts else []
