"""Short screens: the question asked before anything is erased, and a closing word."""

from cogs.address import Address
from cogs.screens.look import Look
from cogs.screens.parts import Accent, Screen, Style, button, card, row, text


def question_screen(look: Look, question: str, label: str, confirm: Address) -> Screen:
    return card(
        text(question),
        row(
            button(label, confirm, Style.RED), button(look.say("button-cancel"), Address("cancel"))
        ),
        accent=Accent.FARKLE,
    )


def notice_screen(notice: str) -> Screen:
    return card(text(notice), accent=Accent.MUTED)
