"""House rules as data: one frozen, validated value, and the presets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from types import MappingProxyType
from typing import Any, Literal, Self

STEP = 50
"""Every score is a multiple of this."""

Multiples = Literal["none", "doubling", "adding", "flat"]
Value = int | bool | str


def _points(most: int, least: int = 0) -> range:
    return range(least, most + 1, STEP)


_SWITCH = (True, False)

ALLOWED: Mapping[str, range | tuple[Value, ...]] = MappingProxyType(
    {
        "dice": (5, 6),
        "target": _points(20_000, least=500),
        "opening_minimum": _points(2000),
        "bank_minimum": _points(1000),
        "three_ones": _points(1000, least=300),
        "multiples": ("none", "doubling", "adding", "flat"),
        "straight": _points(3000),
        "low_straight": _points(3000),
        "high_straight": _points(3000),
        "three_pairs": _points(3000),
        "four_and_pair": _points(3000),
        "two_triples": _points(3000),
        "full_house": _points(1000),
        "no_score": _points(1000),
        "three_farkles": _points(1000),
        "must_roll_hot_dice": _SWITCH,
        "final_round": _SWITCH,
        "piggyback": _SWITCH,
    }
)
"""The values that each field of `Rules` may take. A range is a number of points."""


def spell(value: Value) -> str:
    """Write a field's value as rule text has it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def describe_allowed(field: str) -> str:
    """Say in English what a field may be."""
    allowed = ALLOWED[field]
    if isinstance(allowed, range):
        return f"a multiple of {STEP} from {allowed[0]} to {allowed[-1]}"
    return "one of " + ", ".join(map(spell, allowed))


class InvalidRules(ValueError):
    """A field of `Rules` was given a value that it cannot take."""

    def __init__(self, field: str, value: object) -> None:
        super().__init__(f"{field} must be {describe_allowed(field)}, not {value!r}")
        self.field = field
        self.value = value


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of one game. The defaults are the `basic` preset; 0 points turns a rule off."""

    dice: int = 6
    target: int = 10_000
    opening_minimum: int = 0
    bank_minimum: int = 0
    three_ones: int = 1000
    multiples: Multiples = "none"
    straight: int = 1000
    low_straight: int = 0
    high_straight: int = 0
    three_pairs: int = 0
    four_and_pair: int = 0
    two_triples: int = 0
    full_house: int = 0
    no_score: int = 0
    three_farkles: int = 0
    must_roll_hot_dice: bool = False
    final_round: bool = True
    piggyback: bool = False

    def __post_init__(self) -> None:
        for field, allowed in ALLOWED.items():
            value = getattr(self, field)
            # The exact type matters, since True == 1 and 500.0 == 500.
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise InvalidRules(field, value)

    def but(self, **changes: Any) -> Self:
        """Return these rules with some fields changed."""
        return replace(self, **changes)

    def fields(self) -> dict[str, Any]:
        """Return every field by name, such that `Rules(**fields)` gives these rules."""
        return asdict(self)

    def changes_from(self, other: "Rules") -> dict[str, Value]:
        """Return the fields in which these rules differ from `other`."""
        return {f: getattr(self, f) for f in ALLOWED if getattr(self, f) != getattr(other, f)}


DEFAULT_PRESET = "classic"

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(opening_minimum=500, multiples="doubling", three_pairs=500),
        "basic": Rules(),
        "five-dice": Rules(
            dice=5,
            opening_minimum=500,
            multiples="doubling",
            straight=0,
            low_straight=1000,
            high_straight=1000,
        ),
        "boxed": Rules(
            opening_minimum=500,
            three_ones=300,
            multiples="flat",
            straight=1500,
            three_pairs=1500,
            four_and_pair=1500,
            two_triples=2500,
        ),
        "zilch": Rules(
            bank_minimum=300,
            multiples="doubling",
            straight=1500,
            three_pairs=1500,
            four_and_pair=1500,
            no_score=500,
            three_farkles=500,
        ),
        "tavern": Rules(
            target=4000,
            multiples="doubling",
            straight=1500,
            low_straight=500,
            high_straight=750,
            final_round=False,
        ),
        "nordic": Rules(
            opening_minimum=1000, multiples="doubling", straight=1500, three_pairs=1000
        ),
    }
)
