"""The computer levels against each other, through the real engine: `python -m benchmarks.arena`.

Every seed is played once from each seat. The share of wins is given as counted and, for two
sides, with the luck that the review measures taken out. Luck averages to nothing whoever plays,
so that leaves the mean as it is and narrows the interval several times.
"""

import argparse
import random
import statistics
from collections.abc import Callable, Sequence
from functools import partial

from farkle_core import FairDice, Game, Move, Rules, Step, new_game, parse_rules, play
from farkle_core.strategy import Level, WinTable, choose_move, review, solve

Player = Callable[[Game], Move]

ROWS = (
    ("perfect", "points"),
    ("perfect", "easy"),
    ("perfect", "medium"),
    ("medium", "easy"),
    ("perfect", "points", "points", "points"),
    ("perfect", "medium", "medium", "medium"),
    ("perfect", "easy", "easy", "easy"),
)
"""`points` maximises points and chases on its last turn. `easy` is the bank-at-300 baseline."""


def play_game(rules: Rules, players: Sequence[Player], first: int, seed: bytes) -> list[Step]:
    game, dice = new_game(rules, range(len(players)), first), FairDice(seed)
    steps = []
    while not game.over:
        move = players[game.seat](game)
        steps.append(Step(game, move, play(game, move, dice)))
        game = steps[-1].outcome.game
    return steps


def interval(samples: Sequence[float]) -> str:
    """Write a mean with its 95% confidence interval."""
    error = statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.fmean(samples):.2%} ± {1.96 * error:.2%}"


def contest(
    rules: Rules, table: WinTable, players: Sequence[Player], games: int, seeds: random.Random
) -> tuple[str, str]:
    """Return the first player's share of wins, as counted and without luck."""
    counted, luckless = [], []
    for _ in range(games // len(players)):
        seed = seeds.randbytes(32)
        wins = luck = 0.0
        for first in range(len(players)):
            steps = play_game(rules, players, first, seed)
            winners = steps[-1].outcome.game.winners or ()
            wins += (0 in winners) / len(winners)
            if len(players) == 2:
                ours, theirs = review(steps, table).players
                luck += ours.luck - theirs.luck
        # Games on one seed are not independent, so together they are one sample.
        counted.append(wins / len(players))
        luckless.append((wins - luck) / len(players))
    # Luck averages to nothing only where the table is exact.
    exact = len(players) == 2 and not (rules.piggyback or rules.three_farkles)
    return interval(counted), interval(luckless) if exact else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=parse_rules, default="classic")
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sides", type=int, choices=(2, 4), help="only the rows with this many")
    args = parser.parse_args()
    if args.games < 8:
        parser.error("an interval needs at least 8 games")

    table = solve(args.rules)
    players: dict[str, Player] = {
        "points": partial(choose_move, Level.PERFECT, table=None),
        **{level.value: partial(choose_move, level, table=table) for level in Level},
    }
    print("| Player | Against | Wins | Without luck |\n|---|---|---|---|")
    for row in ROWS:
        if args.sides in (None, len(row)):
            seeds = random.Random(f"{args.seed} {row}")
            shares = contest(args.rules, table, [players[name] for name in row], args.games, seeds)
            print(f"| {row[0]} | {', '.join(row[1:])} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
