"""The `custom_id` of every button, menu and form.

    farkle:<action>:1:<subject>:<revision>:<detail>

Buttons outlive upgrades, so this is a stored format. The 1 is its version.
"""

import re
from typing import NamedTuple, Self

from bot.errors import Refused
from farkle_core import Faces

_FORMAT = re.compile(r"farkle:([a-z-]+):1:([0-9]{1,18}):([0-9]{1,9}):([a-z0-9.-]{0,50})")


class Address(NamedTuple):
    action: str
    subject: int = 0
    """The id of a game, a daily attempt or a player."""
    revision: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"farkle:{self.action}:1:{self.subject}:{self.revision}:{self.detail}"

    @classmethod
    def parse(cls, custom_id: str) -> Self:
        match = _FORMAT.fullmatch(custom_id)
        require(match is not None)
        assert match
        return cls(match[1], int(match[2]), int(match[3]), match[4])

    def to(self, action: str, detail: object = "") -> "Address":
        """Return another action's address on the same subject and revision."""
        return Address(action, self.subject, self.revision, str(detail))

    def keep(self) -> Faces:
        """Read the detail of a Roll, a Bank or a shortcut: the faces that it keeps."""
        require(re.fullmatch("[1-6]{0,6}", self.detail) is not None)
        return tuple(map(int, self.detail))

    def tap(self) -> tuple[int, bool]:
        """Read the detail of a die: its place, and whether it is to be kept or put back."""
        require(re.fullmatch("[0-5][kb]", self.detail) is not None)
        return int(self.detail[0]), self.detail[1] == "k"

    def number(self) -> int:
        require(re.fullmatch("[0-9]{1,18}", self.detail) is not None)
        return int(self.detail)


def require(well_formed: bool) -> None:
    """Refuse a click that none of our buttons could have sent."""
    if not well_formed:
        raise Refused("refused-button")
