"""What gives way when there are more background calls than Discord allows."""

import asyncio

from bot.ui import budget
from bot.ui.budget import BURST, Budget, Priority
from bot.ui.tokens import Tokens
from tests.standin.waiting import until


async def test_after_a_burst_calls_wait_and_redraws_go_first():
    now, made = [0], []
    calls = Budget(lambda: now[0])

    async def call(name):
        made.append(name)

    for number in range(BURST):
        calls.submit(Priority.REFRESH, f"burst {number}", lambda: call("burst"))
    for priority in reversed(Priority):
        calls.submit(priority, "waiting", lambda priority=priority: call(priority))
    await asyncio.sleep(0)
    assert made == ["burst"] * BURST

    now[0] = 1
    await until(lambda: len(made) == BURST + len(Priority))
    assert made[BURST:] == [Priority.REDRAW, Priority.TIDY, Priority.PING, Priority.REFRESH]
    await calls.close()


async def test_a_ping_that_has_waited_too_long_is_dropped(club, monkeypatch):
    table = await club.game(club.ada, club.bo, pace="fast")
    with monkeypatch.context() as spent:
        spent.setattr(budget, "MAX_IN_FLIGHT", 0)
        spent.setattr(Tokens, "spend", lambda *_: None)
        await club.wait(31)
    await club.mod.delete(table.message)  # Bringing it back sets the queue moving again.
    await club.wait(1)
    (only,) = club.messages()
    assert "Ada’s turn" in only.text
