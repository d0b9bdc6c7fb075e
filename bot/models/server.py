"""A server's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.models.table import Pace
from farkle_core import PRESETS, Rules
from farkle_core.rules import DEFAULT_PRESET


@dataclass(frozen=True, slots=True)
class Server:
    rules_name: str = DEFAULT_PRESET
    rules: Rules = PRESETS[DEFAULT_PRESET]
    pace: Pace = Pace.NORMAL
    language: str | None = None
    """None follows the server's language in Discord."""
    threads: bool = False
    channels: tuple[int, ...] = ()
    """Where games may start; anywhere if empty."""
    saved: Mapping[str, Rules] = field(default_factory=dict)
