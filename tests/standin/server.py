"""The stand-in itself: one loopback port that serves both the gateway and the REST API."""

from aiohttp import web

from tests.standin.driver import Driver
from tests.standin.process import BotProcess
from tests.standin.rest import Rest
from tests.standin.traffic import Fault


class StandIn(Driver):
    def __init__(self, *, token="standin.test.token", shards=1):
        super().__init__(token, shards)
        self.rest = Rest(self, self.interactions)
        self.counts, self.statuses = self.rest.counts, self.rest.statuses
        self.log, self.violations = self.rest.log, self.rest.violations
        self.url = None
        self._processes = []

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._handle, access_log=None), shutdown_timeout=1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.url, self.gateway.url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            await process.close()
        self.heal()
        self.gateway.drop()
        await self._runner.cleanup()

    @property
    def unanswered(self):
        """Interactions with no accepted answer so far, those still in flight included."""
        return self.interactions.sent - self.interactions.answered

    async def launch(self, target, *args, env=None, quick=True, ready=True):
        """Start "module:function" in a new process, which ends with the stand-in at the latest.

        `env` adds to a clean environment that holds DISCORD_TOKEN; None removes a name. `quick`
        shortens discord.py's start-up and reconnection waits. Pass `ready=False` for a
        process that is expected to exit.
        """
        process = BotProcess()
        self._processes.append(process)
        await process.start(
            self.url, target, args, {"DISCORD_TOKEN": self.token} | (env or {}), quick=quick
        )
        if ready:
            await process.ready()
        return process

    def fail(self, method, path, status, code=0, *, times=1, **more):
        """Refuse matching requests, as in fail("PATCH", "/channels/*", 404, 10008).

        `more` sets a Fault's other fields, such as `channel` or `retry_after`.
        """
        return self._inject(Fault(method, path, times, status, code, **more))

    def cut(self, method, path, *, times=1, channel=None):
        """Close the connection of matching requests before they take effect."""
        return self._inject(Fault(method, path, times, cut=True, channel=channel))

    def delay(self, method, path, *, before=0.0, after=0.0, times=1, channel=None):
        """Hold matching requests before or after they take effect; math.inf until released."""
        return self._inject(Fault(method, path, times, before=before, after=after, channel=channel))

    def heal(self):
        """Release and forget all faults."""
        while self.rest.faults:
            self.rest.faults.pop().release()

    def expire_tokens(self):
        """Age every interaction token so far past its 15 minutes."""
        self.interactions.expire()

    def _inject(self, fault):
        self.rest.faults.append(fault)
        return fault

    async def _handle(self, request):
        if request.path == "/gateway":
            return await self.gateway.handle(request)
        return await self.rest.handle(request)
