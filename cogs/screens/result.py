"""A table that has closed: the result, or why there is none."""

from bot.tables.model import Merit, Status, Table
from cogs.address import Address
from cogs.screens.lobby import title
from cogs.screens.look import Look
from cogs.screens.parts import (
    Accent,
    Screen,
    Style,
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
from cogs.screens.scores import recent_lines
from farkle_core import FairDice, Game
from farkle_core.tally import places

MEDALS = "🥇🥈🥉"


def closed_screen(look: Look, table: Table) -> Screen:
    say, game = look.say, table.game
    here = Address("", table.id, table.revision)
    rematch = button(say("button-rematch"), here.to("rematch"), Style.BLUE, emoji="🔁")
    if game is None:
        lines = (f"**{title(look, table)}**", _why_closed(look, table))
        return card(
            text(*lines), row({**rematch, "label": say("button-reopen")}), accent=Accent.MUTED
        )
    return card(
        text(f"**{title(look, table)}**", *_outcome(look, table, game)),
        text(*_standing(look, table, game)),
        text(*recent_lines(look, table)),
        divider(),
        row(
            rematch,
            button(say("button-review"), here.to("review"), emoji="📈") if game.over else None,
            button(say("button-verify"), here.to("verify"), emoji="🔍"),
        ),
        text(
            small(say("provisional-note")) if any(m.provisional for m in table.merits) else None,
            seed_hash_line(look, table.dice),
        ),
        accent=Accent.GOLD if game.winners else Accent.MUTED,
    )


def seed_hash_line(look: Look, dice: FairDice) -> str | None:
    return small(look.say("seed-hash", hash=dice.seed_hash))


def rank_mark(rank: int) -> str:
    return MEDALS[rank - 1] if rank <= len(MEDALS) else f"`{rank}.`"


def rating_text(look: Look, rating: int, *, provisional: bool) -> str:
    return look.say.number(rating) + ("?" if provisional else "")


def _outcome(look: Look, table: Table, game: Game) -> list[str | None]:
    say = look.say
    if not game.over:
        return [heading(say("result-none")), _why_closed(look, table)]
    if not game.winners:
        return [heading(say("result-given-up"))]
    first = game.sides[game.winners[0]]
    if game.practice:
        bests = [
            say("result-practice-best", name=look.seat(table, seat), turns=merit.fewest_turns)
            for seat, merit in enumerate(table.merits[:3])
            if merit.fewest_turns
        ]
        return [banner(say("result-practice", points=first.score, turns=first.turns)), *bests]
    names = look.some_of([look.side(table, side) for side in game.winners])
    return [banner(say("result-won", names=names, count=len(game.winners), points=first.score))]


def _why_closed(look: Look, table: Table) -> str:
    if table.status == Status.EXPIRED:
        return look.say("closed-deserted" if table.game else "closed-lobby")
    names = look.name(table.stopped_by) if table.stopped_by else look.stop_voters(table)
    return look.say("closed-stopped", names=names)


def _standing(look: Look, table: Table, game: Game) -> list[str | None]:
    placed = places(game)
    members = [
        [n for n, its in enumerate(game.seating) if its == s] for s in range(len(game.sides))
    ]
    lines: list[str | None] = []
    for side in sorted(game.order, key=lambda side: min(placed[seat] for seat in members[side])):
        stayed = game.sides[side].seats
        ranked = stayed and game.winners and not game.practice
        mark = f"{rank_mark(placed[stayed[0]])} " if ranked else ""
        line = f"{mark}**{look.say.number(game.sides[side].score)}** "
        if game.teams:
            lines.append(line + look.side(table, side))
            lines += [small(_player(look, table, game, seat)) for seat in members[side]]
        else:
            lines.append(line + _player(look, table, game, members[side][0]))
    return lines


def _player(look: Look, table: Table, game: Game, seat: int) -> str:
    say = look.say
    merit = table.merits[seat] if table.merits else Merit()
    player, rating = table.seats[seat].player, None
    if merit.rating is not None and player and player.user:
        rating = say(
            "result-rating",
            rating=rating_text(look, merit.rating, provisional=merit.provisional),
            change=say.number(merit.change, signed=True),
        )
    return dotted(look.seat(table, seat), None if game.playing(seat) else say("note-left"), rating)
