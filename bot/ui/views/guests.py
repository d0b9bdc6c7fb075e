"""Buttons that stand in for commands, which friends who have not added the app do not have."""

from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import Item, button, row


def commands_row(fmt: Formatter, first: Item | None = None) -> Item | None:
    say = fmt.say
    return row(
        first,
        button(say("button-boards"), CustomId("boards")),
        button(say("button-pings"), CustomId("pings")),
        button(say("button-forget-me"), CustomId("forget-me")),
    )
