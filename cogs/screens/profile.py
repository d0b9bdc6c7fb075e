"""One player's statistics and recent games."""

from bot.storage import ratings
from bot.storage.profiles import PastGame, Profile
from bot.tables.model import Player, Seat
from cogs.address import Address
from cogs.screens import charts
from cogs.screens.look import Look, literal
from cogs.screens.parts import (
    Part,
    Screen,
    Style,
    button,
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
from cogs.screens.result import rating_text
from cogs.screens.rules import rules_title

CHART = "rating.png"


def share_row(look: Look, address: Address) -> Part | None:
    return row(button(look.say("button-share"), address, Style.BLUE, emoji="📣"))


def stats_screen(look: Look, profile: Profile, asker_name: str, *, shared: bool) -> Screen:
    """Draw a profile. It makes a chart, so call it off the event loop."""
    say, career, curve = look.say, profile.career, profile.ratings
    rolls = max(1, career.rolls)
    records = [
        say("stats-against", name=look.name(Seat(computer=level)), wins=wins, losses=losses)
        for level, (wins, losses) in profile.against_computers.items()
    ]
    if profile.against_asker:
        wins, losses = profile.against_asker
        records.insert(0, say("stats-against", name=literal(asker_name), wins=wins, losses=losses))
    return card(
        text(
            heading(say("stats-title", name=look.name(profile.player))),
            _rating(look, profile),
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
        picture(CHART, _alt_text(look, curve)) if curve else None,
        None if shared else share_row(look, Address("share-stats", profile.player.id)),
        files={CHART: _chart(look, curve)} if curve else None,
    )


def history_screen(look: Look, player: Player, games: list[PastGame], *, shared: bool) -> Screen:
    say = look.say
    reviews = (option(say("game-number", id=str(game.id)), game.id) for game in games)
    return card(
        text(heading(say("history-title", name=look.name(player)))),
        *(_past_game(look, game) for game in games),
        row(menu(Address("past-review"), reviews, say("history-reviews"))),
        None if shared else share_row(look, Address("share-history", player.id)),
    )


def _rating(look: Look, profile: Profile) -> str:
    line = profile.rating
    if line is None:
        return look.say("stats-unrated")
    provisional = ratings.provisional(line.games)
    shown = rating_text(look, line.score, provisional=provisional)
    return dotted(
        look.say("stats-rating", rating=shown, rank=line.rank),
        look.say("stats-provisional") if provisional else None,
    )


def _chart(look: Look, curve: list[int]) -> bytes:
    line = charts.Line(curve, charts.COLOURS[1], charts.drawable(look.say.number(curve[-1])))
    ticks = charts.round_ticks(min(curve), max(curve))
    return charts.line_chart(
        [line], ticks, lambda tick: look.say.number(round(tick)), look.say("chart-rated-games")
    )


def _alt_text(look: Look, curve: list[int]) -> str:
    return look.say(
        "stats-alt", games=len(curve) - 1, start=curve[0], high=max(curve), end=curve[-1]
    )


def _past_game(look: Look, game: PastGame) -> Part | None:
    say = look.say
    if not game.stayed:
        outcome = say("history-left")
    elif game.practice:
        outcome = say("history-practice", turns=game.turns)
    else:
        outcome = say("history-won") if game.won else say("history-placed", place=game.place)
    change = None if game.change is None else say.number(game.change, signed=True)
    rivals = look.some_of([look.name(seat) for seat in game.rivals], most=2)
    return text(
        dotted(say("game-number", id=str(game.id)), outcome, say.number(game.score)),
        small(
            dotted(
                say("history-against", names=rivals) if rivals else None,
                rules_title(look, game.rules_name),
                change and say("history-change", change=change),
                relative_time(game.closed_at),
            )
        ),
    )
