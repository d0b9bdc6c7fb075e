"""Where no clock runs, the players remind each other."""

from math import ceil

from bot.clock import MINUTE
from bot.errors import Refused
from bot.models.table import Table
from bot.tables.turns import own_seat, running_game

BETWEEN_NUDGES = 10 * MINUTE


def nudge(table: Table, user: int, now: float) -> Table:
    if running_game(table).seat == own_seat(table, user):
        raise Refused("refused-own-turn")
    if table.nudged_at is not None and (wait := table.nudged_at + BETWEEN_NUDGES - now) > 0:
        raise Refused("refused-nudged", name=table.up, minutes=ceil(wait / MINUTE))
    return table.but(nudged_at=now)
