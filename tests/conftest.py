import logging

import pytest
import simcord
from hypothesis import HealthCheck, settings

from tests.club import Club
from tests.standin.limits import message_problems

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def club_settings():
    return {}


@pytest.fixture
async def club(tmp_path, caplog, club_settings):
    """A server with the bot in it. Any logged error or unsendable message fails the test."""
    club = Club(tmp_path / "farkle.db", **club_settings)
    club.expected_errors = 0
    # simcord.run() must end in the task that began it, which a fixture's teardown is not.
    env = simcord.Env(club.bot)
    await env.start()
    try:
        await club.open(env)
        yield club
    finally:
        await club.stop_bot()
        await env.shutdown()
    env.raise_errors()
    for request in env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        message = body.get("data", body)
        if message.get("flags", 0) & 32768 and message.get("components"):
            assert message_problems(message) == []
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert len(errors) == club.expected_errors, caplog.text
