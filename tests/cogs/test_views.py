"""Every screen at its largest fits Discord's limits in every language, and names stay text."""

import re
from dataclasses import replace
from datetime import date
from random import Random

import discord
import pytest
from markdown_it import MarkdownIt

from bot.languages import codes, language
from bot.models.people import Player, Seat
from bot.models.ratings import RatingResult
from bot.models.run import Run
from bot.models.server import Server
from bot.models.standings import Board, Career, Line, Page, PastGame, Profile
from bot.models.subject import Place
from bot.models.table import Terms
from bot.runs import turns as run_turns
from bot.tables import attendance, lobby, turns
from bot.tables.dealer import Dealer
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter, literal
from bot.ui.views.charts import drawable
from cogs.admin import views as admin
from cogs.farkle.coach import views as coach
from cogs.farkle.daily import views as daily
from cogs.farkle.lobby import option_views as options
from cogs.farkle.play.views import join_request_view
from cogs.farkle.rules.views import how_to_play_view
from cogs.farkle.standings import board_views as boards
from cogs.farkle.standings import profile_views as profile
from cogs.farkle.verify import views as fairness
from farkle_core import PRESETS, FairDice, legal_moves, replay
from farkle_core.challenge import Challenge
from farkle_core.picking import top_pick
from farkle_core.rules import ALLOWED
from farkle_core.strategy import Level, advise, review, solve
from tests.cards import payload, table_view
from tests.sim import walk
from tests.standin.limits import message_problems, modal_problems

ID = 2**63 - 1
EVERY_RULE = PRESETS["classic"].but(
    **{field: allowed[-2] for field, allowed in ALLOWED.items() if isinstance(allowed, range)},
    multiples="flat",
    must_roll_hot_dice=True,
    piggyback=True,
)
NAME = "x" * 24
SAVED = {f"{n}{NAME}"[:24]: EVERY_RULE for n in range(18)}
# "<" grows most when it is escaped, and a right-to-left letter adds more.
PLAYERS = [Player(10**17 + n, ID - n, "א" + "<" * 31) for n in range(20)]
DEALER = Dealer(lambda rules: None, 0)


@pytest.fixture(params=codes())
def fmt(request):
    return Formatter(language(request.param), dict.fromkeys(range(1, 7), ID))


def assert_fits(screen):
    files = [{"id": n, "filename": name} for n, name in enumerate(screen.files)]
    assert (
        message_problems({"flags": 32768, "components": payload(screen), "attachments": files})
        == []
    )
    for part in walk(payload(screen)):
        if "custom_id" in part:
            assert str(CustomId.parse(part["custom_id"])) == part["custom_id"]
        assert len(part.get("label", "")) <= 38


def full_lobby(rules, teams):
    terms = Terms(NAME, rules, teams=teams, hints=True)
    full = lobby.new_table(Place(ID, ID, "en"), terms, PLAYERS[0], bytes(32)).but(id=10**17)
    for player in PLAYERS[1:]:
        full = lobby.join(full, player)
    return full


@pytest.mark.parametrize("teams", [0, 6])
def test_the_largest_lobby_and_its_panel(fmt, teams):
    full = lobby.change_terms(
        full_lobby(PRESETS["basic"], teams), ID, Terms(NAME, EVERY_RULE, teams=teams)
    )
    assert_fits(table_view(fmt, full, 2e9))
    assert_fits(table_view(fmt, lobby.unseat(full, 19), 2e9))
    assert_fits(table_view(fmt, attendance.stop(full, PLAYERS[0]), 2e9))
    assert_fits(options.options_view(fmt, full, SAVED))
    for name in options.FORMS:
        assert modal_problems(options.rules_form(fmt, full, name).to_dict()) == []


@pytest.mark.parametrize("teams", [0, 6])
def test_the_largest_game_from_start_to_review(fmt, teams):
    rules = EVERY_RULE.but(target=2000, opening_minimum=1000)
    now = lobby.begin(full_lobby(rules, teams), ID)
    random = Random(1)
    while now.open:
        # Shown with most players away and voting, which adds the most to the table.
        busy = now.but(
            seats=tuple(replace(s, away=s is not now.up, votes_stop=True) for s in now.seats)
        )
        assert_fits(table_view(fmt, busy, 2e9))
        assert_fits(coach.hint_view(fmt, now.game, advise(now.game, None)))
        now = DEALER.settle(now, turns.apply(now, random.choice(legal_moves(now.game))), 0)
    assert_fits(table_view(fmt, now.but(results=(RatingResult(1234, -123, True),) * 20), 0))
    steps = list(replay(now.start(), now.unsaved, now.dice))
    assert_fits(coach.review_view(fmt, now, review(steps, solve(rules))))
    seats = ", ".join(f"{seat} {fmt.seat(now, seat)}" for seat in range(20))
    assert_fits(fairness.revealed_view(fmt, "x" * 30, now.dice, "a.json", "{}", seats))
    assert_fits(join_request_view(fmt, now, PLAYERS[0], ID))


def test_boards_and_profiles(fmt):
    lines = [Line(10**5 + n, n, PLAYERS[0].name, 10**6, 10**5, 10**5) for n in range(11)]
    for board in Board:
        for shown in (lines[:10], []):
            page = Page(board, board.periods[-1], 10**4, shown, True, lines[10])
            assert_fits(
                boards.board_view(fmt, page, ID, PLAYERS[0].name, fmt.say("board-no-period"))
            )
    record = dict.fromkeys(Level, (10**5, 10**5))
    most = Profile(
        PLAYERS[0], Career(*[10**6] * 11), lines[0], list(range(900, 1001)), (1, 1), record
    )
    assert_fits(profile.stats_view(fmt, most, PLAYERS[1].name, shared=False))
    rivals = [Seat(player) for player in PLAYERS[:3]]
    games = [
        PastGame(10**9 + n, 2e9, NAME, False, False, True, 20, 10**4, 99, -100, rivals)
        for n in range(8)
    ]
    assert_fits(profile.history_view(fmt, PLAYERS[0], games, shared=False))


def test_rules_settings_and_the_daily_challenge(fmt):
    assert_fits(how_to_play_view(fmt, NAME, EVERY_RULE, "https://example.org/" + "x" * 200))
    channels = tuple(ID - n for n in range(25))
    assert_fits(admin.settings_view(fmt, Server(NAME, EVERY_RULE, channels=channels, saved=SAVED)))
    day = date(2026, 9, 30)
    attempt = Run(
        id=10**17,
        place=Place(ID, 0, "en"),
        player=PLAYERS[0],
        day=day,
        dice=FairDice(bytes(32)),
        challenge=Challenge(),
    )
    while not attempt.challenge.over:
        assert_fits(daily.attempt_view(fmt, attempt))
        assert attempt.pick == top_pick(attempt.challenge.game.turn.roll, PRESETS["classic"])
        move = legal_moves(attempt.challenge.game)[0]
        attempt = run_turns.move(attempt, move.action, move.keep)
    assert_fits(daily.verdict_view(fmt, attempt, daily.Verdict(10**4, 1000, 10**4), day))
    assert_fits(daily.shared_view(fmt, attempt, daily.Verdict(10**4, 1000, 10**4)))


def test_charts_have_the_letters_for_their_own_words(fmt):
    for key in ("chart-turn", "chart-rated-games"):
        assert drawable(fmt.say(key)) == fmt.say(key)
    assert drawable("Bjørn Håkon 🎲") == "Bjorn Hakon"


async def test_commands_are_translated_within_discords_limits(club):
    def named(node):
        yield node
        for child in (*node.get("options", ()), *node.get("choices", ())):
            yield from named(child)

    (synced,) = [r.json for r in club.env.http_requests if r.path.endswith("/commands")]
    for command in synced:
        size = 0
        for node in named(command):
            names = [node["name"], *node.get("name_localizations", {}).values()]
            abouts = [
                node.get("description", "x"),
                *node.get("description_localizations", {}).values(),
            ]
            assert all(0 < len(text) <= 100 for text in names + abouts)
            size += max(map(len, names)) + max(map(len, abouts))
            if "value" not in node:
                assert discord.Locale.norwegian.value in node["description_localizations"]
                assert all(re.fullmatch(r"[\w-]{1,32}", name) and name.islower() for name in names)
        assert size <= 8000


@pytest.mark.parametrize(
    "name",
    [
        "**bold** _it_ ~~x~~",
        "`code` ||spoiler||",
        "[click](http://a.bc)",
        "https://example.org",
        "discord.gg/abc",
        "@everyone <@123>",
        "<t:1:R> <:a:1> :ox:",
        "# big\n-# small",
        "> quote\\",
        "1. list",
    ],
)
def test_names_stay_text(name):
    shown = literal(name, 40)
    markdown = MarkdownIt("gfm-like")
    _, inline, _ = markdown.parse(shown)
    assert {token.type for token in inline.children} == {"text"}
    assert "".join(t.content for t in inline.children).replace("\u200b", "") == " ".join(
        name.split()
    )
    assert not re.search(r"@\w|<[@#:t]|://|:\w+:|\|\||\w\.\w", shown)


def test_invisible_characters_cannot_reorder_or_blank_a_line():
    assert literal("\N{RIGHT-TO-LEFT OVERRIDE}Bo\0") == "Bo"
    assert literal("\N{ZERO WIDTH SPACE}") == "?"
