"""The button that posts a private card for everyone to see."""

from discord import ButtonStyle

from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import Item, button


def share_button(fmt: Formatter, custom_id: CustomId) -> Item:
    return button(fmt.say("button-share"), custom_id, ButtonStyle.primary, emoji="📣")
