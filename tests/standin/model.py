"""Users, guilds, channels and messages, and the payloads that Discord makes of them."""

import itertools
import json
import time
from dataclasses import dataclass, field

from discord import Permissions

from tests.standin.limits import BUTTON, EPHEMERAL, walk

DISCORD_EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2024-01-01T00:00:00+00:00"
TEXT_CHANNEL, DM, VOICE, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD, STAGE = 0, 1, 2, 3, 11, 12, 13
EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_external_emojis=True,
    use_application_commands=True,
    connect=True,
).value

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_serial = itertools.count()
_last_ms = 0


def snowflake():
    """Return a new, ever larger id. It holds the time, from which discord.py reads ages."""
    global _last_ms
    _last_ms = max(_last_ms, int(time.time() * 1000) - DISCORD_EPOCH_MS)
    return (_last_ms << 22) + next(_serial)


def splice(payload, key, encoded):
    """Encode a non-empty dict with one more member, whose value is JSON already."""
    return f'{dumps(payload)[:-1]},"{key}":{encoded}}}'


def permission_bits(*names):
    return Permissions(**dict.fromkeys(names, True)).value


class ApiError(Exception):
    """A refusal. `violation` marks one that the bot brought on itself."""

    def __init__(self, status, code, message, *, problems=(), violation=False):
        super().__init__("; ".join([f"{code} {message}", *problems]))
        self.status, self.code, self.violation = status, code, violation
        self.body = {"code": code, "message": message}
        for problem in problems:
            path, _, text = problem.partition(": ")
            entry = self.body.setdefault("errors", {}).setdefault(path, {"_errors": []})
            entry["_errors"].append({"code": "INVALID", "message": text})


def reject(problems, *, violation=True):
    if problems:
        raise ApiError(400, 50035, "Invalid Form Body", problems=problems, violation=violation)


@dataclass
class User:
    name: str
    locale: str = "en-US"
    permissions: int = EVERYONE
    bot: bool = False
    installed: bool = False  # Has added the app to their own account.
    id: int = field(default_factory=snowflake)

    def payload(self):
        names = {"username": self.name, "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def member(self):
        fixed = {"roles": [], "joined_at": LONG_AGO, "flags": 0, "deaf": False, "mute": False}
        return {"user": self.payload(), "permissions": str(self.permissions), **fixed}


BOT = User("Farkle", bot=True, id=1_000_000_000_000_000_001)
OWNER = User("owner", id=1_000_000_000_000_000_002)


@dataclass(eq=False)
class Guild:
    id: int
    locale: str = "en-US"
    channels: list = field(default_factory=list, repr=False)  # Threads too.
    available: bool = True
    removed: bool = False
    has_bot: bool = True
    has_commands: bool = True  # The app was added, with or without its bot.
    external_apps: bool = True  # If not, whatever a user's own app posts is forced ephemeral.

    def payload(self):
        threads = [channel for channel in self.channels if channel.parent and channel.joined]
        return {
            "id": str(self.id),
            "name": f"guild-{self.id}",
            "owner_id": str(OWNER.id),
            "preferred_locale": self.locale,
            "unavailable": False,
            "member_count": 10,
            "members": [BOT.member()],
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}],
            "channels": [channel.payload() for channel in self.channels if not channel.parent],
            "threads": [thread.payload() for thread in threads if not thread.archived],
        }


@dataclass(eq=False)
class Channel:
    """A server's channel, a thread if it has a parent, or a DM or group DM if it has no guild."""

    guild: Guild | None
    name: str
    parent: "Channel | None" = None
    id: int = field(default_factory=snowflake)
    kind: int = TEXT_CHANNEL
    joined: bool = True  # Whether the bot is in this private thread, DM or group DM.
    recipients: tuple = ()
    denied: int = 0
    archived: bool = False
    locked: bool = False
    public: dict = field(default_factory=dict, repr=False)
    private: dict = field(default_factory=dict, repr=False)

    @property
    def messages(self):
        """The messages that everyone sees, oldest first."""
        return list(self.public.values())

    @property
    def ephemerals(self):
        return list(self.private.values())

    @property
    def guest(self):
        """Whether only interactions reach it, through a user's install."""
        return not (self.guild.has_bot if self.guild else self.joined)

    @property
    def where(self):
        return {"channel_id": str(self.id)} | (
            {"guild_id": str(self.guild.id)} if self.guild else {}
        )

    @property
    def app_permissions(self):
        if self.guest or not self.guild:
            return permission_bits("attach_files", "embed_links", "mention_everyone")
        return (self.parent.app_permissions if self.parent else EVERYONE) & ~self.denied

    def payload(self):
        if not self.guild:
            people = [user.payload() for user in self.recipients]
            return {"id": str(self.id), "type": self.kind, "name": self.name, "recipients": people}
        data = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if not self.parent:
            overwrite = {"id": str(BOT.id), "type": 1, "allow": "0", "deny": str(self.denied)}
            overwrites = [overwrite] if self.denied else []
            data |= {"bitrate": 64000, "user_limit": 0} if self.kind in (VOICE, STAGE) else {}
            return data | {"type": self.kind, "position": 0, "permission_overwrites": overwrites}
        if self.joined:
            data["member"] = {"join_timestamp": LONG_AGO, "flags": 0}
        return data | {
            "type": self.kind,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(self.public),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        }


@dataclass(eq=False, slots=True)
class Message:
    """A message, which follows its edits. `copy.copy` freezes one, as on a lagging screen."""

    id: int
    channel: Channel = field(repr=False)
    author: User = field(repr=False)
    flags: int = 0
    # Kept encoded: 10,000 parsed tables would make the collector's pauses show in latencies.
    encoded: str = field(default="{}", repr=False)
    allowed_mentions: dict | None = field(default=None, repr=False)
    edits: int = 0
    deleted: bool = False

    @property
    def data(self):
        return json.loads(self.encoded)

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def components(self):
        return [part for _, part in walk(self.data["components"])]

    @property
    def text(self):
        """The content and all text displays, joined by newlines."""
        texts = (owner.get("content") for owner in (self.data, *self.components))
        return "\n".join(filter(None, texts))

    @property
    def buttons(self):
        return [
            Button(part.get("custom_id", ""), part.get("label", ""), part.get("disabled", False))
            for part in self.components
            if part["type"] == BUTTON
        ]

    def button(self, prefix):
        """Return the first enabled button whose custom_id or label starts so."""
        buttons = self.buttons
        for button in buttons:
            named = button.custom_id.startswith(prefix) or button.label.startswith(prefix)
            if named and not button.disabled:
                return button
        raise LookupError(f"no enabled button {prefix!r} among {buttons} under:\n{self.text}")


@dataclass(frozen=True, slots=True)
class Button:
    custom_id: str
    label: str
    disabled: bool
