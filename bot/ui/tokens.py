"""The last public click's token in each channel. Its follow-ups need neither the budget nor
the bot's presence.
"""

from collections import OrderedDict
from dataclasses import dataclass

from bot.clock import MINUTE, WallClock

TOKEN_SECONDS = 14 * MINUTE
FOLLOWUPS = 5
"""Discord's cap where only a user has installed the app."""


@dataclass(slots=True)
class Token:
    secret: str
    expires: float
    followups_left: int


class Tokens:
    def __init__(self, now: WallClock) -> None:
        self._now = now
        self._latest: OrderedDict[int, Token] = OrderedDict()

    def keep(self, channel: int, secret: str, followups_used: int) -> None:
        now, latest = self._now(), self._latest
        latest[channel] = Token(secret, now + TOKEN_SECONDS, FOLLOWUPS - followups_used)
        latest.move_to_end(channel)
        while next(iter(latest.values())).expires < now:
            latest.popitem(last=False)

    def spend(self, channel: int) -> Token | None:
        """Return a channel's token if it is good for a follow-up, and count that follow-up."""
        token = self._latest.get(channel)
        if token and token.followups_left > 0 and self.is_live(token):
            token.followups_left -= 1
            return token
        return None

    def is_live(self, token: Token) -> bool:
        return self._now() < token.expires
