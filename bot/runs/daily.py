"""The daily challenge: one attempt for each person and day, on dice that a server shares."""

from datetime import date
from functools import lru_cache
from sqlite3 import Connection

from bot.errors import Refused
from bot.models.run import ONE_DAY, Run, revealed_on
from bot.storage import days, players, runs
from farkle_core import FairDice, Rules
from farkle_core.challenge import Challenge
from farkle_core.strategy import advise


def enter(db: Connection, server: int, user: int, name: str, today: date, new_seed: bytes) -> int:
    """Return the run to play: yesterday's if it is unfinished, or else today's.

    It is one write, so that a refusal stores nothing, not even who asked.
    """
    player = players.register(db, server, user, name)
    yesterday = runs.find(db, player.id, today - ONE_DAY)
    if yesterday and yesterday.open:
        return yesterday.id
    if run := runs.find(db, player.id, today):
        return run.id
    days.open_day(db, server, today, new_seed)
    if days.is_spent(db, server, user, today):
        raise Refused("refused-daily-spent")
    return runs.insert(db, player.id, today)


def require_unexpired(run: Run, today: date) -> None:
    if run.open and today >= revealed_on(run.day):
        raise Refused("refused-daily-expired")


@lru_cache(maxsize=1024)  # A whole server shares the answer, and a run's clicks are not limited.
def best_play(dice: FairDice, rules: Rules, turns: int) -> int:
    """Return what the best play for points scores on these dice, without seeing them ahead."""
    challenge = Challenge.begin(rules, turns)
    while not challenge.over:
        challenge = challenge.play(advise(challenge.game, None).options[0].move, dice)
    return challenge.score
