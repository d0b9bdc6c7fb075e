"""How fast the solver is, and in how much memory: `python -m benchmarks.solver [rule text ...]`.

Each rule set is measured in a fresh process on one thread, so that every figure is cold.
"""

import argparse
import multiprocessing
import os
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.solver.packing import pack
from farkle_core import FairDice, Rules, format_rules, legal_moves, new_game, parse_rules, play
from farkle_core.strategy import Level, WinTable, advise, best_turn, choose_move, solve
from farkle_core.strategy.rolls import most_generous

T = TypeVar("T")

GENEROUS = format_rules(most_generous())
CASES = {
    "classic": "classic",
    "piggyback": "classic piggyback=on",
    "piggyback, equal turns": "classic piggyback=on equal_turns=on",
    "equal turns": "classic equal_turns=on",
    "exact finish": "classic exact_finish=on",
    "ten rounds": "ten-rounds",
    "classic to 20,000": "classic target=20000",
    "most generous": GENEROUS,
    "most generous to 20,000": f"{GENEROUS} target=20000",
}
GAMES = {2: 20, 20: 2}
"""How many games to time the decisions of, for each number of sides."""


def timed(work: Callable[[], T]) -> tuple[T, float, float]:
    """Return the result, and the seconds taken on the CPU and on the wall."""
    cpu, wall = time.process_time(), time.perf_counter()
    result = work()
    return result, time.process_time() - cpu, time.perf_counter() - wall


def decision_times(rules: Rules, table: WinTable, sides: int) -> list[float]:
    """Time the first real decision of each turn, as later ones mostly reuse its sweep."""
    seeds, times = random.Random(0), []
    for _ in range(GAMES[sides]):
        game, dice = new_game(rules, range(sides)), FairDice(seeds.randbytes(32))
        last_timed = 0
        while not game.over:
            if game.turn.number > last_timed and len(legal_moves(game)) > 1:
                times.append(timed(partial(advise, game, table))[1])
                last_timed = game.turn.number
            game = play(game, choose_move(Level.PERFECT, game, table), dice).game
    return times


def measure(name: str, text: str) -> None:
    rules = parse_rules(text)
    _, first_plan, _ = timed(lambda: best_turn(rules))
    # Five or six dice are enumerated once a process; other rules then cost only their own share.
    other = rules.but(three_ones=950 if rules.three_ones == 1000 else 1000)
    _, next_plan, _ = timed(lambda: best_turn(other))
    table, cpu, wall = timed(lambda: solve(rules))
    stored = len(pack(table)) / 1e6
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)

    print(f"{name}: first player wins {table.first_player_wins:.6f}")
    print(f"  best turn: {next_plan * 1e3:.0f} ms ({first_plan * 1e3:.0f} ms first in a process)")
    print(f"  solve: {cpu:.1f} s CPU, {wall:.1f} s wall, {megabytes:.0f} MB peak")
    print(f"  stored: {stored:.1f} MB")
    for sides in GAMES:
        times = [seconds * 1e3 for seconds in decision_times(rules, table, sides)]
        print(
            f"  decision, {sides} sides: median {statistics.median(times):.1f} ms CPU, "
            f"99th percentile {statistics.quantiles(times, n=100, method='inclusive')[-1]:.1f}, "
            f"slowest of {len(times)} {max(times):.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", help="rule texts to measure instead of the usual ones")
    cases = {text: text for text in parser.parse_args().rules} or CASES
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    for case in cases.items():
        process = multiprocessing.get_context("spawn").Process(target=measure, args=case)
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(process.exitcode)


if __name__ == "__main__":
    main()
