"""Rule text, the way people type and share rules: `classic three_pairs=750 piggyback=on`."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from enum import StrEnum
from fractions import Fraction

from farkle_core.rules import ALLOWED, PRESETS, STEP, Rules, Value, describe_allowed, spell

MAX_LENGTH = 400
"""Room for a name and a change to every field."""

_GAP = r"[\s,;]"
_GROUPED = r"[0-9]{1,3}(?:[,.\s][0-9]{3})+"
_THOUSANDS = r"[0-9]+(?:[.,][0-9]+)?\s*k"
_WORD = re.compile(
    rf"""(?P<name>[^\s,;=:]+|[=:])
         (?:\s*[=:]\s*(?P<value>(?:{_GROUPED}|{_THOUSANDS})(?={_GAP}|$)|[^\s,;]*))?""",
    re.VERBOSE | re.IGNORECASE,
)
_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


class Fault(StrEnum):
    """What can be wrong with rule text."""

    TOO_LONG = "too-long"
    NO_PRESET = "no-preset"
    UNKNOWN_PRESET = "unknown-preset"
    UNKNOWN_FIELD = "unknown-field"
    NO_VALUE = "no-value"
    BAD_VALUE = "bad-value"
    REPEATED = "repeated"


class BadRuleText(ValueError):
    """Rule text that cannot be read, with the offending `word` and the `nearest` valid one."""

    def __init__(self, fault: Fault, word: str = "", nearest: str = "", field: str = "") -> None:
        self.fault, self.word, self.nearest, self.field = fault, word, nearest, field
        super().__init__(self._explain())

    def _explain(self) -> str:
        hint = f"Did you mean {self.nearest!r}?"
        match self.fault:
            case Fault.TOO_LONG:
                return f"Rule text can be at most {MAX_LENGTH} characters."
            case Fault.NO_PRESET:
                return f"Rule text starts with a preset: {', '.join(PRESETS)}. {hint}"
            case Fault.UNKNOWN_PRESET:
                return f"{self.word!r} is not a preset ({', '.join(PRESETS)}). {hint}"
            case Fault.UNKNOWN_FIELD:
                return f"{self.word!r} is not a rule. {hint}"
            case Fault.NO_VALUE:
                return f"{self.word!r} needs a value, {describe_allowed(self.field)}. {hint}"
            case Fault.BAD_VALUE:
                allowed = describe_allowed(self.field)
                return f"{self.field} must be {allowed}, not {self.word!r}. {hint}"
            case Fault.REPEATED:
                return f"{self.word!r} is given twice."


def rules_name(word: str) -> str:
    """Return the standard spelling of the name of a set of rules."""
    return word.lower().replace("_", "-")


def parse_rules(text: str, saved: Mapping[str, Rules] | None = None) -> Rules:
    """Read rule text. It may start with a name in `saved` in place of a preset.

    >>> parse_rules("Basic, target: 5k; piggyback=yes") == Rules(target=5000, piggyback=True)
    True
    """
    return parse_named_rules(text, saved)[1]


def parse_named_rules(text: str, saved: Mapping[str, Rules] | None = None) -> tuple[str, Rules]:
    """Read rule text, and return the name that it starts with too."""
    if len(text) > MAX_LENGTH:
        raise BadRuleText(Fault.TOO_LONG)
    known = {**PRESETS, **(saved or {})}
    words = list(_WORD.finditer(text))
    if not words or words[0]["value"] is not None:
        word = words[0][0] if words else ""
        raise BadRuleText(Fault.NO_PRESET, word, f"classic {word}".strip())
    name = rules_name(words[0]["name"])
    if name not in known:
        raise BadRuleText(Fault.UNKNOWN_PRESET, words[0]["name"], _nearest(name, known))

    changes: dict[str, Value] = {}
    for change in words[1:]:
        field = change["name"].lower().replace("-", "_")
        if field not in ALLOWED:
            raise BadRuleText(Fault.UNKNOWN_FIELD, change["name"], _nearest(field, ALLOWED))
        if field in changes:
            raise BadRuleText(Fault.REPEATED, change["name"], field=field)
        changes[field] = parse_value(field, change["value"] or "")
    return name, known[name].but(**changes)


def parse_value(field: str, text: str) -> Value:
    """Read one field's value as people write it.

    >>> [parse_value("target", text) for text in ("10,000", "10.000", "10 000", "2.5k")]
    [10000, 10000, 10000, 2500]
    """
    allowed = ALLOWED[field]
    word = text.strip().lower()
    if not word:
        example = allowed[len(allowed) // 2] if isinstance(allowed, range) else allowed[0]
        raise BadRuleText(Fault.NO_VALUE, field, f"{field}={spell(example)}", field)

    if isinstance(allowed, range):
        number = Fraction(0) if _SWITCHES.get(word) is False else _number(word)
        steps = round((Fraction(allowed[len(allowed) // 2]) if number is None else number) / STEP)
        closest = min(max(steps * STEP, allowed[0]), allowed[-1])
        if closest == number:
            return closest
        nearest = str(closest)
    else:
        spellings = _SWITCHES if isinstance(allowed[0], bool) else {spell(v): v for v in allowed}
        if word in spellings:
            return spellings[word]
        nearest = _nearest(word, spellings)
    raise BadRuleText(Fault.BAD_VALUE, text.strip(), nearest, field)


def format_rules(rules: Rules, preset: str | None = None) -> str:
    """Write rule text that reads back as `rules`, from `preset` or else the nearest one.

    >>> format_rules(PRESETS["classic"].but(piggyback=True))
    'classic piggyback=on'
    """
    preset = preset or nearest_preset(rules)
    changes = rules.changes_from(PRESETS[preset])
    return " ".join([preset, *(f"{field}={spell(value)}" for field, value in changes.items())])


def nearest_preset(rules: Rules) -> str:
    """Return the name of the preset that differs from `rules` in the fewest fields."""
    return min(PRESETS, key=lambda name: len(rules.changes_from(PRESETS[name])))


def _number(word: str) -> Fraction | None:
    if len(word) > MAX_LENGTH:
        return None
    if re.fullmatch(rf"[0-9]+|{_GROUPED}", word):
        return Fraction(re.sub(r"\D", "", word))
    if re.fullmatch(_THOUSANDS, word):
        return Fraction(word[:-1].replace(",", ".").strip()) * 1000
    return None


def _nearest(word: str, valid: Iterable[str]) -> str:
    return max(valid, key=lambda candidate: SequenceMatcher(None, word, candidate).ratio())
