"""The gateway: sessions, resuming, and connections that drop."""

import asyncio
import contextlib
import json
import time
from collections import Counter, deque

from aiohttp import WSMsgType, web

from tests.standin.model import BOT, dumps, snowflake

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 0, 1 << 9, 1 << 12
REPLAY_LIMIT = 2000


class Connection:
    """A socket behind a queue, so that plain functions can send events in order."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self.outbox = asyncio.Queue()
        self.send = self.outbox.put_nowait

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.outbox.get())


class Session:
    def __init__(self, connection, intents):
        self.id = str(snowflake())
        self.connection, self.intents = connection, intents
        self.sequence = 0
        self.recent = deque(maxlen=REPLAY_LIMIT)

    def dispatch(self, event, encoded):
        self.sequence += 1
        frame = f'{{"op":0,"t":"{event}","s":{self.sequence},"d":{encoded}}}'
        self.recent.append(frame)
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, token, guilds, shards):
        self.token, self.guilds, self.shards = token, guilds, shards
        self.url = None
        self.counts = Counter()  # "identify", "resume" and "refused"
        self.attempts = 0  # Connections asked for, stalled and refused ones included.
        self._sessions = {}
        self._connections = set()
        self._refuse_until = self._stall_until = 0.0

    @property
    def connected(self):
        live = [session for session in self._sessions.values() if session.connection]
        return len(live) == self.shards

    def dispatch(self, guild, event, data, intent=0):
        """Send an event, as a dict or as JSON, to the guild's shard if it has the intent."""
        session = self._sessions.get(self._shard_of(guild))
        if session and session.intents & intent == intent:
            session.dispatch(event, data if isinstance(data, str) else dumps(data))

    def drop(self, *, stall=0.0, refuse=0.0, resumable=True):
        """Cut every connection.

        For `stall` seconds new connections hang, after which the bot resumes and gets what it
        missed. For `refuse` seconds they get a 503, after which discord.py identifies afresh
        and the missed events are lost, as they are when the session is not `resumable`.
        """
        now = time.monotonic()
        self._stall_until, self._refuse_until = now + stall, now + refuse
        for connection in list(self._connections):
            self._detach(connection)
            connection.transport.abort()
        if not resumable:
            self._sessions.clear()

    def accept(self):
        """End a stall or a refusal early."""
        self._refuse_until = self._stall_until = 0.0

    async def handle(self, request):
        self.attempts += 1
        if time.monotonic() < self._refuse_until:
            self.counts["refused"] += 1
            return web.Response(status=503)
        while time.monotonic() < self._stall_until:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if request.transport is None:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        connection = Connection(socket, request.transport)
        await socket.prepare(request)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, json.loads(frame.data))
        finally:
            writer.cancel()
            self._detach(connection)
        return socket

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            connection.send(dumps({"op": HEARTBEAT_ACK}))
        elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
            await connection.socket.close(code=4004)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data):
        self.counts["identify"] += 1
        shard, self.shards = data.get("shard", (0, 1))
        session = self._sessions[shard] = Session(connection, data["intents"])
        guilds = [guild for guild in self.guilds.values() if self._shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "application": {"id": str(BOT.id), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", dumps(ready))
        for guild in guilds:
            if guild.available:
                self.dispatch(guild, "GUILD_CREATE", guild.payload(), GUILDS)

    def _resume(self, connection, data):
        for session in self._sessions.values():
            missed = session.sequence - (data["seq"] or 0)
            if session.id == data["session_id"] and 0 <= missed <= len(session.recent):
                self.counts["resume"] += 1
                session.connection = connection
                for frame in list(session.recent)[len(session.recent) - missed :]:
                    connection.send(frame)
                session.dispatch("RESUMED", "{}")
                return
        connection.send(dumps({"op": INVALID_SESSION, "d": False}))

    def _detach(self, connection):
        self._connections.discard(connection)
        for session in self._sessions.values():
            if session.connection is connection:
                session.connection = None

    def _shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0
