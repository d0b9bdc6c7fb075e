"""The top of a table: each side's score, and the last few turns."""

from bot.models.table import Table
from bot.ui.formatter import Formatter
from bot.ui.layout import dotted, small
from farkle_core import Ending, Game, TurnEnded

BAR_LENGTH = 5
KEEPS_SHOWN = 4


def score_lines(fmt: Formatter, table: Table, game: Game) -> list[str | None]:
    lines: list[str | None] = []
    for number in game.order:
        side = game.sides[number]
        name = fmt.side(table, number)
        if number == game.turn.side:
            name = f"**{name}** 🎲"
        elif not side.seats:
            name = f"~~{name}~~"
        score = f"{_bar(side.score, game.rules.target)} **{fmt.say.number(side.score)}** {name}"
        lines.append(dotted(score, *_notes(fmt, table, game, number)))
        if game.teams and side.seats:
            lines.append(small(", ".join(_member(fmt, table, seat) for seat in sorted(side.seats))))
    unopened = [n for n in game.order if game.sides[n].seats and not game.sides[n].opened]
    if unopened and (least := game.rules.opening_minimum):
        names = fmt.some_of([fmt.side(table, number) for number in unopened], most=5)
        lines.append(small(fmt.say("table-not-opened", least=least, names=names)))
    return lines


def recent_lines(fmt: Formatter, table: Table, but: TurnEnded | None = None) -> list[str | None]:
    return [small(_recent(fmt, table, turn)) for turn in table.recent if turn is not but]


def _bar(score: int, target: int) -> str:
    # Only the target fills the bar.
    filled = (
        BAR_LENGTH if score >= target else min(BAR_LENGTH - 1, round(score * BAR_LENGTH / target))
    )
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)


def _notes(fmt: Formatter, table: Table, game: Game, number: int) -> list[str]:
    say, side = fmt.say, game.sides[number]
    if not side.seats:
        return [say("note-left")]
    notes = []
    if all(table.seats[seat].away for seat in side.seats):
        notes.append(say("note-away"))
    elif number == game.next_side != game.turn.side:
        notes.append(say("note-next"))
    if game.rules.three_farkles and side.farkles:
        notes.append(say("note-farkles", count=side.farkles))
    return notes


def _member(fmt: Formatter, table: Table, seat: int) -> str:
    name = fmt.seat(table, seat)
    return f"{name} ({fmt.say('note-away')})" if table.seats[seat].away else name


def _recent(fmt: Formatter, table: Table, turn: TurnEnded) -> str:
    say, name, digits = fmt.say, fmt.seat(table, turn.seat), fmt.in_digits().dice
    if turn.ending == Ending.BANKED:
        keeps = ", ".join(map(digits, turn.keeps[:KEEPS_SHOWN]))
        keeps += "…" if len(turn.keeps) > KEEPS_SHOWN else ""
        key = "recent-piggybacked" if turn.inherited else "recent-banked"
        line = say(key, name=name, points=turn.points, keeps=keeps)
        return dotted(line, say("recent-out-of-time") if turn.timed_out else None)
    timed_out = turn.ending == Ending.FARKLED and turn.timed_out
    key = "recent-timed-out" if timed_out else f"recent-{turn.ending}"
    line = say(key, name=name, points=turn.points, dice=digits(turn.roll))
    return dotted(line, say("recent-penalty", points=turn.penalty) if turn.penalty else None)
