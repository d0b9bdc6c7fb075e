"""Reading the `rules` option that several commands have."""

from bot.models.server import Server
from bot.models.table import Terms
from bot.ui.context import InteractionContext
from farkle_core import PRESETS
from farkle_core.rule_text import parse_named_rules


def chosen_terms(ctx: InteractionContext, server: Server, text: str | None) -> Terms:
    """Return the rules that were typed, or else the server's, at the server's pace."""
    name, rules = server.rules_name, server.rules
    if text is not None:
        name, rules = parse_named_rules(text, server.saved)
    return Terms(name, rules, server.pace, base={**PRESETS, **server.saved}.get(name))
