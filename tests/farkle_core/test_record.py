import json
from pathlib import Path

import pytest

from bot.cli import main
from farkle_core import PRESETS, Action, Entry, FairDice, Move, Rules, legal_moves, new_game, play
from farkle_core.challenge import Challenge
from farkle_core.record import MAX_BYTES, BadRecord, challenge_record, game_record, verify

DICE = FairDice(bytes(range(32)))


def bank_if_possible(game):
    return min(legal_moves(game), key=lambda move: move.action != "bank")


@pytest.fixture(scope="module")
def record():
    start = game = new_game(PRESETS["classic"].but(target=2000), [0, 1], DICE.lot(2))
    log = []
    while not game.over:
        outcome = play(game, move := bank_if_possible(game), DICE)
        log.append(Entry(move, outcome.rolled))
        game = outcome.game
    return game_record(start, log, DICE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_verifies_however_it_was_saved(record, encoding):
    checked = verify(record.replace("\n", "\r\n").encode(encoding))
    assert checked.seed_hash == DICE.seed_hash
    assert checked.scores[checked.winners[0]] >= 2000


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["seed"], "00" * 32, "does not match its hash"),
        (["seed"], "xyz", "64 hexadecimal"),
        (["moves", 0, "dice"], [1] * 6, "move 1: the dice are given as"),
        (["moves", 3, "score"], 9999, 'move 4: "score" is 9999'),
        (["moves", 1, "keep"], [2], r"move 2: the rules refuse it"),
        (["moves", 1, "seat"], True, 'move 2: "seat" is missing or is not'),
        (["moves", 1, "action"], "cheat", "move 2: there is no action"),
        (["moves", 1], None, "move 2:"),
        (["moves"], [], "should have"),
        (["scores"], [1, 2], 'at the end: "scores"'),
        (["winners"], [0, 1], 'at the end: "winners"'),
        (["rules", "target"], 500, "move"),
        (["rules", "target"], "x", "cannot begin"),
        (["rules", "luck"], 1, "no rule called"),
        (["seating"], [], "cannot begin"),
        (["version"], 2, "upgrade"),
        (["kind"], "poker", "kind"),
        (["format"], "other", "not a Farkle record"),
    ],
)
def test_tampering_is_named(record, path, value, message):
    tampered = inner = json.loads(record)
    for step in path[:-1]:
        inner = inner[step]
    inner[path[-1]] = value
    with pytest.raises(BadRecord, match=message):
        verify(json.dumps(tampered).encode())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: data + b" " * MAX_BYTES, "too large"),
        (lambda data: b"[" * 100_000, "not JSON"),
        (lambda data: b"\x89PNG\xff\xfe", "not JSON"),
        (lambda data: b"[]", "not a Farkle record"),
        (lambda data: data.replace(b"{", b'{"scores": [9, 9],', 1), "twice"),
    ],
)
def test_other_files_are_refused(record, spoil, message):
    with pytest.raises(BadRecord, match=message):
        verify(spoil(record.encode()))


def finished(choose):
    challenge = Challenge()
    while not challenge.over:
        challenge = challenge.play(choose(challenge.game), DICE)
    return challenge


def test_a_daily_attempt_verifies():
    challenge = finished(bank_if_possible)
    assert verify(challenge_record(challenge.log, DICE).encode()).scores == [challenge.score]


def test_a_choice_in_one_daily_turn_does_not_shift_later_turns():
    careful = finished(bank_if_possible)
    rash = finished(lambda g: legal_moves(g)[0] if g.turn.number == 1 else bank_if_possible(g))
    assert careful.turns[0] != rash.turns[0]
    assert careful.turns[1:] == rash.turns[1:]


def recorded(rules, seating, moves, dice=DICE, **options):
    start = game = new_game(rules, seating, dice.lot(len(set(seating))), **options)
    log = []
    for move in moves:
        outcome = play(game, move, dice)
        log.append(Entry(move, outcome.rolled))
        game = outcome.game
    return game_record(start, log, dice)


def test_a_game_under_the_first_rules_is_recorded_as_it_was_in_the_first_release():
    text = (Path(__file__).parents[1] / "releases/1.0.0/record.json").read_text("utf-8")
    old = json.loads(text)
    moves = [Move(Action(m["action"]), m["seat"], tuple(m["keep"])) for m in old["moves"]]
    dice = FairDice(bytes.fromhex(old["seed"]))
    assert recorded(Rules(**old["rules"]), old["seating"], moves, dice, teams=old["teams"]) == text


def test_a_later_field_is_named_only_when_it_is_set(record):
    text = recorded(PRESETS["ten-rounds"], [0, 1], [])
    assert json.loads(text)["rules"].keys() - json.loads(record)["rules"].keys() == {"rounds"}
    assert verify(text.encode()).rules == PRESETS["ten-rounds"]


def printed(text, tmp_path, capsys):
    (file := tmp_path / "record.json").write_text(text, "utf-8")
    assert main(["verify", str(file)]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(("leaver", "winner"), [(0, 1), (1, 0)])
def test_the_command_shows_who_left_and_won_as_unproved(leaver, winner, tmp_path, capsys):
    text = recorded(PRESETS["zilch"].but(target=5000), [0, 1], [Move(Action.LEAVE, leaver)])
    _, unproved = printed(text, tmp_path, capsys).split("The seed proves only the dice.")
    assert "compare it with what Discord shows" in unproved
    assert "Rules: zilch target=5000\nTeams: no" in unproved
    assert f"Left the game: seat {leaver}\n" in unproved
    assert f"Winner: side {winner} (seat {winner})\n" in unproved


def test_the_command_shows_teams_with_their_latecomers(tmp_path, capsys):
    out = printed(recorded(Rules(), [0, 1, 0], [Move(Action.JOIN, 3)]), tmp_path, capsys)
    assert "Teams: yes (side 0 is seats 0, 2; side 1 is seats 1, 3)" in out
    assert "Left the game: nobody" in out
    assert "no winner" in out


def test_a_run_under_any_rules_verifies_even_in_mid_turn():
    start = run = Challenge.begin(PRESETS["zilch"].but(dice=5), 3)
    while not (run.turns and run.game.turn.roll):
        run = run.play(bank_if_possible(run.game), DICE)
    record = challenge_record(run.log, DICE, start)
    checked = verify(record.encode())
    assert (checked.rules, checked.turns, checked.scores) == (start.game.rules, 3, [run.score])
    with pytest.raises(BadRecord, match="the run cannot begin"):
        verify(record.replace('"turns": 3', '"turns": 0').encode())
