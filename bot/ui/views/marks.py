"""Small marks that results, boards and profiles share."""

from datetime import UTC, date, datetime, time

from discord import ButtonStyle

from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import Item, button, relative_time, row, small
from farkle_core import FairDice

MEDALS = "🥇🥈🥉"


def rank_mark(rank: int) -> str:
    return MEDALS[rank - 1] if rank <= len(MEDALS) else f"`{rank}.`"


def rating_text(fmt: Formatter, rating: int, *, provisional: bool) -> str:
    return fmt.say.number(rating) + ("?" if provisional else "")


def seed_hash_line(fmt: Formatter, dice: FairDice) -> str | None:
    return small(fmt.say("seed-hash", hash=dice.seed_hash))


def share_row(fmt: Formatter, custom_id: CustomId) -> Item | None:
    return row(button(fmt.say("button-share"), custom_id, ButtonStyle.primary, emoji="📣"))


def midnight(day: date) -> str:
    return relative_time(datetime.combine(day, time(), UTC).timestamp())
