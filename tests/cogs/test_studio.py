"""How servers share the thread that draws charts."""

import asyncio

import pytest

from bot.errors import Refused
from cogs.studio import MAX_WAITING, Studio


@pytest.fixture
def studio(monkeypatch):
    monkeypatch.setattr("cogs.studio.REST_SECONDS", 0)
    studio = Studio()
    yield studio
    studio.close()


async def draw(studio, server, work=lambda: "drawn"):
    async with studio.turn(server):
        return await studio.run(work)


async def test_another_server_does_not_wait_behind_a_flood(studio):
    done = []
    await asyncio.gather(*(draw(studio, s, lambda s=s: done.append(s)) for s in (1, 1, 1, 2)))
    assert done == [1, 2, 1, 1]


async def test_a_full_queue_refuses_and_then_takes_work_again(studio):
    jobs = [draw(studio, 1) for _ in range(MAX_WAITING + 1)]
    *drawn, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (drawn, last.key) == (["drawn"] * MAX_WAITING, "refused-flood-charts")
    assert await draw(studio, 1) == "drawn"


async def test_work_that_fails_gives_up_its_place(studio):
    for _ in range(MAX_WAITING + 1):
        with pytest.raises(ZeroDivisionError):
            await draw(studio, 1, lambda: 1 / 0)


async def test_a_shutdown_finishes_the_work_in_hand_and_turns_away_the_rest(studio):
    first, second = (asyncio.create_task(draw(studio, 1)) for _ in range(2))
    await asyncio.sleep(0)
    studio.turn_away()
    assert await first == "drawn"
    with pytest.raises(Refused, match="refused-restarting"):
        await second
