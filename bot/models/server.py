"""A server's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.models.table import Pace
from farkle_core import PRESETS, Rules
from farkle_core.rule_text import parse_named_rules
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

    def named_rules(self, text: str | None) -> tuple[str, Rules]:
        """Read a `rules` option, which defaults to the server's rules."""
        if text is None:
            return self.rules_name, self.rules
        return parse_named_rules(text, self.saved)
