"""The computers' accuracy in `classic`: `python -m benchmarks.accuracy`."""

import argparse
from random import Random
from statistics import fmean, stdev

from farkle_core import PRESETS, FairDice, Step, new_game, play
from farkle_core.strategy import Level, WinTable, choose_move, review, solve

RULES = PRESETS["classic"]
PLAYERS = {"Easy": Level.EASY, "Medium": Level.MEDIUM, "Best for points": Level.PERFECT}
A_SET = 5


def against_perfect(level: Level, solution: WinTable, random: Random) -> tuple[float, bool]:
    """Play one game, and return the level's accuracy and whether it won."""
    dice = FairDice(random.randbytes(32))
    game, steps = new_game(RULES, [0, 1], dice.lot(2)), []
    while not game.over:
        mover = (Level.PERFECT, solution) if game.seat else (level, None)
        move = choose_move(mover[0], game, mover[1])
        steps.append(Step(game, move, play(game, move, dice)))
        game = steps[-1].outcome.game
    return review(steps, solution).players[0].accuracy or 0, game.winners == (0,)


def main(games: int) -> None:
    solution, random = solve(RULES), Random(1)
    played = [
        [against_perfect(level, solution, random) for _ in range(games)]
        for level in PLAYERS.values()
    ]
    for name, results in zip(PLAYERS, played, strict=True):
        figures = [accuracy for accuracy, _ in results]
        print(f"{name}: accuracy {fmean(figures):.0f}, spread {stdev(figures):.0f}")
    for column, measure in enumerate(("accuracy", "wins")):
        sets = (
            [sum(each[column] for each in random.choices(results, k=A_SET)) for results in played]
            for _ in range(10_000)
        )
        share = fmean(easy < medium < best for easy, medium, best in sets)
        print(f"{A_SET} games' {measure}: the right order {share:.0%} of the time")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150)
    main(**vars(parser.parse_args()))
