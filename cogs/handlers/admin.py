"""`/farkle-admin`: a server's settings, saved rules and boards."""

import logging
import re
import unicodedata
from typing import Any

from discord import app_commands

from bot.errors import Refused
from bot.languages import codes
from bot.languages import language as language_of
from bot.storage import results, servers
from bot.tables.model import Pace
from cogs.address import Address, require
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.handlers import suggestions
from cogs.handlers.coach import logged_game
from cogs.handlers.start import named_rules
from cogs.router import route
from cogs.screens.admin import settings_screen
from cogs.screens.look import literal
from cogs.screens.notices import notice_screen, question_screen
from cogs.slash import choices, command, farkle_admin
from farkle_core import PRESETS, format_rules
from farkle_core.rule_text import rules_name

log = logging.getLogger(__name__)

NAME_LENGTH = 24
_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_LANGUAGES = [
    *choices("language", ["auto"]),
    *(app_commands.Choice(name=language_of(code)("language-name"), value=code) for code in codes()),
]


@app_commands.autocomplete(rules=suggestions.rule_text)
@app_commands.choices(pace=choices("pace", Pace), language=_LANGUAGES)
@command(farkle_admin, "settings")
async def settings(
    call: Call,
    rules: str | None = None,
    pace: str | None = None,
    language: str | None = None,
    threads: bool | None = None,
) -> None:
    _require_admin(call)
    changes: dict[str, Any] = {}
    if rules is not None:
        changes["rules_name"], changes["rules"] = named_rules(rules, await call.settings())
    if pace is not None:
        changes["pace"] = Pace(pace)
    if language is not None:
        changes["language"] = language if language in codes() else None
    if threads is not None:
        changes["threads"] = threads
    server = await call.db.write(servers.configure, call.server, changes)
    await call.reply.private(settings_screen(call.look, server))


@route("channels")
async def choose_channels(call: Call, address: Address) -> None:
    _require_admin(call)
    values = call.data.get("values", [])
    require(all(re.fullmatch("[0-9]{1,19}", value) for value in values))
    server = await call.db.write(
        servers.configure, call.server, {"channels": tuple(map(int, values))}
    )
    await call.reply.update(settings_screen(call.look, server))


@app_commands.autocomplete(rules=suggestions.rule_text)
@command(farkle_admin, "save-rules")
async def save_rules(call: Call, name: str, rules: str | None = None) -> None:
    _require_admin(call)
    saved_as = _one_word(name)
    if not _NAME.fullmatch(saved_as) or len(saved_as) > NAME_LENGTH:
        raise Refused("refused-bad-name", word=literal(name, 40), most=NAME_LENGTH)
    if saved_as in PRESETS:
        raise Refused("refused-preset-name", word=saved_as)
    if rules is not None:
        _, chosen = named_rules(rules, await call.settings())
    elif call.tables.open_in(call.channel):
        chosen = (await call.table_here()).terms.rules
    else:
        raise Refused("refused-no-rules-to-save")
    await call.db.write(servers.save_rules, call.server, saved_as, chosen)
    await call.tell("done-saved", name=saved_as, text=format_rules(chosen))


@app_commands.autocomplete(name=suggestions.saved_name)
@command(farkle_admin, "delete-rules")
async def delete_rules(call: Call, name: str) -> None:
    _require_admin(call)
    saved_as = _one_word(name)
    rules = (await call.settings()).saved.get(saved_as)
    if rules is None:
        raise Refused("refused-not-saved", word=literal(name, 40))
    await call.db.write(servers.delete_rules, call.server, saved_as)
    await call.tell("done-deleted", name=saved_as, text=format_rules(rules))


@app_commands.autocomplete(game=suggestions.past_game)
@command(farkle_admin, "void")
async def void(call: Call, game: app_commands.Range[int, 1]) -> None:
    _require_admin(call)
    table, _ = await logged_game(call, game)
    if not table.merits:
        raise Refused("refused-not-counted")
    names = call.look.some_of([call.look.name(seat, table.seats) for seat in table.seats])
    question = call.say("void-question", id=str(game), names=names)
    confirm = Address("void", game)
    await call.reply.private(question_screen(call.look, question, call.say("button-void"), confirm))


@route("void", cost=COSTLY)
async def confirm_void(call: Call, address: Address) -> None:
    _require_admin(call)
    if not await call.db.write(results.void, call.server, address.subject):
        raise Refused("refused-not-counted")
    log.info("Voided game %s in server %s", address.subject, call.server)
    await call.reply.update(notice_screen(call.say("done-voided", id=str(address.subject))))


@command(farkle_admin, "reset")
async def reset(call: Call) -> None:
    _require_admin(call)
    question, label = call.say("reset-question"), call.say("button-reset")
    await call.reply.private(question_screen(call.look, question, label, Address("reset")))


@route("reset", cost=COSTLY)
async def confirm_reset(call: Call, address: Address) -> None:
    _require_admin(call)
    await call.db.write(results.reset, call.server)
    log.info("Reset the boards of server %s", call.server)
    await call.reply.update(notice_screen(call.say("done-reset")))


def _require_admin(call: Call) -> None:
    # Discord hides the command, but a server can override that, and buttons outlive roles.
    if not call.interaction.permissions.manage_guild:
        raise Refused("refused-not-admin")


def _one_word(name: str) -> str:
    """Spell a name so that rule text can start with it: "Gran's rules" is `grans-rules`."""
    return rules_name("-".join(re.sub("['’]", "", unicodedata.normalize("NFC", name)).split()))
