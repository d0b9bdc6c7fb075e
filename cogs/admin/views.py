"""A server's settings."""

from bot.languages import language
from bot.models.server import Server
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import (
    Card,
    card,
    channel_menu,
    divider,
    heading,
    row,
    small,
    text,
)
from bot.ui.views.rules import rules_title
from farkle_core import format_rules


def settings_view(fmt: Formatter, server: Server) -> Card:
    say = fmt.say
    tongue = language(server.language)("language-name") if server.language else say("language-auto")
    channels = ", ".join(f"<#{channel}>" for channel in server.channels)
    return card(
        text(
            heading(say("settings-title")),
            say("settings-rules", rules=rules_title(fmt, server.rules_name, server.rules)),
            small(say("rules-text", text=format_rules(server.rules))),
            say("settings-pace", pace=say(f"pace-{server.pace}")),
            say("settings-language", language=tongue),
            say("settings-threads", threads=say("value-on" if server.threads else "value-off")),
            say("settings-saved", names=", ".join(server.saved) or say("settings-none")),
            small(say("settings-how")),
        ),
        divider(),
        text(say("settings-channels", channels=channels or say("settings-anywhere"))),
        row(channel_menu(CustomId("channels"), say("settings-choose-channels"), server.channels)),
    )
