"""Calls that Discord refuses, limits or loses."""

import math

import pytest

from tests.process.host import until
from tests.process.room import CALLBACK, CHANNEL_EDIT, CHANNEL_POST, TOKEN_EDIT, says
from tests.standin.interactions import UPDATE

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def lobby_without_token(room):
    await room.lobby()
    room.fail(TOKEN_EDIT, 404, 10015)


def pips(message):
    return [part for part in message.components if part.get("emoji", {}).get("id")]


async def test_an_expired_token_is_dropped_for_the_channel_route(room):
    await room.lobby()
    room.discord.expire_tokens()
    for user in (room.bo, room.cy):
        await room.slash(user, "join")
        await room.settled()
    assert [request.code for request in room.requests("token")] == [50027]
    assert len(room.requests("channel_edit")) == 2


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_a_move_whose_answer_is_rejected_is_drawn_another_way(room, status, code):
    await room.game()
    rejection = room.fail(CALLBACK, status, code, times=math.inf)
    room.press(room.ada, "roll")
    await until(lambda: rejection.hits)
    await room.settled()
    assert (room.moves, rejection.hits) == ([("roll", 0)], 1)


async def test_a_click_whose_connection_breaks_is_still_answered(room):
    await room.game()
    room.discord.cut(*CALLBACK, channel=room.channel)
    click = await room.press(room.ada, "roll")
    await room.settled()
    assert (click.answers, room.moves) == (1, [("roll", 0)])


async def test_refused_emojis_become_digits(room, monkeypatch):
    await room.game()
    assert pips(await room.play(room.ada, "roll"))
    monkeypatch.setattr(room.discord.messages, "refuse_emojis", True)
    for _ in range(2):
        click = await room.press(room.ada, "keep")
        assert (click.callback, pips(click.shown), room.is_true()) == (UPDATE, [], True)
        await room.round_trip()
    assert [request.code for request in room.requests()].count(50035) == 1


async def test_automod_on_a_click_drops_the_names(room):
    await room.lobby()
    room.fail(CALLBACK, 400, 200000)
    click = await room.press(room.bo, "join")
    assert (click.callback, room.is_true()) == (UPDATE, True)
    assert "Ada" not in room.table.text


async def test_automod_at_the_start_drops_the_names(room):
    room.fail(CALLBACK, 400, 200000)
    start = await room.slash(room.ada, "start")
    await room.settled()
    assert (start.message, room.channel.ephemerals) == (room.table, [])
    assert "Ada" not in room.table.text


async def test_too_many_edits_of_an_old_message_post_the_table_again(room):
    await lobby_without_token(room)
    old = room.table
    room.fail(CHANNEL_EDIT, 400, 30046)
    await room.slash(room.bo, "join")
    await room.settled()
    await until(lambda: not old.buttons)
    assert room.table is not old


@pytest.mark.parametrize("route", [CALLBACK, TOKEN_EDIT, CHANNEL_EDIT])
async def test_rate_limits_are_waited_out(room, route):
    await (lobby_without_token(room) if route == CHANNEL_EDIT else room.lobby())
    limit = room.fail(route, 429, times=2, retry_after=0.01)
    await room.slash(room.bo, "join")
    await room.settled()
    assert (limit.hits, len(room.stored.seats)) == (2, 2)


async def test_a_server_error_on_a_click_is_retried(room):
    await room.game()
    room.fail(CALLBACK, 502)
    click = await room.press(room.ada, "roll")
    assert (click.callback, room.is_true(), room.moves) == (UPDATE, True, [("roll", 0)])


@pytest.mark.parametrize(("status", "calls"), [(503, 5), (400, 5), (429, 25)])
async def test_retries_end_and_the_next_change_tries_again(room, status, calls):
    await lobby_without_token(room)
    fault = room.fail(CHANNEL_EDIT, status, times=math.inf, retry_after=0.001)
    await room.slash(room.bo, "join")
    await until(lambda: f"Gave up drawing {room.stored}" in room.host.bot.output)
    await room.round_trip()
    assert fault.hits == calls
    fault.release()
    await room.slash(room.cy, "join")
    await room.settled()


async def test_retries_end_when_each_route_points_to_the_other(room):
    await room.lobby()
    edits = room.fail(TOKEN_EDIT, 400, 50083, times=math.inf)  # Archived, so post instead.
    posts = room.fail(CHANNEL_POST, 403, 50013, times=math.inf)  # Not allowed, so edit instead.
    await room.slash(room.bo, "join")
    await until(lambda: f"Gave up drawing {room.stored}" in room.host.bot.output)
    await room.round_trip()
    assert (edits.hits, posts.hits) == (3, 3)


async def test_a_command_whose_answer_is_turned_down_says_so(room):
    await room.lobby()
    room.fail(CALLBACK, 400, 200000)
    assert says((await room.slash(room.bo, "leaderboard")).message, "refused-undelivered")
