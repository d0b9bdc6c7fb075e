"""The host's private panel, where every rule can be changed with menus and forms."""

from collections.abc import Mapping

from bot.tables.model import MAX_TEAMS, Pace, Seat, Table
from cogs.address import Address
from cogs.screens.look import Look, plain
from cogs.screens.parts import (
    Form,
    Part,
    Screen,
    Style,
    button,
    card,
    divider,
    heading,
    labelled,
    menu,
    option,
    row,
    rows,
    small,
    text,
    text_box,
)
from cogs.screens.rules import allowed_values, field_name, rules_title, value_name
from farkle_core import PRESETS, Rules, format_rules
from farkle_core.rules import ALLOWED, spell

FORMS = {
    "target": ("target", "opening_minimum", "bank_minimum", "three_farkles"),
    "play": ("piggyback", "final_round", "must_roll_hot_dice", "dice"),
    "alike": ("three_ones", "multiples", "full_house", "four_and_pair", "two_triples"),
    "patterns": ("straight", "low_straight", "high_straight", "three_pairs", "no_score"),
}
"""The fields of `Rules`, in groups of at most the five that a modal holds."""


def options_screen(look: Look, table: Table, saved: Mapping[str, Rules]) -> Screen:
    say, terms = look.say, table.terms
    here = Address("", table.id, table.revision)
    known = {**PRESETS, **saved}
    presets = (
        option(
            rules_title(look, name),
            name,
            say(f"preset-{name}-about") if name in PRESETS else say("saved-rules-about"),
            chosen=(name, rules) == (terms.rules_name, terms.rules),
        )
        for name, rules in known.items()
    )
    paces = (option(say(f"pace-{pace}"), pace, chosen=pace == terms.pace) for pace in Pace)
    teams = (
        option(say("options-teams", count=count), count, chosen=count == terms.teams)
        for count in (0, *range(2, MAX_TEAMS + 1))
    )
    hints = (
        option(say(f"options-hints-{spell(on)}"), spell(on), chosen=on == terms.hints)
        for on in (False, True)
    )
    others = {
        seat_key(seat): option(plain(look.plain_name(seat), 40), seat_key(seat))
        for seat in table.seats
        if seat is not table.host_seat()
    }
    return card(
        text(
            heading(say("options-title")),
            say("rules-text", text=format_rules(terms.rules)),
            small(say("options-about")),
        ),
        row(menu(here.to("preset"), presets, say("options-preset"))),
        *rows([button(say(f"form-{name}"), here.to("form", name)) for name in FORMS], 2),
        divider(),
        row(menu(here.to("pace"), paces)),
        row(menu(here.to("teams"), teams)),
        row(menu(here.to("hints"), hints)),
        row(menu(here.to("unseat"), others.values(), say("options-remove"))) if others else None,
        row(button(say("button-done"), here.to("done"), Style.BLUE)),
    )


def seat_key(seat: Seat) -> str:
    """Identify a seat in a menu. Its number would not do, as that shifts when others leave."""
    return str(seat.player.id if seat.player else seat.computer)


def rules_form(look: Look, table: Table, name: str) -> Form:
    fields = [_field(look, field, table.terms.rules) for field in FORMS[name]]
    return Form(Address("rules", table.id, table.revision, name), look.say(f"form-{name}"), fields)


def _field(look: Look, field: str, rules: Rules) -> Part:
    allowed, value = ALLOWED[field], getattr(rules, field)
    about = look.say(f"field-{field}-about".replace("_", "-"))
    if isinstance(allowed, range):
        about = f"{about} ({allowed_values(look, field)})"
        return labelled(field_name(look, field), about, text_box(field, str(value), 10))
    options = (
        option(value_name(look, field, each), spell(each), chosen=each == value) for each in allowed
    )
    return labelled(field_name(look, field), about, menu(field, options))
