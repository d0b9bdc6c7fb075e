"""Ratings, boards and profiles, and what admins and people can erase."""

import json
import re

from bot.cli import main
from bot.clock import DAY, HOUR
from tests.sim import rolls, seed_where

DERIVED = ("results", "standings", "careers", "rivalries")


def derived(club):
    return {table: sorted(club.sql(f"SELECT * FROM {table}"), key=repr) for table in DERIVED}


async def assert_rebuilds_the_same(club, monkeypatch):
    kept = derived(club)
    club.sql("UPDATE results SET score = 1")
    club.sql("DELETE FROM standings")
    monkeypatch.setenv("FARKLE_DATABASE", str(club.settings.database))
    assert main(["rebuild"]) == 0
    assert derived(club) == kept


async def board(club, who=None, **options):
    return (await club.slash(who or club.ada, "leaderboard", **options)).text


async def test_a_ranked_game_shows_each_change_and_leaving_ranks_last(club):
    table = await club.quick_win(club.ada, club.bo)
    gain, loss = re.findall(r"rating [\d,]+\? \(([+−]\d+)\)", table.text)
    assert (gain[0], loss[0], gain[1:]) == ("+", "−", loss[1:])
    assert f"🥇 Ada · {1000 + int(gain):,}? · 1 game" in await board(club)
    for _ in range(4):
        await club.quick_win(club.ada, club.bo)
    assert re.search(r"Ada · [\d,]+ · 5 games", await board(club))


async def test_a_short_game_is_not_ranked(club):
    assert "Nobody has a rating yet" in await board(club)
    await club.quick_win(club.ada, club.bo, target=3950)
    assert "Ada" not in await board(club, club.cy, by="rating")


async def test_being_the_larger_team_is_no_advantage_in_the_rating(club):
    table = await club.game(club.ada, club.bo, club.cy, teams=2)
    await club.slash(club.bo, "leave")
    changes = re.findall(r"\(([+−])(\d+)\)", table.text)
    assert [sign for sign, _ in changes] == ["+", "+", "−"]
    assert len({size for _, size in changes}) == 1


async def test_pages_shared_ranks_and_the_askers_own_line(club):
    for number in range(11):
        await club.quick_win(club.member(f"P{number}"), club.bo, target=500)
    first = await club.slash(club.bo, "leaderboard", by="wins")
    assert first.text.count("🥇") == 10
    assert "`12.` Bo · 0 wins" in first.text
    others = await club.press(club.cy, first, "next")
    assert others.private
    assert "🥇 P10" in others.text
    assert "P10" not in first.text
    await club.press(club.bo, first, "next")
    assert "🥇 P10" in first.text
    assert not first.enabled("next")
    await club.choose(club.bo, first, "board", "daily.week")
    assert "Daily challenge · This week" in first.text


async def test_periods(club):
    await club.quick_win(club.ada, club.bo)
    await club.restart(down_for=7 * DAY)
    await club.quick_win(club.cy, club.bo)
    assert "Ada" not in await board(club, club.bo, period="week")
    assert "Ada" in await board(club, club.bo, by="wins", period="month")
    assert "not kept for that period" in await board(club, by="rating", period="week")


async def test_a_generous_house_rule_does_not_top_the_best_turns(club):
    for who, rules, faces in (
        (club.ada, "classic three_pairs=3000", (2, 2, 3, 3, 4, 4)),
        (club.bo, "classic", (1, 2, 3, 4, 5, 6)),
    ):
        seed = seed_where(lambda dice, faces=faces: rolls(dice, *faces))
        await club.play_turn(who, await club.game(who, club.cy, seed=seed, rules=rules))
        await club.slash(club.cy, "leave")
    assert "🥇 Bo · 1,000\n🥈 Ada · 500" in await board(club, by="best-turn")


async def test_stats_and_history_are_private_until_shared(club, no_solver):
    assert "no finished games" in (await club.slash(club.ada, "stats")).text
    seed = seed_where(lambda dice: rolls(dice, 1, 2, 3, 4, 5, 6))
    await club.play_turn(club.ada, await club.game(club.ada, club.bo, seed=seed))
    await club.slash(club.bo, "leave")
    await club.quick_win(club.ada, club.cy)
    await club.quick_win(club.bo, club.ada)

    stats = await club.slash(club.bo, "stats", player=club.ada)
    assert stats.private
    for words in (
        "Won 2 of 3 games (67%)",
        "Wins in a row 0 · at best 2",
        "Best turn 1,000 · average 1,000",
        "Hot dice 1",
        "Farkles on 0.0% of 1 roll\n-# The odds for those rolls predict 2.3%",
        "Against Bo 1–1",
    ):
        assert words in stats.text
    shared = await club.press(club.bo, stats, "share-stats")
    assert (shared.private, shared.text, shared.controls()) == (False, stats.text, [])
    assert [each.filename for each in shared.message.attachments] == ["rating.png"]

    history = await club.slash(club.ada, "history")
    assert re.findall(r"Game (\d) · \W*(\w+)", history.text) == [
        ("3", "Left"),
        ("2", "Won"),
        ("1", "Won"),
    ]
    assert "worked out" in (await club.choose(club.ada, history, "past-review", "1")).text
    assert not (await club.press(club.ada, history, "share-history")).private


async def test_servers_never_see_each_others_data(club):
    await club.quick_win(club.ada, club.bo)
    guild = club.env.create_guild("Elsewhere")
    channel, ada = guild.create_text_channel("games"), guild.add_member(club.ada.user)
    await club.env.settle()
    assert "Nobody" in (await club.slash(ada, "leaderboard", channel=channel)).text
    assert "no finished games" in (await club.slash(ada, "history", channel=channel)).text
    assert "no such game" in (await club.slash(ada, "verify", channel=channel, game=1)).text


async def test_the_record_from_verify_checks_out_offline(club, tmp_path, capsys):
    assert "No game has been played" in (await club.slash(club.ada, "verify")).text
    table = await club.game(club.ada, club.bo, target=1000)
    await club.play_out(table, club.ada, club.bo)
    for shown in (await club.press(club.cy, table, "verify"), await club.slash(club.cy, "verify")):
        record = await shown.message.attachments[0].read()
        assert json.loads(record)["seed"] in shown.text
        assert json.loads(record)["seed_sha256"] in table.text
    (file := tmp_path / "record.json").write_bytes(record)
    assert main(["verify", str(file)]) == 0
    file.write_bytes(record.replace(b'"score": 0', b'"score": 50', 1))
    assert main(["verify", str(file)]) == 1
    assert 'NOT VERIFIED: move 1: "score" is 50' in capsys.readouterr().err


async def test_voiding_is_as_if_the_game_had_not_been_played(club, monkeypatch):
    for winner, loser in ((club.bo, club.mod), (club.ada, club.bo), (club.bo, club.cy)):
        await club.quick_win(winner, loser)
    offered = await club.mod.autocomplete(club.channel, "farkle-admin void", "game", "mod")
    assert [(each["name"], each["value"]) for each in offered] == [("Game 1 · Bo, Mod", 1)]
    await club.press(club.mod, await club.slash(club.mod, "farkle-admin void", game=1), "void")
    assert "already voided" in (await club.slash(club.mod, "farkle-admin void", game=1)).text
    assert "Mod" not in await board(club)
    voided = await board(club)
    await assert_rebuilds_the_same(club, monkeypatch)

    await club.press(club.mod, await club.slash(club.mod, "farkle-admin reset"), "reset")
    assert "Nobody" in await board(club)
    await club.quick_win(club.ada, club.bo)
    await club.quick_win(club.bo, club.cy)
    assert await board(club) == voided
    await assert_rebuilds_the_same(club, monkeypatch)


async def test_a_rebuild_equals_what_was_kept_along_the_way(club, monkeypatch):
    players = (club.ada, club.bo, club.cy)
    await club.play_out(await club.game(*players, teams=2, target=4000, piggyback=True), *players)
    await club.play_out(await club.slash(club.bo, "start", computer="easy", target=1000), club.bo)
    await club.play_out(await club.game(club.cy, target=500), club.cy)
    attempt = await club.slash(club.ada, "daily")
    while not attempt.controls("share-daily"):
        await club.move(club.ada, attempt)
    assert all(derived(club).values())
    await assert_rebuilds_the_same(club, monkeypatch)


async def test_forget_erases_one_person_everywhere_and_leaves_the_others_whole(club, monkeypatch):
    secret = club.member("Secretia")
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    await club.env.settle()
    lobby = await club.lobby(elsewhere.add_member(secret.user), channel=channel)
    await club.quick_win(secret, club.bo)
    table = await club.game(club.ada, secret, club.bo)
    rating = re.search(r"Bo · (\S+)", await board(club))[1]

    await club.press(secret, await club.slash(secret, "forget"), "cancel")
    assert "Secretia" in await board(club)
    await club.press(secret, await club.slash(secret, "forget"), "forget")
    assert "~~Former player~~ · left" in table.text
    assert "closed" in lobby.text
    assert f"🥇 Bo · {rating}" in await board(club)
    assert "Against Former player" in (await club.slash(club.bo, "history")).text
    assert "no finished games" in (await club.slash(secret, "stats")).text
    stored = b"".join(
        file.read_bytes() for file in club.settings.database.parent.glob("*.db*") if file.is_file()
    )
    assert b"Secretia" not in stored
    assert secret.id.to_bytes(8) not in stored

    await club.slash(club.bo, "leave")
    assert "Ada wins" in table.text
    await assert_rebuilds_the_same(club, monkeypatch)


async def test_a_servers_data_goes_thirty_days_after_the_bot_leaves(club):
    await club.quick_win(club.ada, club.bo)
    await club.slash(club.ada, "daily")
    await club.game(club.ada, club.bo)
    await club.bot.get_guild(club.guild.id).leave()
    await club.env.settle()
    assert club.sql("SELECT status FROM games") == [("finished",), ("expired",)]
    await club.restart(down_for=29 * DAY)
    await club.wait(HOUR / 10)
    assert club.sql("SELECT count(*) FROM games") == [(2,)]
    await club.restart(down_for=DAY)
    await club.wait(HOUR / 10)
    tables = club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert {name for (name,) in tables if club.sql(f"SELECT 1 FROM {name}")} == {
        "meta",
        "sqlite_sequence",
    }
