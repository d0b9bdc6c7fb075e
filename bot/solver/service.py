"""Handing out win tables without ever waiting for one."""

import logging
import os
import subprocess
import sys
import threading
from collections import OrderedDict, deque
from pathlib import Path

from bot.solver.disk import DiskCache
from bot.solver.packing import unpack
from bot.storage.columns import rules_json
from farkle_core import Rules, format_rules
from farkle_core.strategy import WinTable, solved_rules

log = logging.getLogger(__name__)

MAX_QUEUED = 8
MAX_IN_MEMORY = 12
ATTEMPTS = 3
_MAX_GIVEN_UP = 64
_THREAD_LIMITS = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class Solver:
    """Solves one rule set at a time, each in a process of its own. Safe to call from any thread.

    While there is work, a plain thread waits on the worker, so the event loop has no task or
    executor job to wait for.
    """

    def __init__(self, cache_dir: Path) -> None:
        self._disk = DiskCache(cache_dir)
        self._lock = threading.Lock()
        self._memory: OrderedDict[Rules, WinTable] = OrderedDict()
        self._queue: deque[Rules] = deque()
        """Starting with the solve that is running. The thread lives while this is not empty."""
        self._given_up: deque[Rules] = deque(maxlen=_MAX_GIVEN_UP)
        self._worker: subprocess.Popen[bytes] | None = None
        self._closed = False

    def table(self, rules: Rules) -> WinTable | None:
        """Return the table for these rules if it is ready, or else ask for it and return None.

        When the queue is full the request is dropped, and a later call makes it again.
        """
        rules = solved_rules(rules)
        with self._lock:
            if rules in self._memory:
                self._memory.move_to_end(rules)
                return self._memory[rules]
            if rules in self._queue or rules in self._given_up:
                return None
            if table := self._disk.load(rules):
                self._remember(table)
                return table
            if not self._closed and len(self._queue) < MAX_QUEUED:
                self._queue.append(rules)
                if len(self._queue) == 1:
                    threading.Thread(target=self._work, name="solver", daemon=True).start()
            return None

    def close(self) -> None:
        """Kill any running solve, and start no more."""
        with self._lock:
            self._closed = True
            worker = self._worker
        if worker:
            worker.kill()
            worker.wait()

    def _remember(self, table: WinTable) -> None:
        self._memory[table.rules] = table
        if len(self._memory) > MAX_IN_MEMORY:
            self._memory.popitem(last=False)

    def _work(self) -> None:
        while True:
            rules = self._queue[0]
            table = self._solve(rules)
            if table:
                self._disk.store(table)
            with self._lock:
                if table:
                    self._remember(table)
                else:
                    self._given_up.append(rules)
                self._queue.popleft()
                if not self._queue:
                    return

    def _solve(self, rules: Rules) -> WinTable | None:
        for _ in range(ATTEMPTS):
            try:
                table = self._run_worker(rules)
            except OSError as error:
                log.warning("Could not start the solver: %s", error)
                continue
            if table or self._closed:
                return table
            log.warning("The solver died while solving %s", format_rules(rules))
        log.error("Gave up solving %s; its games are played for points", format_rules(rules))
        return None

    def _run_worker(self, rules: Rules) -> WinTable | None:
        if self._closed:
            return None
        with _start_worker(rules) as worker:
            with self._lock:
                self._worker = worker
                if self._closed:
                    worker.kill()
            assert worker.stdout
            packed = worker.stdout.read()
            worker.wait()
        return unpack(packed, rules)


def _start_worker(rules: Rules) -> subprocess.Popen[bytes]:
    # Not multiprocessing, whose spawn would import the bot's main module, and Discord with it.
    environment = {
        **{name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"},
        **dict.fromkeys(_THREAD_LIMITS, "1"),
        # The bot's own path, and with -P nothing else, so that the worker runs this very code.
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "bot.solver.worker", rules_json(rules)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        start_new_session=True,  # out of reach of Ctrl-C, even while it is still importing
    )
