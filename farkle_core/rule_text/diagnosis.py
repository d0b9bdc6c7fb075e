"""Saying why rule text cannot be read, and what was probably meant."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import TypeVar

from farkle_core.rule_text.errors import BadRuleText, Fault
from farkle_core.rule_text.grammar import Reading, Sentence, is_switch, off_value
from farkle_core.rule_text.tokens import BREAK, EQUALS, QUOTES
from farkle_core.rule_text.vocabulary import Words
from farkle_core.rules import ALLOWED, PRESETS, Value, spell

T = TypeVar("T")

_VALUE = re.compile(r"\S+?(?:[,.\s][0-9]{3}|[,.][0-9]+)*(?=[\s,;]|\.?$)")
_ROUND_FIGURES = (500, 1000, 1500, 750, 2000, 2500, 3000, 300, 350, 4000, 5000, 10_000, 20_000)
_LIKELY_TARGET = 4000
_LONGEST_NAME = 6
"""In words."""
_SHORTEST_SLIP = 4
"""In letters. A shorter word that is one letter off is another word."""
_USUAL = {"target": (5000, 10_000), "rounds": (10, 5, 3, 15, 20), "six_ones": (10_000, 5000)}
_USUAL |= {"four_alike": (1000,), "five_alike": (2000,), "six_alike": (3000,)}


def usual_values(field: str) -> list[Value]:
    """Return the values worth offering for a field, with off last."""
    allowed, off = ALLOWED[field], off_value(field)
    values: Iterable[Value] = allowed
    if isinstance(allowed, range):
        in_presets = (getattr(rules, field) for rules in PRESETS.values())
        values = (*_USUAL.get(field, ()), *in_presets, *_ROUND_FIGURES, 0)
    return sorted((v for v in dict.fromkeys(values) if v in allowed), key=lambda v: v == off)


def misspelt(typed: Words, known: Mapping[Words, list[T]]) -> T | None:
    """Return the one meaning that `typed` is a slip of the finger away from, if there is one."""
    close = [
        meaning
        for phrase, meanings in known.items()
        if len(phrase) == len(typed) and all(map(_close, typed, phrase))
        for meaning in meanings
    ]
    return close[0] if len(set(close)) == 1 else None


def _close(typed: str, word: str) -> bool:
    # A different start is how opposites are made: "unequal", "inexact", "nopiggyback".
    if typed[:1] != word[:1] or typed.isdigit() or abs(len(typed) - len(word)) > 2:
        return typed == word
    return SequenceMatcher(None, typed, word).ratio() >= 0.8


def two_readings(sentence: Sentence, one: Reading, other: Reading) -> BadRuleText:
    """Name the part of the text on which two readings differ."""
    differing = set(one) ^ set(other)
    start, end = min(c.start for c in differing), max(c.end for c in differing)
    options = tuple(
        " ".join(f"{c.field}={spell(c.value)}" for c in reading if start <= c.start < end)
        for reading in (one, other)
    )
    return BadRuleText(Fault.TWO_READINGS, sentence.typed(start, end), options=options)


def unreadable(sentence: Sentence, at: int) -> BadRuleText:
    """Explain why no change starts at this place."""
    lexicon, words = sentence.lexicon, sentence.words
    for field, named in lexicon.fields.at(words, at):
        return _after_name(sentence, field, at, named)
    negated = lexicon.without.end(words, at)
    for field, _ in lexicon.fields.at(words, negated) if negated else ():
        return BadRuleText(Fault.BAD_VALUE, sentence.typed(at, negated), field=field)
    if lexicon.fixed.end(words, negated or at):
        return BadRuleText(Fault.FIXED, _clause(sentence, at, ",;\n"))
    if negated:
        return _after_no(sentence, at, negated)
    return _after_lead(sentence, at) or _after_number(sentence, at) or _unknown(sentence, at)


def no_value(field: str, word: str) -> BadRuleText:
    return BadRuleText(Fault.NO_VALUE, word, f"{field}={spell(usual_values(field)[0])}", field)


def bad_value(sentence: Sentence, field: str, at: int, typed: str) -> BadRuleText:
    """Refuse the value `typed`, which starts at this place."""
    allowed = ALLOWED[field]
    nearest: Value | None = None
    if isinstance(allowed, range):
        for number, _ in list(sentence.numbers(at))[:1]:
            steps = round(number / allowed.step)
            closest = min(max(steps * allowed.step, allowed[0]), allowed[-1])
            if closest and 0 < abs(closest - number) <= number / 4:
                nearest = closest
    else:
        choices = sentence.lexicon.switches if is_switch(field) else sentence.lexicon.choices[field]
        known: dict[Words, list[Value]] = {p: list(m) for p, m in choices.meanings.items()}
        nearest = misspelt((typed.lower(),), known)
    return BadRuleText(Fault.BAD_VALUE, typed, "" if nearest is None else spell(nearest), field)


def _after_name(sentence: Sentence, field: str, start: int, named: int) -> BadRuleText:
    lexicon, words = sentence.lexicon, sentence.words
    at = max(sentence.after_links(named))
    if not isinstance(ALLOWED[field][0], int) or is_switch(field):
        # The "of" in "piggyback=of" is a misspelt value, and links nothing.
        at = named + 1 if sentence.word(named) == EQUALS else at
    if at == sentence.end or next(sentence.steps(at), None):
        return no_value(field, sentence.typed(start, named))
    like_a_value = any(sentence.numbers(at)) or lexicon.switches.end(words, at)
    if not like_a_value and words[named] != EQUALS and isinstance(ALLOWED[field], range):
        return BadRuleText(Fault.UNKNOWN_FIELD, _clause(sentence, start))
    value = _VALUE.match(sentence.text, sentence.tokens[at].start)
    return bad_value(sentence, field, at, value[0].strip(QUOTES) if value else words[at])


def _after_lead(sentence: Sentence, at: int) -> BadRuleText | None:
    """Explain a change that starts as "to 99k" or "minimum 300" do, if this is one."""
    lexicon, words = sentence.lexicon, sentence.words
    leads = list(lexicon.leads.at(words, at))
    options = tuple(dict.fromkeys(field for field, _ in leads))
    for field, named in leads:
        for _, counted in sentence.numbers(named):
            after = [other for other, _ in lexicon.fields.at(words, counted) if other in options]
            if len(options) > 1 and not after:
                return BadRuleText(Fault.WHICH_RULE, sentence.typed(at, counted), options=options)
            return _after_name(sentence, after[0] if after else field, at, named)
    return None


def _after_no(sentence: Sentence, at: int, start: int) -> BadRuleText:
    """Explain words that follow "no". Whatever is offered turns something off."""
    lexicon, words = sentence.lexicon, sentence.words
    if options := tuple(f"{field}=off" for field in _minimums(sentence, start)):
        return BadRuleText(Fault.WHICH_RULE, _clause(sentence, at), options=options)
    for (field, value), _ in lexicon.changes.at(words, start):
        if isinstance(value, str):
            return BadRuleText(Fault.UNKNOWN_FIELD, _clause(sentence, at), f"{field}=none")
    meant, typed = _misspelt_field(sentence, start)
    if meant and off_value(meant) is not None:
        return BadRuleText(Fault.UNKNOWN_FIELD, typed, f"{meant}=off")
    return BadRuleText(Fault.UNKNOWN_FIELD, _clause(sentence, at))


def _after_number(sentence: Sentence, at: int) -> BadRuleText | None:
    """Explain a change that starts as "510 to open" does, if this is one."""
    lexicon, words = sentence.lexicon, sentence.words
    for number, counted in sentence.numbers(at):
        typed = sentence.typed(at, counted)
        for start in sentence.after_links(counted):
            for field, _ in lexicon.fields.at(words, start):
                if not is_switch(field):
                    return bad_value(sentence, field, at, typed)
        # A small number may be part of a name, as in "3 pars".
        if number <= 6:
            continue
        if options := _minimums(sentence, counted):
            return BadRuleText(Fault.WHICH_RULE, _clause(sentence, at), options=options)
        if sentence.word(counted).isalpha() and not next(sentence.steps(counted), None):
            error = _unknown(sentence, counted)
            return error if error.nearest else BadRuleText(error.fault, _clause(sentence, at))
        # Little else is ever set as high as a usual target.
        alone = number >= _LIKELY_TARGET and not sentence.word(counted).isdigit()
        nearest = f"target={number}" if alone and number in ALLOWED["target"] else ""
        return BadRuleText(Fault.WHICH_RULE, typed, nearest)
    return None


def _minimums(sentence: Sentence, at: int) -> tuple[str, ...]:
    """Return the fields that a word such as "minimum" could mean, if there are several."""
    fields = tuple(dict.fromkeys(f for f, _ in sentence.lexicon.leads.at(sentence.words, at)))
    return fields if len(fields) > 1 else ()


def _unknown(sentence: Sentence, start: int) -> BadRuleText:
    field, typed = _misspelt_field(sentence, start)
    if field:
        return BadRuleText(Fault.UNKNOWN_FIELD, typed, field)
    # Before an amount, a word of some names, as in "three 750", could mean any that takes it.
    named = start + 1
    options = tuple(
        field
        for field in ALLOWED
        if sentence.word(start) in field.split("_")
        and any(any(sentence.amounts(field, at)) for at in sentence.after_links(named))
    )
    if options:
        return BadRuleText(Fault.WHICH_RULE, sentence.typed(start, named), options=options)
    # The "must" of "must roll" was passed over, but belongs with it.
    filler = sentence.lexicon.filler.meanings
    while sentence.word(start - 1) != BREAK and (sentence.word(start - 1),) in filler:
        start -= 1
    return BadRuleText(Fault.UNKNOWN_FIELD, _clause(sentence, start))


def _misspelt_field(sentence: Sentence, start: int) -> tuple[str | None, str]:
    """Return the field whose name is mistyped here, if any, and how it was typed."""
    names = sentence.lexicon.fields.meanings
    spelt_right = {word for name in names for word in name}
    for end in range(min(start + _LONGEST_NAME, sentence.end), start, -1):
        words = sentence.words[start:end]
        if len("".join(words)) < _SHORTEST_SLIP or spelt_right.issuperset(words):
            continue
        if field := misspelt(words, names):
            return field, sentence.typed(start, end)
    return None, ""


def _clause(sentence: Sentence, at: int, stops: str = ",;\n=:") -> str:
    """Return what was typed from this place to the next stop, since one word seldom says much."""
    rest = sentence.text[sentence.tokens[at].start :]
    end = re.search(rf"(?!,[0-9])[{stops}]|[.!?](?!\w)|$", rest[1:])
    assert end
    return rest[: end.start() + 1].strip(f"{QUOTES} ") or rest.strip()
