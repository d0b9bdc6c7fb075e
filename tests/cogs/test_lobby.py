import pytest

from cogs.farkle.lobby.option_views import FORMS
from farkle_core.rules import ALLOWED
from tests.sim import walk


async def test_the_lobby_shows_the_rules_and_whether_it_is_ranked(club):
    table = await club.lobby(club.ada)
    for line in ("Each [1] 100 · each [5] 50", "Three pairs 500", "first bank needs 500"):
        assert line in table.text
    assert "averages 533. A first roll farkles 2.3%" in table.text
    assert "not ranked, until there is an opponent" in table.text
    await club.press(club.bo, table, "join")
    assert "-# Ranked" in table.text
    await club.choose(club.ada, table, "computer", "easy")
    assert "Not ranked: a computer is playing" in table.text


async def test_one_game_a_channel_and_a_thread_is_a_channel(club):
    table = await club.lobby(club.ada)
    refusal = await club.slash(club.bo, "start")
    assert refusal.private
    assert f"/{club.channel.id}/{table.id}" in refusal.text
    await (await club.bot.fetch_channel(club.channel.id)).create_thread(
        name="side", message=table.message
    )
    await club.env.settle()
    assert "Bo (host)" in (await club.slash(club.bo, "start", channel=club.channel.threads[0])).text


async def test_only_the_host_begins_and_the_role_passes_on(club):
    table = await club.lobby(club.ada, club.bo, club.cy)
    assert "Only the host, Ada" in (await club.press(club.bo, table, "begin")).text
    assert "already at the table" in (await club.press(club.bo, table, "join")).text
    await club.press(club.ada, table, "leave")
    assert "Bo (host), Cy" in table.text
    await club.press(club.bo, table, "leave")
    await club.press(club.cy, table, "leave")
    assert "closed without a game" in table.text
    assert not (await club.slash(club.ada, "start")).private


async def test_twenty_seats_and_no_more(club):
    table = await club.lobby(club.ada, *(club.member(f"P{n}") for n in range(19)))
    assert not table.enabled("join")
    assert "full" in (await club.slash(club.bo, "join")).text


async def test_the_host_removes_someone(club):
    table = await club.lobby(club.ada, club.bo, club.cy)
    assert "Only the host" in (await club.slash(club.bo, "remove", player=club.cy)).text
    await club.slash(club.ada, "remove", player=club.cy)
    await club.choose(club.ada, table, "computer", "easy")
    panel = await club.press(club.ada, table, "options")
    for _ in range(2):
        await club.choose(
            club.ada, panel, "unseat", panel.controls("unseat")[0]["options"][0]["value"]
        )
    assert "Players (1)" in table.text


def test_the_forms_hold_every_field_once():
    assert sorted(field for fields in FORMS.values() for field in fields) == sorted(ALLOWED)


async def test_the_host_changes_every_field_without_rule_text(club):
    table = await club.lobby(club.ada)
    panel = await club.press(club.ada, table, "options")
    menus = {"dice": "5", "multiples": "flat", "piggyback": "on"}
    menus |= {"final_round": "off", "must_roll_hot_dice": "on"}
    for number, fields in enumerate(FORMS.values()):
        await club.press(club.ada, panel, "form", number)
        assert [
            p["custom_id"] for p in walk(club.result.modal["components"]) if "custom_id" in p
        ] == list(fields)
        values = {field: [menus[field]] if field in menus else "650" for field in fields}
        await club.ada.submit_modal(club.result, values)
    for field in ALLOWED:
        assert f"{field}={menus.get(field, 650)}" in table.text
    assert "✏️ The target is 650\n-# In Classic: 10,000" in table.text


async def test_a_bad_value_in_a_form_is_named_and_the_rest_is_kept(club):
    table = await club.lobby(club.ada)
    await club.press(club.ada, await club.press(club.ada, table, "options"), "form", 0)
    answer = club.answer(
        await club.ada.submit_modal(club.result, {"target": "5010", "bank_minimum": "1k"})
    )
    assert (
        "Target was not changed: it takes 500 to 20,000 in 50s, not “5010”. Try 5000."
        in answer.text
    )
    assert "`classic bank_minimum=1000`" in table.text


async def test_those_who_had_joined_confirm_a_change(club):
    table = await club.lobby(club.ada, club.bo)
    assert "Only the host" in (await club.press(club.bo, table, "options")).text
    panel = await club.press(club.ada, table, "options")
    await club.choose(club.ada, panel, "preset", "tavern")
    await club.press(club.cy, table, "join")
    assert "Bo has to press Agree" in table.text
    assert not table.enabled("begin")
    await club.press(club.bo, table, "agree")
    await club.press(club.ada, table, "begin")
    assert "First to 4,000 wins" in table.text
    assert "has begun" in (await club.choose(club.ada, panel, "preset", "zilch")).text


async def test_pace_teams_and_hints_can_be_changed(club):
    table = await club.lobby(club.ada, club.bo)
    panel = await club.press(club.ada, table, "options")
    for action, value in (("pace", "relaxed"), ("teams", "2"), ("hints", "on")):
        await club.choose(club.ada, panel, action, value)
    for words in ("24 hours", "Blue: Bo", "Not ranked: hints are on"):
        assert words in table.text
    await club.press(club.ada, panel, "done")
    assert not panel.controls()
    assert f"/{table.id}" in panel.text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": "clasic"}, "no rules called clasic. Did you mean classic?"),
        ({"rules": "classic pigyback=on"}, "no rule called pigyback. Did you mean piggyback?"),
        ({"rules": "classic dice=7"}, "dice cannot be 7. It takes 5, 6."),
        ({"rules": "x" * 401}, "at most 400 characters"),
        ({"rules": "@everyone"}, "@\N{ZERO WIDTH SPACE}everyone"),
        ({"target": 1234}, "Did you mean 1250?"),
    ],
)
async def test_bad_rules_are_refused_privately(club, options, words):
    refusal = await club.slash(club.ada, "start", **options)
    assert refusal.private
    assert words in refusal.text
    assert club.sql("SELECT count(*) FROM games") == [(0,)]


async def test_autocomplete_offers_presets_saved_rules_fields_and_values(club):
    async def offered(typed):
        return [
            c["value"]
            for c in await club.ada.autocomplete(club.channel, "farkle start", "rules", typed)
        ]

    await club.slash(club.mod, "farkle-admin save-rules", name="gran", rules="basic")
    assert (await offered(""))[:3] == ["gran", "classic", "basic"]
    assert await offered("ZI") == ["zilch"]
    assert await offered("gran pig") == ["gran piggyback=on"]
    assert await offered("pig") == ["classic piggyback=on"]
    assert await offered("zilch multiples=f") == ["zilch multiples=flat"]
    assert await offered("zilch target=7k") == ["zilch target=7k"]
    assert len(await offered("classic ")) == 1 + len(ALLOWED)
    assert await offered("nonsense!") == []


async def test_rules_shows_how_to_play_and_the_scoring_in_force(club):
    assert "Scoring: Classic" in (await club.slash(club.ada, "rules")).text
    table = await club.lobby(club.ada, rules="boxed")
    for shown in (await club.slash(club.bo, "rules"), await club.press(club.bo, table, "help")):
        assert shown.private
        for words in ("How to play", "Two triples 2,500", "/farkle forget", "encrypted disk"):
            assert words in shown.text
    assert (
        "Three farkles in a row cost 500"
        in (await club.slash(club.bo, "rules", rules="zilch")).text
    )


async def test_table_reposts_and_retires_the_old_message(club):
    assert "no game in this channel" in (await club.slash(club.ada, "table")).text
    old = await club.game(club.ada, club.bo)
    new = await club.slash(club.cy, "table")
    assert not old.controls()
    assert old.text.endswith(f"/{new.id}")
    await club.restart()
    await club.press(club.ada, new, "roll")
    assert club.sql("SELECT count(*) FROM moves") == [(1,)]
