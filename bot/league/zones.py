"""Time zones as people type them."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

_REGIONS = [
    "Africa",
    "America",
    "Antarctica",
    "Arctic",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
]
_OFFSET = re.compile(r"(?:utc|gmt)? ?(?:([+-]) ?([0-9]{1,2})(?::?00)?)?")


@cache
def names() -> tuple[str, ...]:
    """Return the zones that are named for a place. The others hide whether clocks change."""
    return tuple(sorted(name for name in available_timezones() if name.split("/")[0] in _REGIONS))


def find(typed: str) -> str | None:
    """Read "Europe/Oslo", "new york" or "UTC+2"."""
    sought = _plain(typed)
    if sought and (offset := _OFFSET.fullmatch(sought)):
        east = int(f"{offset[1]}{offset[2]}") if offset[1] else 0
        # The database's signs are the opposite of everyone else's.
        return (f"Etc/GMT{-east:+}" if east else "UTC") if -12 <= east <= 14 else None
    whole = [name for name in names() if _plain(name) == sought]
    cities = [name for name in names() if _plain(name).endswith(f"/{sought}")]
    found = whole or cities
    # A city that is listed twice is one zone under an old name and a new.
    return max(found, key=len) if found else None


def shown(zone: str) -> str:
    """Name a zone so that `find` reads it back."""
    return f"UTC{-int(zone.removeprefix('Etc/GMT')):+}" if zone.startswith("Etc/GMT") else zone


def matching(typed: str) -> list[str]:
    """Return the zones to suggest for what has been typed so far, the likeliest first."""
    sought, exact = _plain(typed), find(typed) or ("" if typed.strip() else "UTC")
    partly = [name for name in names() if sought in _plain(name)]
    partly.sort(key=lambda name: f"/{sought}" not in _plain(name))
    return list(dict.fromkeys([shown(exact), *partly] if exact else partly))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text[:100].replace("−", "-").replace("_", " "))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).lower().split())
