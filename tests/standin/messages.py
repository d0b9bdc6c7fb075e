"""Posting, editing and deleting messages, by whichever route."""

from datetime import UTC, datetime

from tests.standin.gateway import DIRECT_MESSAGES, GUILD_MESSAGES, GUILDS
from tests.standin.limits import EPHEMERAL, LOADING, V2, message_problems, walk
from tests.standin.model import BOT, ApiError, Message, dumps, reject, snowflake

# A channel forgets its oldest messages beyond these, which bounds memory in long runs.
PUBLIC_LIMIT, PRIVATE_LIMIT = 1000, 200


class Messages:
    def __init__(self, gateway):
        self.gateway = gateway
        self.emojis = {}  # The application's, by id.
        self.refuse_emojis = False  # Refuse custom emojis on components, even known ones.
        self.echo_edits = True  # Discord sends a bot MESSAGE_UPDATE for its own edits too.

    def find(self, channel, message_id, *, private=False):
        message = channel.public.get(message_id) or (private and channel.private.get(message_id))
        if not message:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def post(self, channel, body, *, author=BOT, **extra):
        """Add a message. `extra` goes into its payload."""
        message = Message(snowflake(), channel, author)
        data = {
            "id": str(message.id),
            **channel.where,
            "author": author.payload(),
            "timestamp": datetime.now(UTC).isoformat(),
            "type": 0,
            "flags": body.get("flags") or 0,
            "content": "",
            "mentions": [],
            "mention_roles": [],
            "components": [],
            "embeds": [],
            "attachments": [],
            **extra,
        }
        if channel.locked and not data["flags"] & EPHEMERAL:
            raise ApiError(403, 160005, "Thread is locked")
        self._write(message, data, body)
        shelf = channel.private if message.ephemeral else channel.public
        shelf[message.id] = message
        if len(shelf) > (PRIVATE_LIMIT if message.ephemeral else PUBLIC_LIMIT):
            del shelf[next(iter(shelf))]
        if channel.archived and not message.ephemeral:
            channel.archived = False
            self.gateway.dispatch(channel.guild, "THREAD_UPDATE", channel.payload(), GUILDS)
        self._announce(message, "MESSAGE_CREATE", message.encoded)
        return message

    def edit(self, message, body):
        self.require_open(message)
        data = message.data
        # Ephemerality never changes, and there is no way back from V2.
        data["flags"] = (body.get("flags") or 0) & ~EPHEMERAL | message.flags & (EPHEMERAL | V2)
        data["edited_timestamp"] = datetime.now(UTC).isoformat()
        self._write(message, data, body)
        message.edits += 1
        if self.echo_edits:
            self._announce(message, "MESSAGE_UPDATE", message.encoded)
        return message

    def delete(self, message, *, announce=True):
        channel = message.channel
        shelf = channel.private if message.ephemeral else channel.public
        shelf.pop(message.id).deleted = True
        if announce:
            self._announce(message, "MESSAGE_DELETE", {"id": str(message.id)} | channel.where)

    def require_open(self, message):
        if message.ephemeral:
            return
        if message.channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
        if message.channel.locked:
            raise ApiError(403, 160005, "Thread is locked")

    def _write(self, message, data, body):
        for key, empty in (("content", ""), ("components", []), ("embeds", [])):
            if key in body:
                data[key] = body[key] or empty
        data["attachments"] = self._attachments(data["attachments"], body)
        if not data["flags"] & LOADING:
            reject(message_problems(data))
            reject(self._refused_emojis(data), violation=False)
        message.flags, message.encoded = data["flags"], dumps(data)
        message.allowed_mentions = body.get("allowed_mentions")

    def _attachments(self, old, body):
        listed = {str(entry["id"]): entry for entry in body.get("attachments") or []}
        kept = [entry for entry in old if "attachments" not in body or entry["id"] in listed]
        for index, (filename, size) in body.get("uploads", {}).items():
            url = f"attachment://{filename}"
            new = {"id": str(snowflake()), "size": size, "url": url, "proxy_url": url}
            kept.append({"filename": filename} | listed.get(index, {}) | new)
        return kept

    def _refused_emojis(self, data):
        problems = []
        for path, part in walk(data["components"]):
            for owner in part.get("options", (part,)):
                emoji_id = (owner.get("emoji") or {}).get("id")
                if emoji_id and (self.refuse_emojis or int(emoji_id) not in self.emojis):
                    problems.append(f"{path}.emoji.id: Invalid emoji")
        return problems

    def _announce(self, message, event, data):
        guild = message.channel.guild
        if not (message.ephemeral or message.channel.guest):
            self.gateway.dispatch(guild, event, data, GUILD_MESSAGES if guild else DIRECT_MESSAGES)
