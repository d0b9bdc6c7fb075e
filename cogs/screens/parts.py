"""Components V2, built as the JSON that Discord takes.

The router handles every click, so discord.py's item classes would add only cost and traps: it
keeps views in memory, and forgets them on a restart.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from cogs.address import Address

Part = dict[str, Any]


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Accent(IntEnum):
    CALM = 0x5865F2
    PLAY = 0x3BA55D
    FARKLE = 0xED4245
    HOT = 0xFF7A1A
    FINAL = 0xB05CF0
    GOLD = 0xF1C40F
    MUTED = 0x80848E


@dataclass(frozen=True, slots=True)
class Screen:
    """A message."""

    parts: list[Part]
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Form:
    """A modal."""

    address: Address
    title: str
    parts: list[Part]


def card(
    *parts: Part | None, accent: Accent = Accent.CALM, files: Mapping[str, bytes] | None = None
) -> Screen:
    """Frame parts as a message. Here and below, whatever is empty or None is left out."""
    frame = {"type": 17, "accent_color": accent.value, "components": [p for p in parts if p]}
    return Screen([frame], files or {})


def text(*lines: str | None) -> Part | None:
    content = "\n".join(filter(None, lines))
    return {"type": 10, "content": content} if content else None


def heading(line: str) -> str:
    return f"### {line}"


def banner(line: str) -> str:
    return f"## {line}"


def small(line: str | None) -> str | None:
    return f"-# {line}" if line else None


def dotted(*pieces: str | None) -> str:
    return " · ".join(filter(None, pieces))


def divider() -> Part:
    return {"type": 14}


def row(*buttons: Part | None) -> Part | None:
    present = [each for each in buttons if each]
    return {"type": 1, "components": present} if present else None


def rows(buttons: Sequence[Part], width: int) -> list[Part | None]:
    return [row(*buttons[at : at + width]) for at in range(0, len(buttons), width)]


def button(
    label: str,
    address: Address,
    style: Style = Style.GREY,
    *,
    emoji: str | Part | None = None,
    enabled: bool = True,
) -> Part:
    part: Part = {"type": 2, "style": style.value, "label": label, "custom_id": str(address)}
    if emoji:
        part["emoji"] = {"name": emoji} if isinstance(emoji, str) else emoji
    if not enabled:
        part["disabled"] = True
    return part


def option(label: str, value: object, about: str | None = None, *, chosen: bool = False) -> Part:
    part = {"label": label, "value": str(value), "default": chosen}
    return {**part, "description": about} if about else part


def menu(name: Address | str, options: Iterable[Part], placeholder: str | None = None) -> Part:
    part = {"type": 3, "custom_id": str(name), "options": list(options)}
    return {**part, "placeholder": placeholder} if placeholder else part


def channel_menu(address: Address, placeholder: str, chosen: Iterable[int]) -> Part:
    return {
        "type": 8,
        "custom_id": str(address),
        "placeholder": placeholder,
        "channel_types": [0, 2, 5, 15],  # Text, voice, announcement and forum.
        "min_values": 0,
        "max_values": 25,
        "default_values": [{"id": str(channel), "type": "channel"} for channel in chosen],
    }


def text_box(name: str, value: str, max_length: int) -> Part:
    return {"type": 4, "custom_id": name, "style": 1, "value": value, "max_length": max_length}


def labelled(label: str, about: str, part: Part) -> Part:
    """Make a field of a form. None is required, as an empty one keeps its value."""
    optional = {**part, "required": False}
    return {"type": 18, "label": label, "description": about, "component": optional}


def picture(filename: str, alt: str) -> Part:
    return {
        "type": 12,
        "items": [{"media": {"url": f"attachment://{filename}"}, "description": alt}],
    }


def download(filename: str) -> Part:
    return {"type": 13, "file": {"url": f"attachment://{filename}"}}


def relative_time(moment: float) -> str:
    """Write a Unix time so that each reader sees it as "in 3 minutes"."""
    return f"<t:{round(moment)}:R>"
