"""Splitting rule text into words, and looking phrases up in a vocabulary."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from farkle_core.rule_text.vocabulary import ENGLISH, Vocabulary, Words
from farkle_core.rules import ALLOWED, PRESETS, Value

T = TypeVar("T")

BREAK, EQUALS, MINUS = ",", "=", "-"
QUOTES = "\"'`´‘’‚“”„«»‹›*()[]"

_TOKEN = re.compile(
    rf"""(?P<equals>\s*(?:=>|->|[=:→])\s*)
       | (?P<stop>[,;\n·•|…]|[.!?](?!\w)|(?<!\S)/(?!\S))
       | (?P<minus>(?<![^\s=:(])[-–−](?=\w))
       | (?P<word>[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)*)
       | [-‐‑–—_\s{re.escape(QUOTES)}]
       | (?P<other>.)""",
    re.VERBOSE,
)
_MARKS = {"equals": EQUALS, "stop": BREAK, "minus": MINUS}
_ARTICLES = ("a", "an", "the")


class Token(NamedTuple):
    """A word, a run of digits or a mark, and where it stands in the text."""

    word: str
    start: int
    end: int


def tidy(text: str) -> str:
    """Compose accents, and drop the invisible characters that come along with pasted text."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")


def tokens(text: str) -> list[Token]:
    """Split text. Hyphens, underscores, quotation marks and articles fall away."""
    found = (
        Token(_MARKS.get(match.lastgroup) or re.sub("['’]", "", match[0].lower()), *match.span())
        for match in _TOKEN.finditer(text)
        if match.lastgroup
    )
    return [token for token in found if token.word not in _ARTICLES]


def rules_name(word: str) -> str:
    """Return the standard spelling of the name of a set of rules."""
    return word.lower().replace("_", "-")


def saved_name(text: str) -> str:
    """Spell a name as it is stored, so that rule text can start with it.

    >>> saved_name("Gran's rules")
    'grans-rules'
    """
    return rules_name("-".join(re.sub("['‘’´`]", "", tidy(text)).strip().strip(QUOTES).split()))


class Phrases(Generic[T]):
    """Phrases and what they mean. One that was given several meanings keeps them all."""

    def __init__(self, *languages: Iterable[tuple[Words, T]]) -> None:
        self.meanings: dict[Words, list[T]] = {}
        for language in languages:
            # So that no translation can change what English text means.
            taken = set(self.meanings)
            for phrase, meaning in language:
                if phrase and phrase not in taken:
                    meanings = self.meanings.setdefault(phrase, [])
                    meanings += [] if meaning in meanings else [meaning]
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(p[0], len(p)) for p in self.meanings}, reverse=True):
            self._lengths.setdefault(first, []).append(length)

    def at(self, words: Words, start: int) -> Iterator[tuple[T, int]]:
        """Yield the meaning and the end of each phrase that starts here, the longest first."""
        for length in self._lengths.get(words[start], ()) if start < len(words) else ():
            if start + length <= len(words):
                for meaning in self.meanings.get(words[start : start + length], ()):
                    yield meaning, start + length

    def end(self, words: Words, start: int) -> int:
        """Return where the longest phrase that starts here ends, or 0 if none does."""
        return next((end for _, end in self.at(words, start)), 0)


_OWN_NAMES = Vocabulary(
    fields=tuple((field, field) for field in ALLOWED),
    choices=tuple(
        (value, field, value)
        for field, allowed in ALLOWED.items()
        for value in allowed
        if isinstance(value, str)
    ),
    numbers=ENGLISH.numbers,
)


class Lexicon:
    """English and one more vocabulary, arranged for looking up."""

    def __init__(self, extra: Vocabulary) -> None:
        languages = (_OWN_NAMES, ENGLISH, extra)

        def phrases(pairs: Callable[[Vocabulary], Iterable[tuple[str, T]]]) -> Phrases[T]:
            return Phrases(
                *(
                    [(p, meaning) for text, meaning in pairs(v) for p in _spellings(text, v)]
                    for v in languages
                )
            )

        def words(listed: Callable[[Vocabulary], Words]) -> Phrases[bool]:
            return phrases(lambda v: ((text, True) for text in listed(v)))

        def choices(field: str) -> Phrases[Value]:
            def pairs(v: Vocabulary) -> Iterator[tuple[str, Value]]:
                # A change of one word, such as "doubling", serves after its field's name too.
                short = tuple(each for each in v.changes if " " not in each[0])
                return ((text, value) for text, its, value in v.choices + short if its == field)

            return phrases(pairs)

        self.presets = {name: name for name in PRESETS}
        for text, name in ENGLISH.presets + extra.presets:
            self.presets.setdefault(saved_name(text), name)
        self.fields = phrases(lambda v: ((t, f) for t, f in v.fields if "#" not in t))
        self.leads = phrases(lambda v: ((t.rstrip("#"), f) for t, f in v.fields if "#" in t))
        self.choices = {field: choices(field) for field in ALLOWED}
        self.changes = phrases(lambda v: ((t, (f, value)) for t, f, value in v.changes))
        self.fixed = phrases(lambda v: v.fixed)
        self.switches = phrases(lambda v: [(t, t in v.on) for t in v.on + v.off])
        self.with_ = words(lambda v: v.with_)
        self.without = words(lambda v: v.without)
        self.and_ = words(lambda v: v.and_)
        self.or_ = words(lambda v: v.or_)
        self.filler = words(lambda v: (BREAK, *v.filler, *v.and_, *v.with_))
        self.links = words(lambda v: (EQUALS, *v.links))
        self.units = words(lambda v: v.units)
        self.minus = words(lambda v: v.minus)
        self.thousand = words(lambda v: v.thousand)
        self.numbers = phrases(_numbers)


@lru_cache(maxsize=64)
def lexicon(extra: Vocabulary | None) -> Lexicon:
    """Return the lexicon for English and `extra`."""
    return Lexicon(extra or Vocabulary())


def _numbers(language: Vocabulary) -> Iterator[tuple[str, int]]:
    """Yield the numbers in words, and their thousands in one word, as in "femtusen"."""
    for number, word in enumerate(language.numbers, 1):
        yield word, number
        yield from ((word + thousand, 1000 * number) for thousand in language.thousand)


def _spellings(text: str, language: Vocabulary) -> Iterator[Words]:
    """Yield a phrase with its numbers as words and as digits, and run together."""
    words = [token.word for token in tokens(text)]
    digits = {word.lower(): str(n) for n, word in enumerate(language.numbers, 1)}
    yield from product(*([word, digits[word]] if word in digits else [word] for word in words))
    if len(words) > 1 and "".join(words).isalpha():
        yield ("".join(words),)
