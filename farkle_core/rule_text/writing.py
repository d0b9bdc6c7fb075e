"""Writing rules as text, in the standard spelling."""

from farkle_core.rules import PRESETS, Rules, spell


def format_rules(rules: Rules, preset: str | None = None) -> str:
    """Write rule text that reads back as `rules`, from `preset` or else the nearest one.

    >>> format_rules(PRESETS["classic"].but(piggyback=True))
    'classic piggyback=on'
    """
    preset = preset or nearest_preset(rules)
    return format_changes(preset, PRESETS[preset], rules)


def format_changes(name: str, base: Rules, rules: Rules) -> str:
    """Write `rules` as changes to `base`, which is a preset or saved rules called `name`.

    >>> format_changes("family", Rules(target=5000), Rules(target=5000, dice=5))
    'family dice=5'
    """
    changes = rules.changes_from(base)
    return " ".join([name, *(f"{field}={spell(value)}" for field, value in changes.items())])


def nearest_preset(rules: Rules) -> str:
    """Return the name of the preset that differs from `rules` in the fewest fields."""
    # A race to a target is never told as a game of rounds with the rounds taken away.
    names = (name for name, preset in PRESETS.items() if rules.rounds or not preset.rounds)
    return min(names, key=lambda name: len(rules.changes_from(PRESETS[name])))
