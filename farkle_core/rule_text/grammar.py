"""Reading changes to rules.

Words can often be grouped in several ways, as in "straight 1500 to 5000". Every grouping is tried,
and text is accepted only if all that hold come to the same changes.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from farkle_core.rule_text.tokens import EQUALS, MINUS, Lexicon, Phrases, tokens
from farkle_core.rules import ALLOWED, Value

# No value has six digits, so "750 500" and "1,500 500" are two numbers each. No number starts with
# a 0 either, so "100 000" is one, and too large.
_GROUPED = re.compile(
    r"""(?:0{1,3}[,.\s])*  (?:0?[0-9]{1,2}|[0-9]{3}(?=.0))  [,.\s][0-9]{3}
        (?:[,.\s]0[0-9]{2})*  (?![0-9])""",
    re.VERBOSE,
)
_DECIMAL = re.compile(r"[0-9]+[.,][0-9]+")
_PENALTIES = ("three_farkles",)


class Change(NamedTuple):
    """A value for a field, and the tokens that say so."""

    field: str
    value: Value
    start: int
    end: int


Reading = tuple[Change, ...]


def is_switch(field: str) -> bool:
    return isinstance(ALLOWED[field][0], bool)


def off_value(field: str) -> Value | None:
    """Return the value that turns a field off, if it has one."""
    if is_switch(field):
        return False
    return next((value for value in (0, "none") if value == ALLOWED[field][0]), None)


class Sentence:
    """Some text as tokens. A place in it is a token's number."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text, self.lexicon = text, lexicon
        self.tokens = tokens(text)
        self.words = tuple(token.word for token in self.tokens)
        self.end = len(self.words)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < self.end else ""

    def typed(self, start: int, end: int) -> str:
        """Return some tokens as they were typed."""
        if start >= end:
            return ""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end].strip()

    def skip(self, phrases: Phrases[bool], at: int) -> int:
        while end := phrases.end(self.words, at):
            at = end
        return at

    def readings(self) -> tuple[list[Reading], int]:
        """Return up to two different readings of the whole, and how far any reading got."""
        reached: dict[int, list[Reading]] = {0: [()]}
        for at in range(self.end):
            for changes, end in self.steps(at) if at in reached else ():
                found = reached.setdefault(end, [])
                for reading in (before + changes for before in reached[at]):
                    if len(found) < 2 and all(_meaning(reading) != _meaning(r) for r in found):
                        found.append(reading)
        return reached.get(self.end, []), max(reached)

    def steps(self, at: int) -> Iterator[tuple[Reading, int]]:
        """Yield each way to read on from here: what it changes, if anything, and its end."""
        for _, end in self.lexicon.filler.at(self.words, at):
            yield (), end
        for field, value, end in (*self._name_first(at), *self._number_first(at)):
            yield (Change(field, value, at, end),), end
        for (field, choice), end in self.lexicon.changes.at(self.words, at):
            yield (Change(field, choice, at, end),), end
        if end := self.lexicon.without.end(self.words, at):
            yield from self._turned_off(at, end)
        yield from self._exact_target(at)
        yield from (((), end) for end in self._always_so(at))

    def _always_so(self, at: int) -> Iterator[int]:
        """Read "1s are 100" or "hot dice", which rule sheets list with the rest."""
        lexicon, words = self.lexicon, self.words
        for points, named in lexicon.fixed.at(words, at):
            if not points and (named == self.end or lexicon.filler.end(words, named)):
                yield named
            for start in self.after_links(named):
                if points:
                    yield from (end for number, end in self.numbers(start) if number == points)
                else:
                    yield from (end for on, end in lexicon.switches.at(words, start) if on)

    def _exact_target(self, at: int) -> Iterator[tuple[Reading, int]]:
        """Read "exactly 5000" or "first to exactly 5000", which change two fields."""
        lexicon, words = self.lexicon, self.words
        leads = (end for field, end in lexicon.leads.at(words, at) if field == "target")
        for start in (at, *leads):
            for field, named in lexicon.fields.at(words, start):
                for target, end in self.amounts("target", named) if field == "exact_finish" else ():
                    yield (Change(field, True, at, end), Change("target", target, at, end)), end

    def _name_first(self, at: int) -> Iterator[tuple[str, Value, int]]:
        """Read "three pairs are worth 750", "to 5000" or "piggyback"."""
        lexicon, words = self.lexicon, self.words
        for field, named in lexicon.fields.at(words, at):
            if is_switch(field) and self.word(named) != EQUALS:
                yield field, True, named
            # In "with piggyback no final round", the "no" cannot take back the "with".
            wanted = at and lexicon.with_.end(words, at - 1) == at
            if not (wanted and lexicon.without.end(words, named)):
                for start in self.after_links(named):
                    yield from ((field, value, end) for value, end in self.values(field, start))
        leads = list(lexicon.leads.at(words, at))
        for field, named in leads:
            for value, counted in self.amounts(field, named + (self.word(named) == EQUALS)):
                # "Minimum 300" could be two rules, and needs "to bank" after it to say which.
                if all(other == field for other, _ in leads):
                    yield field, value, counted
                for other, end in lexicon.fields.at(words, counted):
                    if other == field and self.word(end) != EQUALS:
                        yield field, value, end

    def _number_first(self, at: int) -> Iterator[tuple[str, Value, int]]:
        """Read "500 to open" or "1500 for a straight"."""
        for number, counted in self.numbers(at):
            for start in self.after_links(counted):
                for field, end in self.lexicon.fields.at(self.words, start):
                    if (value := _amount(field, number)) is not None:
                        yield field, value, end

    def _turned_off(self, start: int, at: int) -> Iterator[tuple[Reading, int]]:
        """Read what follows "no": "piggyback", or "straight or three pairs"."""
        lexicon, words = self.lexicon, self.words
        changes: Reading = ()
        doubtful = False
        while named := next(lexicon.fields.at(words, at), None):
            field, end = named
            if (off := off_value(field)) is None or (doubtful and not is_switch(field)):
                return
            changes += (Change(field, off, start, end),)
            yield changes, end
            # "No piggyback and final round" gets this reading beside the other, so is refused.
            doubtful = not lexicon.or_.end(words, end)
            if not (at := lexicon.or_.end(words, end) or lexicon.and_.end(words, end)):
                return

    def after_links(self, at: int) -> Iterator[int]:
        """Yield this place, and the one after each linking word that follows."""
        yield at
        for _ in range(3):
            if not (at := self.lexicon.links.end(self.words, at)):
                return
            yield at

    def values(self, field: str, at: int) -> Iterator[tuple[Value, int]]:
        """Yield each value of a field that starts here, and its end."""
        yield from self.amounts(field, at)
        yield from self.lexicon.choices[field].at(self.words, at)
        off = off_value(field)
        for on, end in self.lexicon.switches.at(self.words, at):
            if on and is_switch(field):
                yield True, end
            elif not on and off is not None:
                yield off, end
        if self.word(at) in ("0", "1") and not _GROUPED.match(self.text, self.tokens[at].start):
            if self.word(at) == "0" and off is not None:
                yield off, at + 1
            elif is_switch(field):
                yield True, at + 1

    def amounts(self, field: str, at: int) -> Iterator[tuple[int, int]]:
        for number, end in self.numbers(at):
            if (value := _amount(field, number)) is not None:
                yield value, end

    def numbers(self, at: int) -> Iterator[tuple[Fraction, int]]:
        """Yield each number that starts here, the likeliest first, and its end after any unit."""
        signed = at + 1 if self.word(at) == MINUS else self.lexicon.minus.end(self.words, at)
        for number, end in self._bare_numbers(signed or at):
            yield -number if signed else number, self.lexicon.units.end(self.words, end) or end

    def _bare_numbers(self, at: int) -> Iterator[tuple[Fraction, int]]:
        word, thousand = self.word(at), self.lexicon.thousand
        plain = list(self.lexicon.numbers.at(self.words, at))
        if word.isascii() and word.isdigit():
            start = self.tokens[at].start
            decimal = _DECIMAL.match(self.text, start)
            if decimal and (end := thousand.end(self.words, at + 3)):
                yield Fraction(decimal[0].replace(",", ".")) * 1000, end
                return
            plain = [(int(word), at + 1)]
            if grouped := _GROUPED.match(self.text, start):
                end = sum(token.start < grouped.end() for token in self.tokens)
                yield Fraction(re.sub(r"\D", "", grouped[0])), end
                # "dice 5 500 to open" has two numbers, but "5,500" and "5 000" are never split.
                if decimal or self.word(at + 1).startswith("0"):
                    return
            if decimal and "." in decimal[0]:
                return
        for number, counted in plain:
            end = thousand.end(self.words, counted)
            yield Fraction(number * 1000 if end else number), end or counted


def _amount(field: str, number: Fraction) -> int | None:
    value = abs(int(number)) if field in _PENALTIES else int(number)
    fits = number.denominator == 1 and not is_switch(field) and value in ALLOWED[field]
    return value if fits else None


def _meaning(reading: Reading) -> list[tuple[str, Value]]:
    return [(change.field, change.value) for change in reading]
