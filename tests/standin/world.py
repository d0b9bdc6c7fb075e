"""What exists on the server, and the things that people and outages do to it."""

from tests.standin.gateway import GUILD_MESSAGES, GUILDS, Gateway
from tests.standin.messages import Messages
from tests.standin.model import EVERYONE, ApiError, Channel, Guild, User, permission_bits

FIRST_GUILD = 900_000_000_000_000_000


class World:
    def __init__(self, token, shards):
        self.token = token
        self.guilds = {}
        self.channels = {}
        self.commands = []  # As last synced.
        self.gateway = Gateway(token, self.guilds, shards)
        self.messages = Messages(self.gateway)
        self._guilds_made = 0

    def user(self, name, *permissions, locale="en-US"):
        """Make a member of every guild, with extra permissions such as "manage_messages"."""
        return User(name, locale, EVERYONE | permission_bits(*permissions))

    def add_guild(self, channels=1, *, locale="en-US"):
        # Stepping the bits that pick the shard spreads guilds evenly.
        self._guilds_made += 1
        guild = Guild(FIRST_GUILD + (self._guilds_made << 22), locale)
        self.guilds[guild.id] = guild
        for number in range(channels):
            self._register(Channel(guild, f"table-{number}"))
        joined = guild.payload()
        del joined["unavailable"]  # Its absence tells a join from the end of an outage.
        self.gateway.dispatch(guild, "GUILD_CREATE", joined, GUILDS)
        return guild

    def add_channel(self, guild, name="table"):
        channel = self._register(Channel(guild, name))
        self._announce(channel, "CREATE")
        return channel

    def add_thread(self, parent, name="thread", *, thread_id=None):
        thread = Channel(parent.guild, name, parent)
        thread.id = thread_id or thread.id
        self._announce(self._register(thread), "CREATE", newly_created=True)
        return thread

    def chat(self, user, channel, content="hello"):
        return self.messages.post(channel, {"content": content}, author=user)

    def delete_message(self, message):
        self.messages.delete(message)

    def bulk_delete(self, messages):
        channel = messages[0].channel
        for message in messages:
            self.messages.delete(message, announce=False)
        data = {"channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
        data["ids"] = [str(message.id) for message in messages]
        self.gateway.dispatch(channel.guild, "MESSAGE_DELETE_BULK", data, GUILD_MESSAGES)

    def delete_channel(self, channel):
        """Delete a thread, or a channel. Its threads go too, with no events of their own."""
        for gone in [c for c in channel.guild.channels if channel in (c, c.parent)]:
            channel.guild.channels.remove(gone)
            del self.channels[gone.id]
        self._announce(channel, "DELETE")

    def set_thread(self, thread, *, archived=False, locked=False):
        thread.archived, thread.locked = archived, locked
        self._announce(thread, "UPDATE")

    def deny(self, channel, *permissions):
        """Set what the bot lacks here, such as "send_messages". Name nothing to restore all."""
        channel.denied = permission_bits(*permissions)
        self._announce(channel, "UPDATE")

    def remove_guild(self, guild):
        """Throw the bot out."""
        guild.removed = True
        del self.guilds[guild.id]
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)}, GUILDS)

    def begin_outage(self, guild):
        guild.available = False
        data = {"id": str(guild.id), "unavailable": True}
        self.gateway.dispatch(guild, "GUILD_DELETE", data, GUILDS)

    def end_outage(self, guild):
        guild.available = True
        self.gateway.dispatch(guild, "GUILD_CREATE", guild.payload(), GUILDS)

    def reach(self, channel_id):
        """Find a channel for a request, or refuse as Discord would."""
        channel = self.channels.get(int(channel_id))
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if channel.guild.removed:
            raise ApiError(403, 50001, "Missing Access")
        if not channel.guild.available:
            raise ApiError(503, 0, "Service Unavailable")
        return channel

    def _register(self, channel):
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        return channel

    def _announce(self, channel, change, **extra):
        event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
        self.gateway.dispatch(channel.guild, event, channel.payload() | extra, GUILDS)
