"""One player's statistics and recent games."""

from bot.models import ratings
from bot.models.people import Player, Seat
from bot.models.standings import PastGame, Profile
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter, literal
from bot.ui.layout import (
    Card,
    Item,
    card,
    dotted,
    heading,
    menu,
    option,
    picture,
    relative_time,
    row,
    small,
    text,
)
from bot.ui.views import charts
from bot.ui.views.marks import rating_text, share_row
from bot.ui.views.rules import rules_title

CHART = "rating.png"


def stats_view(fmt: Formatter, profile: Profile, asker_name: str, *, shared: bool) -> Card:
    """Draw a profile. It makes a chart, so call it off the event loop."""
    say, career, curve = fmt.say, profile.career, profile.ratings
    rolls = max(1, career.rolls)
    records = [
        say("stats-against", name=fmt.name(Seat(computer=level)), wins=wins, losses=losses)
        for level, (wins, losses) in profile.against_computers.items()
    ]
    if profile.against_asker:
        wins, losses = profile.against_asker
        records.insert(0, say("stats-against", name=literal(asker_name), wins=wins, losses=losses))
    return card(
        text(
            heading(say("stats-title", name=fmt.name(profile.player))),
            _rating(fmt, profile),
            say(
                "stats-games",
                games=career.games,
                wins=career.wins,
                share=say.percent(career.wins / career.games),
            ),
            say("stats-streak", streak=career.streak, best=career.best_streak),
            say(
                "stats-turns",
                best=career.best_turn,
                mean=round(career.points / max(1, career.turns)),
            ),
            say("stats-hot-dice", count=career.hot_dice),
            say(
                "stats-farkles",
                rate=say.percent(career.farkles / rolls, 1),
                expected=say.percent(career.expected_farkles / rolls, 1),
                rolls=career.rolls,
            ),
        ),
        text(*records),
        picture(CHART, _alt_text(fmt, curve)) if curve else None,
        None if shared else share_row(fmt, CustomId("share-stats", profile.player.id)),
        files={CHART: _chart(fmt, curve)} if curve else None,
    )


def history_view(fmt: Formatter, player: Player, games: list[PastGame], *, shared: bool) -> Card:
    say = fmt.say
    reviews = (option(say("game-number", id=str(game.id)), game.id) for game in games)
    return card(
        text(heading(say("history-title", name=fmt.name(player)))),
        *(_past_game(fmt, game) for game in games),
        row(menu(CustomId("past-review"), reviews, say("history-reviews"))),
        None if shared else share_row(fmt, CustomId("share-history", player.id)),
    )


def _rating(fmt: Formatter, profile: Profile) -> str:
    line = profile.rating
    if line is None:
        return fmt.say("stats-unrated")
    provisional = ratings.provisional(line.games)
    shown = rating_text(fmt, line.score, provisional=provisional)
    return dotted(
        fmt.say("stats-rating", rating=shown, rank=line.rank),
        fmt.say("stats-provisional") if provisional else None,
    )


def _chart(fmt: Formatter, curve: list[int]) -> bytes:
    line = charts.Line(curve, charts.COLOURS[1], charts.drawable(fmt.say.number(curve[-1])))
    ticks = charts.round_ticks(min(curve), max(curve))
    return charts.line_chart(
        [line], ticks, lambda tick: fmt.say.number(round(tick)), fmt.say("chart-rated-games")
    )


def _alt_text(fmt: Formatter, curve: list[int]) -> str:
    return fmt.say(
        "stats-alt", games=len(curve) - 1, start=curve[0], high=max(curve), end=curve[-1]
    )


def _past_game(fmt: Formatter, game: PastGame) -> Item | None:
    say = fmt.say
    if not game.stayed:
        outcome = say("history-left")
    elif game.practice:
        outcome = say("history-practice", turns=game.turns)
    else:
        outcome = say("history-won") if game.won else say("history-placed", place=game.place)
    change = None if game.change is None else say.number(game.change, signed=True)
    rivals = fmt.some_of([fmt.name(seat) for seat in game.rivals], most=2)
    return text(
        dotted(say("game-number", id=str(game.id)), outcome, say.number(game.score)),
        small(
            dotted(
                say("history-against", names=rivals) if rivals else None,
                rules_title(fmt, game.rules_name),
                change and say("history-change", change=change),
                relative_time(game.closed_at),
            )
        ),
    )
