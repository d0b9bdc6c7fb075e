"""The coach: a hint during a turn, and a review after the game."""

from bot.tables.model import Table
from cogs.address import Address
from cogs.screens import charts
from cogs.screens.look import TEAM_EMOJIS, Look, first_seat, plain
from cogs.screens.parts import Screen, button, card, divider, heading, picture, row, small, text
from farkle_core import Action, Game, Move, keep_points
from farkle_core.strategy import Advice, Blunder, Review, Unit

CHART = "review.png"


def hint_screen(look: Look, game: Game, advice: Advice) -> Screen:
    say = look.say
    lines = [
        say(
            key, move=move_words(look, game, each.move), worth=_worth(look, advice.unit, each.value)
        )
        for key, each in zip(("hint-best", "hint-next"), advice.options, strict=False)
    ]
    pending = advice.unit == Unit.POINTS and not game.practice
    return card(
        text(heading(say("hint-title")), *lines),
        text(
            small(say("hint-only-move") if len(advice.options) == 1 else None),
            small(say("hint-pending") if pending else None),
            small(None if advice.exact or pending else say("coach-estimate")),
        ),
    )


def move_words(look: Look, game: Game, move: Move) -> str:
    say, offer = look.say, game.turn.offer
    if move.action == Action.PIGGYBACK and offer:
        return say("move-piggyback", count=offer.dice)
    if not move.keep:
        return say("move-fresh", count=game.rules.dice)
    kept = look.dice(move.keep)
    if move.action == Action.BANK:
        return say("move-bank", dice=kept, points=game.turn.points + keep_points(game, move.keep))
    return say("move-roll", dice=kept, count=game.dice_after(move.keep))


def review_pending_screen(look: Look, table: Table) -> Screen:
    again = button(look.say("button-try-again"), Address("review", table.id, detail="again"))
    return card(text(look.say("review-pending")), row(again))


def review_screen(look: Look, table: Table, review: Review) -> Screen:
    """Draw a review. It makes a chart, so call it off the event loop."""
    say, unit = look.say, review.unit
    blunders = [_blunder(look, table, unit, blunder) for blunder in review.blunders]
    return card(
        text(heading(say("review-title")), say(f"review-chart-{unit}")),
        picture(CHART, _alt_text(look, table, review)),
        text(*(_player(look, table, review, seat) for seat in range(len(table.seats)))),
        text(small(say(f"review-key-{unit}"))),
        divider(),
        text(say("review-costliest" if blunders else "review-flawless")),
        *map(text, blunders),
        text(small(None if review.exact else say("coach-estimate"))),
        files={CHART: _chart(look, table, review)},
    )


def _worth(look: Look, unit: Unit, value: float) -> str:
    if unit == Unit.CHANCE:
        return look.say("worth-chance", chance=look.say.percent(value, 1))
    return look.say("worth-points", points=round(value))


def _amount(look: Look, unit: Unit, value: float, *, signed: bool = False) -> str:
    if unit == Unit.CHANCE:
        return look.say.percent(value, 1, signed=signed)
    return look.say.number(round(value), signed=signed)


def _colour(table: Table, side: int) -> int:
    team = first_seat(table, side).team
    return side % len(charts.COLOURS) if team is None else team


def _side_name(look: Look, table: Table, side: int) -> str:
    seat = first_seat(table, side)
    return look.plain_name(seat, table.seats) if seat.team is None else look.team_name(seat.team)


def _player(look: Look, table: Table, review: Review, seat: int) -> str:
    assert table.game
    own = review.players[seat]
    return look.say(
        "review-player",
        mark=TEAM_EMOJIS[_colour(table, table.game.seating[seat])],
        name=look.seat(table, seat),
        best=look.say.percent(own.best_moves / own.decisions) if own.decisions else "–",
        cost=_amount(look, review.unit, -own.given_away, signed=True),
        luck=_amount(look, review.unit, own.luck, signed=True),
    )


def _blunder(look: Look, table: Table, unit: Unit, blunder: Blunder) -> str:
    game = blunder.before
    digits = look.in_digits()
    return look.say(
        "review-blunder",
        turn=game.turn.number,
        name=look.seat(table, game.seat),
        cost=_amount(look, unit, -blunder.cost, signed=True),
        roll=digits.dice(game.turn.roll) or "🐷",
        points=game.turn.offer.points if game.turn.offer else game.turn.points,
        played=move_words(digits, game, blunder.played),
        better=move_words(digits, game, blunder.better),
    )


def _chart(look: Look, table: Table, review: Review) -> bytes:
    lines = [
        charts.Line(
            curve,
            charts.COLOURS[_colour(table, side)],
            charts.drawable(plain(_side_name(look, table, side), 12)) or f"#{side + 1}",
        )
        for side, curve in enumerate(review.curve)
    ]
    turn = look.say("chart-turn")
    if review.unit == Unit.CHANCE:
        return charts.line_chart(lines, (0, 0.25, 0.5, 0.75, 1), look.say.percent, turn)
    ticks = charts.round_ticks(0, max(review.curve[0]))
    return charts.line_chart(lines, ticks, lambda tick: look.say.number(round(tick)), turn)


def _alt_text(look: Look, table: Table, review: Review) -> str:
    leaders = sorted(range(len(review.curve)), key=lambda side: -review.curve[side][-1])[:4]
    sides = (
        look.say(
            "review-alt-side",
            name=plain(_side_name(look, table, side)),
            start=_amount(look, review.unit, review.curve[side][0]),
            low=_amount(look, review.unit, min(review.curve[side])),
            end=_amount(look, review.unit, review.curve[side][-1]),
        )
        for side in leaders
    )
    return " ".join([look.say(f"review-chart-{review.unit}"), *sides])
