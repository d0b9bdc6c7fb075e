import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pytest

from bot.solver import Solver, service
from bot.solver.disk import DiskCache
from farkle_core import Rules
from tests.farkle_core.strategy.positions import table_for

QUICK = Rules(target=500)
SLOW = Rules(target=20_000)


def eventually(check):
    deadline = time.monotonic() + 60
    while not (result := check()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
    return result


def idle():
    return all(thread.name != "solver" for thread in threading.enumerate())


@pytest.fixture
def workers(monkeypatch):
    """Every worker that has been started."""
    started, start = [], service._start_worker

    def recording(rules):
        started.append(start(rules))
        return started[-1]

    monkeypatch.setattr(service, "_start_worker", recording)
    return started


@pytest.fixture
def solver(tmp_path):
    solver = Solver(tmp_path / "cache")
    yield solver
    solver.close()
    eventually(idle)


def test_rules_are_solved_once_and_then_read_from_disk(solver, workers, tmp_path):
    assert solver.table(QUICK) is None
    table = eventually(lambda: solver.table(QUICK.but(piggyback=True, three_farkles=500)))
    assert table.first_player_wins == pytest.approx(table_for(QUICK).first_player_wins)
    assert solver.table(QUICK) is table
    assert Solver(tmp_path / "cache").table(QUICK).first_player_wins == table.first_player_wins
    assert eventually(idle)
    assert [worker.returncode for worker in workers] == [0]


def test_a_damaged_entry_is_rebuilt(solver, tmp_path):
    disk = DiskCache(tmp_path / "cache")
    disk.store(table_for(QUICK))
    (path,) = (tmp_path / "cache").iterdir()
    path.write_bytes(b"rubbish")
    assert solver.table(QUICK) is None
    eventually(lambda: solver.table(QUICK))
    assert disk.load(QUICK)


def test_an_unwritable_cache_is_survived(solver, tmp_path, caplog):
    (tmp_path / "cache").write_text("a file where the directory should be")
    assert eventually(lambda: solver.table(QUICK)).rules == QUICK
    assert "Could not cache" in caplog.text


def test_a_killed_worker_is_replaced(solver, workers):
    solver.table(QUICK)
    eventually(lambda: workers)[0].kill()
    assert eventually(lambda: solver.table(QUICK)).rules == QUICK
    assert len(workers) == 2


def test_rules_that_keep_killing_workers_are_given_up(solver, workers):
    solver.table(SLOW)
    for attempt in range(service.ATTEMPTS):
        eventually(lambda attempt=attempt: workers[attempt:])[0].kill()
    eventually(idle)
    assert solver.table(SLOW) is None
    assert idle()
    assert eventually(lambda: solver.table(QUICK))
    assert len(workers) == service.ATTEMPTS + 1


def test_a_worker_that_cannot_start_is_survived(solver, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert solver.table(QUICK) is None
    eventually(idle)
    assert caplog.text.count("Could not start") == service.ATTEMPTS


def test_the_queue_is_bounded_and_a_dropped_request_can_be_made_again(solver, monkeypatch):
    release, solved = threading.Event(), []

    def held(rules):
        release.wait()
        solved.append(rules)
        return replace(table_for(QUICK), rules=rules)

    monkeypatch.setattr(solver, "_run_worker", held)
    stream = [QUICK.but(straight=points) for points in range(0, 3000, 50)]
    tables = [solver.table(rules) for rules in stream * 2]
    release.set()
    eventually(idle)
    assert not any(tables)
    assert solved == stream[: service.MAX_QUEUED]
    assert eventually(lambda: solver.table(stream[-1])).rules == stream[-1]


def test_memory_holds_only_the_latest_tables(solver, tmp_path):
    disk = DiskCache(tmp_path / "cache")
    stream = [QUICK.but(straight=50 * n) for n in range(service.MAX_IN_MEMORY + 1)]
    for rules in stream:
        disk.store(replace(table_for(QUICK), rules=rules))
    tables = [solver.table(rules) for rules in stream]
    assert solver.table(stream[1]) is tables[1]
    assert solver.table(stream[0]) not in (None, tables[0])


def test_closing_kills_the_solve_and_starts_no_more(solver, workers):
    solver.table(SLOW)
    solver.table(QUICK)
    eventually(lambda: workers)
    solver.close()
    eventually(idle)
    assert solver.table(QUICK.but(dice=5)) is None
    assert [bool(worker.returncode) for worker in workers] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_no_worker_outlives_the_bot(tmp_path, ending):
    script = f"""
import pathlib, signal, time
from bot.solver import Solver
from farkle_core import Rules
signal.signal(signal.SIGINT, lambda *_: exit())
solver = Solver(pathlib.Path({str(tmp_path)!r}))
solver.table(Rules(target=20_000))
while not solver._worker:
    time.sleep(0.01)
print("solving", flush=True)
time.sleep(60)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as bot:
        assert bot.stdout.readline() == b"solving\n"
        os.killpg(bot.pid, getattr(signal, ending))
        # The worker shares this pipe, so it ends only when both are gone.
        assert bot.communicate(timeout=8)[1] == b""


def test_the_worker_does_not_import_discord():
    script = "import sys, bot.solver.worker; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
