"""The daily challenge."""

from dataclasses import dataclass
from datetime import date

from bot.models.run import ONE_DAY, Run, revealed_on
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import (
    Accent,
    Card,
    banner,
    card,
    divider,
    dotted,
    heading,
    small,
    text,
)
from bot.ui.views.marks import midnight, seed_hash_line, share_row
from bot.ui.views.turn import TurnView, farkle_lines, farkle_on_show
from farkle_core import Ending
from farkle_core.challenge import Challenge


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a finished attempt compares."""

    rank: int | None
    """None once the server's boards have been reset."""
    streak: int
    best_play: int


def attempt_view(fmt: Formatter, run: Run) -> Card:
    say, challenge = fmt.say, run.challenge
    view = TurnView(fmt, challenge.game, run.pick, run, "daily-")
    farkle = farkle_on_show(challenge.game, challenge.turns)
    lost = farkle_lines(fmt, fmt.name(run.player), farkle) if farkle else []
    return card(
        text(
            _title(fmt, run),
            say("daily-total", points=challenge.score) if challenge.log else say("daily-about"),
            small(_turns(fmt, challenge)),
        ),
        divider(),
        *view.parts(
            *lost, heading(say("daily-turn", turn=len(challenge.turns) + 1, turns=challenge.length))
        ),
        text(
            small(say("daily-expires", time=midnight(revealed_on(run.day)))),
            seed_hash_line(fmt, run.dice),
        ),
        accent=view.accent(farkle),
    )


def verdict_view(fmt: Formatter, run: Run, verdict: Verdict, today: date) -> Card:
    say, challenge = fmt.say, run.challenge
    farkle = farkle_on_show(challenge.game, challenge.turns)
    following = run.day + ONE_DAY
    return card(
        text(_title(fmt, run), small(_turns(fmt, challenge))),
        text(*farkle_lines(fmt, fmt.name(run.player), farkle)) if farkle else None,
        divider(),
        text(
            banner(say("daily-score", points=challenge.score)),
            _standing(fmt, verdict),
            say("daily-best-play", points=verdict.best_play),
        ),
        share_row(fmt, CustomId("share-daily", run.id)),
        text(
            small(
                say("daily-next", time=midnight(following))
                if today < following
                else say("daily-next-now")
            ),
            small(say("daily-seed-later", time=midnight(revealed_on(run.day)))),
            seed_hash_line(fmt, run.dice),
        ),
        accent=Accent.GOLD,
    )


def shared_view(fmt: Formatter, run: Run, verdict: Verdict) -> Card:
    """Show a result without its turns, which would tell others where the farkles lie."""
    scored = fmt.say("daily-shared", name=fmt.name(run.player), points=run.challenge.score)
    return card(
        text(
            _title(fmt, run),
            heading(scored),
            _standing(fmt, verdict),
            small(fmt.say("daily-invite")),
        ),
        accent=Accent.GOLD,
    )


def _title(fmt: Formatter, run: Run) -> str:
    return fmt.say("daily-title", day=fmt.say.date(run.day))


def _turns(fmt: Formatter, challenge: Challenge) -> str:
    return dotted(
        *(
            fmt.say.number(turn.points) if turn.ending == Ending.BANKED else "💥"
            for turn in challenge.turns
        )
    )


def _standing(fmt: Formatter, verdict: Verdict) -> str:
    rank = fmt.say("daily-rank", rank=verdict.rank) if verdict.rank else None
    return dotted(rank, fmt.say("daily-streak", days=verdict.streak))
