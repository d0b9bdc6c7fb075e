"""Reading the `rules` option that several commands have."""

from dataclasses import replace

from bot.models.server import Server
from bot.models.table import Terms
from bot.rule_words import reader_words
from bot.ui.context import InteractionContext
from farkle_core import PRESETS, Rules
from farkle_core.rule_text import nearest_preset, parse_named_rules


def chosen_terms(ctx: InteractionContext, server: Server, text: str | None) -> Terms:
    """Return the rules that were typed, or else the server's, at the server's pace."""
    terms = server_terms(server)
    if text is None:
        return terms
    name, rules = parse_named_rules(
        text,
        server.saved,
        default=(terms.rules_name, terms.rules),
        words=reader_words(ctx.say.code, ctx.interaction.locale.value, server.language),
    )
    return replace(terms, rules_name=name, rules=rules, base=known_rules(server)[name])


def server_terms(server: Server) -> Terms:
    """Return a server's default rules and pace."""
    return named_today(server, Terms(server.rules_name, server.rules, server.pace))


def named_today(server: Server, terms: Terms) -> Terms:
    """Tell the same rules against what their name means now, or a preset if it was deleted."""
    known = known_rules(server)
    name = terms.rules_name if terms.rules_name in known else nearest_preset(terms.rules)
    return replace(terms, rules_name=name, base=known[name])


def known_rules(server: Server) -> dict[str, Rules]:
    """Return all that can be chosen by name. A saved name wins over a preset's."""
    return {**PRESETS, **server.saved}
