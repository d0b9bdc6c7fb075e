"""The stand-in refuses what Discord refuses. Here the test plays the bot, over bare HTTP."""

import asyncio
import math

import aiohttp
import pytest

from tests.standin.interactions import Unanswered
from tests.standin.model import BOT
from tests.standin.server import StandIn
from tests.standin.waiting import until

HELLO = {"content": "hello"}
OK = (200, None)


class Wire:
    def __init__(self, discord, session):
        self.discord, self.session = discord, session
        self.channel = discord.add_guild().channels[0]
        self.ada = discord.user("ada")

    async def call(self, method, path, body=None, token=None):
        headers = {"Authorization": f"Bot {token or self.discord.token}"}
        url = f"{self.discord.url}/api/v10{path}"
        async with self.session.request(method, url, json=body, headers=headers) as response:
            self.headers = response.headers
            data = await response.json() if response.status != 204 else {}
            return response.status, data.get("code")

    def command(self):
        return self.discord.slash(self.ada, self.channel, "farkle start")

    def answer(self, action, kind, data=None):
        path = f"/interactions/{action.token.id}/token-{action.token.id}/callback?with_response=1"
        return self.call("POST", path, {"type": kind, "data": data})

    def edit_original(self, action):
        path = f"/webhooks/{BOT.id}/token-{action.token.id}/messages/@original"
        return self.call("PATCH", path, HELLO)

    def send(self, channel, body=HELLO):
        return self.call("POST", f"/channels/{channel.id}/messages", body)

    def edit(self, message):
        return self.call("PATCH", f"/channels/{message.channel.id}/messages/{message.id}", HELLO)


@pytest.fixture
async def wire():
    async with StandIn() as discord, aiohttp.ClientSession() as session:
        discord.interactions.answer_within = 60
        yield Wire(discord, session)


async def test_wrong_tokens_and_unknown_routes(wire):
    assert await wire.call("GET", "/users/@me", token="wrong") == (401, 0)
    assert await wire.call("GET", "/nowhere") == (404, 0)
    assert len(wire.discord.violations) == 1


async def test_an_interaction_takes_one_fitting_answer(wire):
    action = wire.command()
    assert await wire.edit_original(action) == (404, 10015)
    assert await wire.answer(action, 7, HELLO) == (400, 50035)
    assert await wire.answer(action, 5, {"flags": 32768}) == (400, 50035)
    assert await wire.answer(action, 5, {"flags": 64}) == OK
    assert await wire.answer(action, 4, HELLO) == (400, 40060)
    assert await wire.edit_original(action) == OK
    assert (action.callback, action.answers, action.message.text) == (5, 4, "hello")
    assert await wire.edit(action.message) == (404, 10008)
    wire.discord.expire_tokens()
    assert await wire.edit_original(action) == (401, 50027)


async def test_a_late_answer_is_refused(wire):
    wire.discord.interactions.answer_within = 0
    action = wire.command()
    with pytest.raises(Unanswered):
        await action
    assert await wire.answer(action, 4, HELLO) == (404, 10062)
    assert wire.discord.unanswered == 1


async def test_places_that_close_or_vanish(wire):
    discord, channel = wire.discord, wire.channel
    discord.rest.channel_limit.limit = 100
    thread = discord.add_thread(channel)
    discord.deny(channel, "send_messages")
    assert await wire.send(channel) == (403, 50013)
    assert await wire.send(thread) == OK
    discord.set_thread(thread, archived=True)
    assert await wire.edit(thread.messages[0]) == (400, 50083)
    assert await wire.send(thread) == OK
    assert await wire.edit(thread.messages[0]) == OK
    discord.set_thread(thread, locked=True)
    assert await wire.send(thread) == (403, 160005)
    discord.deny(channel, "view_channel")
    assert await wire.send(thread) == (403, 50001)
    discord.delete_channel(channel)
    assert await wire.send(thread) == (404, 10003)


async def test_where_only_a_user_has_installed_the_app(wire):
    discord = wire.discord
    discord.commands = [{"id": "1", "name": "farkle", "integration_types": [0, 1]}]
    wire.channel = discord.add_group_dm(wire.ada)
    with pytest.raises(LookupError):
        wire.command()
    wire.ada.installed, discord.rest.token_limit.limit = True, 100
    await wire.answer(action := wire.command(), 4, HELLO)
    follow_up = ("POST", f"/webhooks/{BOT.id}/token-{action.token.id}", HELLO)
    assert [await wire.call(*follow_up) for _ in range(6)] == [OK] * 5 + [(400, 40094)]
    assert await wire.send(wire.channel) == (403, 50001)
    assert (action.message.ephemeral, len(discord.violations)) == (False, 2)

    wire.channel = discord.add_guild_without_bot(external_apps=False).channels[0]
    await wire.answer(action := wire.command(), 4, HELLO)
    assert action.message.ephemeral


async def test_a_repeated_nonce_posts_once(wire):
    for _ in range(2):
        assert await wire.send(wire.channel, HELLO | {"nonce": "1", "enforce_nonce": True}) == OK
    assert len(wire.channel.messages) == 1


async def test_rate_limits(wire):
    rest, action = wire.discord.rest, wire.command()
    rest.global_limit.seconds = rest.channel_limit.seconds = rest.token_limit.seconds = 600
    await wire.answer(action, 4, HELLO)
    for request in (lambda: wire.send(wire.channel), lambda: wire.edit_original(action)):
        assert [(await request())[0] for _ in range(6)] == [200] * 5 + [429]
        assert wire.headers["X-RateLimit-Remaining"] == "0"
    assert [(await wire.call("GET", "/users/@me"))[0] for _ in range(45)] == [200] * 44 + [429]
    assert wire.headers["X-RateLimit-Global"] == "true"
    assert wire.discord.statuses[429] == 3


async def test_faults_fail_and_reorder_requests(wire):
    wire.discord.fail("POST", "/channels/*", 400, 200000)
    assert await wire.send(wire.channel) == (400, 200000)
    held = wire.discord.delay("POST", "/channels/*", before=math.inf)
    first = asyncio.create_task(wire.send(wire.channel, {"content": "first"}))
    await until(lambda: held.hits)
    await wire.send(wire.channel, {"content": "second"})
    held.release()
    await first
    assert [message.text for message in wire.channel.messages] == ["second", "first"]
