"""The host's panel. A change redraws the panel as its answer, and the lobby afterwards."""

from collections.abc import Callable
from dataclasses import replace

from bot.errors import Refused
from bot.tables import lobby
from bot.tables.manager import Change
from bot.tables.model import MAX_TEAMS, Pace, Table, Terms
from cogs.address import Address, require
from cogs.call import Call
from cogs.flood import COSTLY
from cogs.router import route
from cogs.screens.look import literal
from cogs.screens.notices import notice_screen
from cogs.screens.options import FORMS, options_screen, rules_form, seat_key
from cogs.screens.rules import allowed_values, field_name
from farkle_core import BadRuleText
from farkle_core.rule_text import parse_named_rules, parse_value


@route("options")
async def open_panel(call: Call, address: Address) -> None:
    table = await _hosted(call, address)
    await call.reply.private(options_screen(call.look, table, (await call.settings()).saved))


@route("form")
async def open_form(call: Call, address: Address) -> None:
    require(address.detail in FORMS)
    form = rules_form(call.look, await _hosted(call, address), address.detail)
    await call.reply.form(form, too_late=call.say("refused-undelivered"))


@route("rules", cost=COSTLY)
async def submit_form(call: Call, address: Address) -> None:
    """Take every value that can be read, so that one slip does not cost the whole form."""
    require(address.detail in FORMS)
    boxes = [label.get("component", {}) for label in call.data.get("components", [])]
    typed = {
        box.get("custom_id"): box.get("value") or "".join(box.get("values", [])) for box in boxes
    }
    changes, problems = {}, []
    for field in filter(typed.get, FORMS[address.detail]):
        try:
            changes[field] = parse_value(field, typed[field])
        except BadRuleText as error:
            problems.append(
                call.say(
                    "form-bad-value",
                    field=field_name(call.look, field),
                    word=literal(error.word),
                    allowed=allowed_values(call.look, field),
                    nearest=error.nearest,
                )
            )
    await _set_terms(call, address, lambda terms: replace(terms, rules=terms.rules.but(**changes)))
    if problems:
        await call.reply.private("\n".join(problems))


@route("preset")
async def choose_preset(call: Call, address: Address) -> None:
    name, rules = parse_named_rules(call.chosen(), (await call.settings()).saved)
    await _set_terms(call, address, lambda terms: replace(terms, rules_name=name, rules=rules))


@route("pace")
async def choose_pace(call: Call, address: Address) -> None:
    require(call.chosen() in tuple(Pace))
    await _set_terms(call, address, lambda terms: replace(terms, pace=Pace(call.chosen())))


@route("teams")
async def choose_teams(call: Call, address: Address) -> None:
    require(call.chosen() in map(str, (0, *range(2, MAX_TEAMS + 1))))
    await _set_terms(call, address, lambda terms: replace(terms, teams=int(call.chosen())))


@route("hints")
async def choose_hints(call: Call, address: Address) -> None:
    await _set_terms(call, address, lambda terms: replace(terms, hints=call.chosen() == "on"))


@route("unseat")
async def unseat(call: Call, address: Address) -> None:
    def remove(table: Table) -> Table:
        lobby.require_host(table, call.user)
        seats = [n for n, seat in enumerate(table.seats) if seat_key(seat) == call.chosen()]
        if not seats:
            raise Refused("refused-not-seated")
        return lobby.unseat(table, seats[-1])

    await _change(call, address, remove)


@route("done")
async def close_panel(call: Call, address: Address) -> None:
    link = call.painter.link(await call.table_of(address.subject))
    await call.reply.update(notice_screen(call.say("options-done", link=link)))


async def _hosted(call: Call, address: Address) -> Table:
    table = await call.table_of(address.subject)
    lobby.require_host(table, call.user)
    return table


async def _set_terms(call: Call, address: Address, edit: Callable[[Terms], Terms]) -> None:
    await _change(
        call, address, lambda table: lobby.change_terms(table, call.user, edit(table.terms))
    )


async def _change(call: Call, address: Address, change: Change) -> None:
    saved = (await call.settings()).saved
    table = await call.tables.change((await call.table_of(address.subject)).id, change)
    await call.reply.update(options_screen(call.look, table, saved))
