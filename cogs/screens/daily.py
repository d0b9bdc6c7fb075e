"""The daily challenge."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from bot.storage.attempts import ONE_DAY, Attempt, revealed_on
from cogs.address import Address
from cogs.screens.look import Look
from cogs.screens.parts import (
    Accent,
    Screen,
    banner,
    card,
    divider,
    dotted,
    heading,
    relative_time,
    small,
    text,
)
from cogs.screens.profile import share_row
from cogs.screens.result import seed_hash_line
from cogs.screens.turn import TurnView, farkle_lines, farkle_on_show
from farkle_core import Ending
from farkle_core.challenge import TURNS, Challenge


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a finished attempt compares."""

    rank: int | None
    """None once the server's boards have been reset."""
    streak: int
    best_play: int


def midnight(day: date) -> str:
    return relative_time(datetime.combine(day, time(), UTC).timestamp())


def attempt_screen(look: Look, attempt: Attempt) -> Screen:
    say, challenge = look.say, attempt.challenge
    view = TurnView(
        look, challenge.game, attempt.pick, Address("daily-", attempt.id, attempt.revision)
    )
    farkle = farkle_on_show(challenge.game, challenge.turns)
    lost = farkle_lines(look, look.name(attempt.player), farkle) if farkle else []
    return card(
        text(
            _title(look, attempt),
            say("daily-total", points=challenge.score) if challenge.log else say("daily-about"),
            small(_turns(look, challenge)),
        ),
        divider(),
        *view.parts(*lost, heading(say("daily-turn", turn=len(challenge.turns) + 1, turns=TURNS))),
        text(
            small(say("daily-expires", time=midnight(revealed_on(attempt.day)))),
            seed_hash_line(look, attempt.dice),
        ),
        accent=view.accent(farkle),
    )


def verdict_screen(look: Look, attempt: Attempt, verdict: Verdict, today: date) -> Screen:
    say, challenge = look.say, attempt.challenge
    farkle = farkle_on_show(challenge.game, challenge.turns)
    following = attempt.day + ONE_DAY
    return card(
        text(_title(look, attempt), small(_turns(look, challenge))),
        text(*farkle_lines(look, look.name(attempt.player), farkle)) if farkle else None,
        divider(),
        text(
            banner(say("daily-score", points=challenge.score)),
            _standing(look, verdict),
            say("daily-best-play", points=verdict.best_play),
        ),
        share_row(look, Address("share-daily", attempt.id)),
        text(
            small(
                say("daily-next", time=midnight(following))
                if today < following
                else say("daily-next-now")
            ),
            small(say("daily-seed-later", time=midnight(revealed_on(attempt.day)))),
            seed_hash_line(look, attempt.dice),
        ),
        accent=Accent.GOLD,
    )


def shared_screen(look: Look, attempt: Attempt, verdict: Verdict) -> Screen:
    """Show a result without its turns, which would tell others where the farkles lie."""
    scored = look.say(
        "daily-shared", name=look.name(attempt.player), points=attempt.challenge.score
    )
    return card(
        text(
            _title(look, attempt),
            heading(scored),
            _standing(look, verdict),
            small(look.say("daily-invite")),
        ),
        accent=Accent.GOLD,
    )


def _title(look: Look, attempt: Attempt) -> str:
    return look.say("daily-title", day=look.say.date(attempt.day))


def _turns(look: Look, challenge: Challenge) -> str:
    return dotted(
        *(
            look.say.number(turn.points) if turn.ending == Ending.BANKED else "💥"
            for turn in challenge.turns
        )
    )


def _standing(look: Look, verdict: Verdict) -> str:
    rank = look.say("daily-rank", rank=verdict.rank) if verdict.rank else None
    return dotted(rank, look.say("daily-streak", days=verdict.streak))
