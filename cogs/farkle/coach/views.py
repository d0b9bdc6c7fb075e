"""The coach: a hint during a turn, and a review after the game."""

from bot.models.table import Table
from bot.ui.custom_id import CustomId
from bot.ui.formatter import TEAM_EMOJIS, Formatter, first_seat, plain
from bot.ui.layout import Card, button, card, divider, heading, picture, row, small, text
from bot.ui.views import charts
from farkle_core import Action, Game, Move, keep_points
from farkle_core.strategy import Advice, Blunder, Review, Unit

CHART = "review.png"


def hint_view(fmt: Formatter, game: Game, advice: Advice) -> Card:
    say = fmt.say
    lines = [
        say(key, move=move_words(fmt, game, each.move), worth=_worth(fmt, advice.unit, each.value))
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


def move_words(fmt: Formatter, game: Game, move: Move) -> str:
    say, offer = fmt.say, game.turn.offer
    if move.action == Action.PIGGYBACK and offer:
        return say("move-piggyback", count=offer.dice)
    if not move.keep:
        return say("move-fresh", count=game.rules.dice)
    kept = fmt.dice(move.keep)
    if move.action == Action.BANK:
        return say("move-bank", dice=kept, points=game.turn.points + keep_points(game, move.keep))
    return say("move-roll", dice=kept, count=game.dice_after(move.keep))


def review_pending_view(fmt: Formatter, table: Table) -> Card:
    again = button(fmt.say("button-try-again"), CustomId("review", table.id, detail="again"))
    return card(text(fmt.say("review-pending")), row(again))


def review_view(fmt: Formatter, table: Table, review: Review) -> Card:
    """Draw a review. It makes a chart, so call it off the event loop."""
    say, unit = fmt.say, review.unit
    blunders = [_blunder(fmt, table, unit, blunder) for blunder in review.blunders]
    return card(
        text(heading(say("review-title")), say(f"review-chart-{unit}")),
        picture(CHART, _alt_text(fmt, table, review)),
        text(*(_player(fmt, table, review, seat) for seat in range(len(table.seats)))),
        text(small(say(f"review-key-{unit}"))),
        divider(),
        text(say("review-costliest" if blunders else "review-flawless")),
        *map(text, blunders),
        text(small(None if review.exact else say("coach-estimate"))),
        files={CHART: _chart(fmt, table, review)},
    )


def _worth(fmt: Formatter, unit: Unit, value: float) -> str:
    if unit == Unit.CHANCE:
        return fmt.say("worth-chance", chance=fmt.say.percent(value, 1))
    return fmt.say("worth-points", points=round(value))


def _amount(fmt: Formatter, unit: Unit, value: float, *, signed: bool = False) -> str:
    if unit == Unit.CHANCE:
        return fmt.say.percent(value, 1, signed=signed)
    return fmt.say.number(round(value), signed=signed)


def _colour(table: Table, side: int) -> int:
    team = first_seat(table, side).team
    return side % len(charts.COLOURS) if team is None else team


def _side_name(fmt: Formatter, table: Table, side: int) -> str:
    seat = first_seat(table, side)
    return fmt.plain_name(seat, table.seats) if seat.team is None else fmt.team_name(seat.team)


def _player(fmt: Formatter, table: Table, review: Review, seat: int) -> str:
    assert table.game
    own = review.players[seat]
    return fmt.say(
        "review-player",
        mark=TEAM_EMOJIS[_colour(table, table.game.seating[seat])],
        name=fmt.seat(table, seat),
        best=fmt.say.percent(own.best_moves / own.decisions) if own.decisions else "–",
        cost=_amount(fmt, review.unit, -own.given_away, signed=True),
        luck=_amount(fmt, review.unit, own.luck, signed=True),
    )


def _blunder(fmt: Formatter, table: Table, unit: Unit, blunder: Blunder) -> str:
    game = blunder.before
    digits = fmt.in_digits()
    return fmt.say(
        "review-blunder",
        turn=game.turn.number,
        name=fmt.seat(table, game.seat),
        cost=_amount(fmt, unit, -blunder.cost, signed=True),
        roll=digits.dice(game.turn.roll) or "🐷",
        points=game.turn.offer.points if game.turn.offer else game.turn.points,
        played=move_words(digits, game, blunder.played),
        better=move_words(digits, game, blunder.better),
    )


def _chart(fmt: Formatter, table: Table, review: Review) -> bytes:
    lines = [
        charts.Line(
            curve,
            charts.COLOURS[_colour(table, side)],
            charts.drawable(plain(_side_name(fmt, table, side), 12)) or f"#{side + 1}",
        )
        for side, curve in enumerate(review.curve)
    ]
    turn = fmt.say("chart-turn")
    if review.unit == Unit.CHANCE:
        return charts.line_chart(lines, (0, 0.25, 0.5, 0.75, 1), fmt.say.percent, turn)
    ticks = charts.round_ticks(0, max(review.curve[0]))
    return charts.line_chart(lines, ticks, lambda tick: fmt.say.number(round(tick)), turn)


def _alt_text(fmt: Formatter, table: Table, review: Review) -> str:
    leaders = sorted(range(len(review.curve)), key=lambda side: -review.curve[side][-1])[:4]
    sides = (
        fmt.say(
            "review-alt-side",
            name=plain(_side_name(fmt, table, side)),
            start=_amount(fmt, review.unit, review.curve[side][0]),
            low=_amount(fmt, review.unit, min(review.curve[side])),
            end=_amount(fmt, review.unit, review.curve[side][-1]),
        )
        for side in leaders
    )
    return " ".join([fmt.say(f"review-chart-{review.unit}"), *sides])
