"""A table that has closed: the result, or why there is none."""

from discord import ButtonStyle

from bot.models.ratings import RatingResult
from bot.models.table import Status, Table
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import (
    Accent,
    Card,
    banner,
    button,
    card,
    divider,
    dotted,
    heading,
    row,
    small,
    text,
)
from bot.ui.views.marks import rank_mark, rating_text, seed_hash_line
from bot.ui.views.rules import table_title
from cogs.farkle.play.score_views import recent_lines
from farkle_core import Game
from farkle_core.tally import places


def closed_view(fmt: Formatter, table: Table) -> Card:
    say, game = fmt.say, table.game
    label = say("button-rematch" if game else "button-reopen")
    rematch = button(label, CustomId.on(table, "rematch"), ButtonStyle.primary, emoji="🔁")
    if game is None:
        lines = (f"**{table_title(fmt, table.terms)}**", _why_closed(fmt, table))
        return card(text(*lines), row(rematch), accent=Accent.MUTED)
    return card(
        text(f"**{table_title(fmt, table.terms)}**", *_outcome(fmt, table, game)),
        text(*_standing(fmt, table, game)),
        text(*recent_lines(fmt, table)),
        divider(),
        row(
            rematch,
            button(say("button-review"), CustomId.on(table, "review"), emoji="📈")
            if game.over
            else None,
            button(say("button-verify"), CustomId.on(table, "verify"), emoji="🔍"),
        ),
        text(
            small(say("provisional-note")) if any(m.provisional for m in table.results) else None,
            seed_hash_line(fmt, table.dice),
        ),
        accent=Accent.GOLD if game.winners else Accent.MUTED,
    )


def _outcome(fmt: Formatter, table: Table, game: Game) -> list[str | None]:
    say = fmt.say
    if not game.over:
        return [heading(say("result-none")), _why_closed(fmt, table)]
    if not game.winners:
        return [heading(say("result-given-up"))]
    first = game.sides[game.winners[0]]
    if game.practice:
        bests = [
            say("result-practice-best", name=fmt.seat(table, seat), turns=result.fewest_turns)
            for seat, result in enumerate(table.results[:3])
            if result.fewest_turns
        ]
        return [banner(say("result-practice", points=first.score, turns=first.turns)), *bests]
    names = fmt.some_of([fmt.side(table, side) for side in game.winners])
    return [banner(say("result-won", names=names, count=len(game.winners), points=first.score))]


def _why_closed(fmt: Formatter, table: Table) -> str:
    if table.status == Status.EXPIRED:
        return fmt.say("closed-deserted" if table.game else "closed-lobby")
    names = fmt.name(table.stopped_by) if table.stopped_by else fmt.stop_voters(table)
    return fmt.say("closed-stopped", names=names)


def _standing(fmt: Formatter, table: Table, game: Game) -> list[str | None]:
    placed = places(game)
    members = [
        [n for n, its in enumerate(game.seating) if its == s] for s in range(len(game.sides))
    ]
    lines: list[str | None] = []
    for side in sorted(game.order, key=lambda side: min(placed[seat] for seat in members[side])):
        stayed = game.sides[side].seats
        ranked = stayed and game.winners and not game.practice
        mark = f"{rank_mark(placed[stayed[0]])} " if ranked else ""
        line = f"{mark}**{fmt.say.number(game.sides[side].score)}** "
        if game.teams:
            lines.append(line + fmt.side(table, side))
            lines += [small(_player(fmt, table, game, seat)) for seat in members[side]]
        else:
            lines.append(line + _player(fmt, table, game, members[side][0]))
    return lines


def _player(fmt: Formatter, table: Table, game: Game, seat: int) -> str:
    say = fmt.say
    result = table.results[seat] if table.results else RatingResult()
    player, rating = table.seats[seat].player, None
    if result.rating is not None and player and player.user:
        rating = say(
            "result-rating",
            rating=rating_text(fmt, result.rating, provisional=result.provisional),
            change=say.number(result.change, signed=True),
        )
    return dotted(fmt.seat(table, seat), None if game.playing(seat) else say("note-left"), rating)
