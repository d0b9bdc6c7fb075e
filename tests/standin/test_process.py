"""The stand-in drives a real process."""

import asyncio
import signal

import pytest

from tests.standin.launch import require_loopback
from tests.standin.server import StandIn
from tests.standin.waiting import until

PLAIN_BOT = "benchmarks.plain_bot:main"


async def test_the_plain_bot_plays_through_drops_and_a_kill():
    async with StandIn(shards=2) as discord:
        discord.interactions.answer_within = 30
        channels, ada = [discord.add_guild().channels[0] for _ in range(2)], discord.user("ada")
        bot = await discord.launch(PLAIN_BOT)
        tables = [(await discord.slash(ada, c, "farkle start")).message for c in channels]
        clicks = await asyncio.gather(*(discord.press(ada, t, "Roll") for t in tables))
        assert [(click.callback, click.answers) for click in clicks] == [(7, 1), (7, 1)]
        assert len(tables[0].buttons) == 10
        assert bot.cpu_seconds > 0
        assert bot.rss_mb > 0

        discord.gateway.drop()
        await asyncio.gather(*(discord.press(ada, t, "Bank") for t in tables))
        assert discord.gateway.counts == {"identify": 2, "resume": 2}

        discord.gateway.drop(refuse=60)
        await until(lambda: discord.gateway.counts["refused"])
        discord.gateway.accept()
        await until(lambda: discord.gateway.connected)

        assert await bot.kill() == -signal.SIGKILL
        await discord.launch(PLAIN_BOT)
        await discord.click(ada, tables[0], "not on the message")
        assert (tables[0].edits, discord.counts["sync"], discord.unanswered) == (3, 2, 0)
        assert not discord.violations


@pytest.mark.parametrize("url", ["", "http://host.invalid:1", "http://127.0.0.1:1@host.invalid"])
def test_the_launcher_takes_only_loopback(url):
    with pytest.raises(ValueError, match="must be"):
        require_loopback(url)
