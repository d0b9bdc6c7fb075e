"""Computer players, hints and reviews."""

import io
import re

import pytest
from PIL import Image

from bot.clock import MINUTE
from tests.sim import rolls, seed_where
from tests.standin.waiting import until

SHORT = {"rules": "basic", "target": 1000}
ONE_ONE_FIVE = seed_where(lambda dice: rolls(dice, 1, 1, 2, 3, 5, 6))


async def solved(club):
    rules = (await club.bot.services.tables.get(1)).terms.rules
    await until(lambda: club.bot.services.solver.table(rules), within=60)


@pytest.mark.parametrize("level", ["easy", "medium", "perfect"])
async def test_start_goes_straight_into_a_game_against_the_computer(club, level):
    table = await club.slash(club.ada, "start", computer=level, piggyback=True, **SHORT)
    await club.play_out(table, club.ada)
    assert "wins" in table.text
    assert club.sql("SELECT count(*) > 1 FROM moves WHERE seat = 1") == [(1,)]
    assert re.search(f"{level.title()} Bot (1–0|0–1)", (await club.slash(club.ada, "stats")).text)
    assert club.sql("SELECT count(mu) FROM results") == [(0,)]


async def test_computers_join_teams(club):
    table = await club.lobby(club.ada, teams=2, **SHORT)
    for _ in range(2):
        await club.choose(club.ada, table, "computer", "medium")
    assert "Red: Ada (host), 🤖 Medium Bot 2" in table.text
    await club.press(club.ada, table, "begin")
    await club.play_out(table, club.ada)
    assert club.sql("SELECT count(DISTINCT seat) FROM moves") == [(3,)]


@pytest.mark.parametrize("club_settings", [{"computer_pause": 6}])
async def test_a_computers_turn_can_be_followed_and_survives_a_restart(club):
    club.next_seeds.append(ONE_ONE_FIVE)
    table = await club.slash(club.ada, "start", computer="medium", rules="basic")
    await club.play_turn(club.ada, table)
    assert "Medium Bot’s turn" in table.text
    await club.wait(9.1)
    assert "Keeping" in table.text
    assert table.controls("keep")
    assert not table.enabled("")
    assert club.env.http_requests[-1].path.startswith("/webhooks/")
    await club.restart()
    await club.wait(MINUTE)
    assert "Ada’s turn" in table.text
    assert re.search("Medium Bot (kept .* and banked|rolled nothing)", table.text)


@pytest.mark.parametrize("how", ["leave", "stop", "away"])
async def test_quitting_against_computers_is_a_loss_and_they_do_not_play_on(club, how):
    table = await club.lobby(club.mod, **SHORT)
    for level in ("easy", "medium"):
        await club.choose(club.mod, table, "computer", level)
    await club.press(club.mod, table, "begin")
    await club.slash(club.mod, how)
    await club.wait(16 * MINUTE)
    assert club.sql("SELECT action FROM moves") == [("concede",)]
    assert "Won 0 of 1 game" in (await club.slash(club.mod, "stats")).text


async def test_a_hint_and_a_review(club):
    club.next_seeds.append(ONE_ONE_FIVE)
    table = await club.slash(club.ada, "start", computer="easy", **SHORT)
    await club.press(club.ada, table, "roll")
    assert (await club.press(club.bo, table, "hint")).text.startswith("You’re not at this table")
    await solved(club)
    hint = await club.press(club.ada, table, "hint")
    assert hint.private
    best, second = map(float, re.findall(r"([\d.]+)% chance of winning", hint.text))
    assert "Best: keep [1] and roll 5 dice" in hint.text
    assert best >= second
    assert "estimate" not in hint.text

    await club.play_out(table, club.ada)
    review = await club.press(club.bo, table, "review")
    assert review.private
    assert len(re.findall(r"best moves\nChoices \S+% · dice \S+%", review.text)) == 2
    assert "Better: keep" in review.text
    (gallery,) = [part for part in review.parts if part["type"] == 12]
    assert "chance of winning" in gallery["items"][0]["description"]
    assert Image.open(io.BytesIO(await review.message.attachments[0].read())).size == (720, 440)


async def test_until_the_rules_are_solved_figures_are_pending(club, no_solver):
    club.next_seeds.append(ONE_ONE_FIVE)
    table = await club.slash(club.ada, "start", computer="easy")
    await club.press(club.ada, table, "roll")
    hint = await club.press(club.ada, table, "hint")
    assert "points this turn" in hint.text
    assert "still being worked out" in hint.text
    await club.slash(club.ada, "leave")
    review = await club.press(club.ada, table, "review")
    await club.press(club.ada, review, "review")
    assert "still being worked out" in review.text


async def test_hints_between_people_are_off_unless_the_lobby_turns_them_on(club):
    table = await club.game(club.ada, club.bo, seed=ONE_ONE_FIVE)
    await club.press(club.ada, table, "roll")
    assert not table.controls("hint")
    await club.slash(club.mod, "stop")

    club.next_seeds.append(ONE_ONE_FIVE)
    table = await club.lobby(club.ada)
    await club.choose(club.ada, await club.press(club.ada, table, "options"), "hints", "on")
    await club.press(club.bo, table, "join")
    await club.press(club.ada, table, "begin")
    await club.press(club.ada, table, "roll")
    assert "Best:" in (await club.press(club.ada, table, "hint")).text
    await club.slash(club.bo, "leave")
    assert "rating" not in table.text


async def test_practice_is_reviewed_in_points(club):
    table = await club.game(club.ada, seed=ONE_ONE_FIVE, **SHORT)
    await club.play_out(table, club.ada)
    review = await club.press(club.ada, table, "review")
    assert re.search(r"Choices −\d+ · dice [+−][\d,]+\n", review.text)
