"""How to play."""

from bot.ui.formatter import Formatter
from bot.ui.layout import Card, card, divider, dotted, heading, small, text
from bot.ui.views.rules import scoring
from farkle_core import Rules


def how_to_play_view(fmt: Formatter, name: str, rules: Rules, privacy_url: str | None) -> Card:
    say = fmt.say
    link = say("help-privacy-link", url=privacy_url) if privacy_url else None
    return card(
        text(heading(say("help-title")), say("help-steps")),
        text(small(say("help-commands"))),
        divider(),
        *scoring(fmt, name, rules),
        divider(),
        text(small(dotted(say("help-privacy"), link))),
    )
