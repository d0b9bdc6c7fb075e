"""The computer levels against each other, through the real engine: `python -m benchmarks.arena`.

Every seed is played once from each seat. The share of wins is given as counted and, for two
sides, with the luck that the review measures taken out. Luck averages to nothing whoever plays,
so that leaves the mean as it is and narrows the interval several times.
"""

import argparse
from functools import partial

from farkle_core import parse_rules
from farkle_core.strategy import Level, choose_move, contest, solve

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=parse_rules, default="classic")
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sides", type=int, choices=(2, 4), help="only the rows with this many")
    args = parser.parse_args()
    if args.games < 8:
        parser.error("an interval needs at least 8 games")

    table = solve(args.rules)
    points = partial(choose_move, Level.PERFECT, table=None)
    print("| Player | Against | Wins | Without luck |\n|---|---|---|---|")
    for row in (row for row in ROWS if args.sides in (None, len(row))):
        players = [points if name == "points" else Level(name) for name in row]
        result = contest(args.rules, players, args.games, seed=f"{args.seed} {row}", table=table)
        shares = f"{result.wins} | {result.without_luck or ''}"
        print(f"| {row[0]} | {', '.join(row[1:])} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
