"""A game with one person, which keeps nobody waiting and need not hold a channel."""

from dataclasses import replace

from bot.errors import Refused
from bot.models.table import Table
from bot.tables.turns import running_game


def resume(table: Table, user: int, *, privately: bool) -> Table:
    """Take a waiting game up again: in its channel, or from now on in a private message."""
    running_game(table)
    if not table.solo or table.seat_of(user) is None:
        raise Refused("refused-closed-table")
    place = replace(table.place, private=table.place.private or privately)
    return table.but(parked=False, place=place)
