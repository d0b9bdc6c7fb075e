"""`farkle-bot verify FILE`: replay a record offline."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.errors import HostError
from farkle_core import format_rules
from farkle_core.record import MAX_BYTES, BadRecord, Verified, verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a record from /farkle verify")


def run(args: argparse.Namespace) -> int:
    try:
        with args.file.open("rb") as file:
            checked = verify(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise HostError(f"Cannot read {args.file}: {error.strerror}.") from error
    except BadRecord as error:
        print(f"NOT VERIFIED: {error}.", file=sys.stderr)
        return 1
    print(
        f"Verified: {checked.moves} moves and {checked.dice} dice follow from the seed and rules."
    )
    print(f"SHA-256 of the seed: {checked.seed_hash}")
    print("Compare that with the hash that the table showed during play.")
    print()
    print("The seed proves only the dice. What follows is the record's own word, and an edited")
    print("record can pass too, so compare it with what Discord shows.")
    print(*_claims(checked), sep="\n")
    return 0


def _claims(checked: Verified) -> Iterator[str]:
    def seats(side: int) -> str:
        return _seats([seat for seat, its in enumerate(checked.seating) if its == side])

    if checked.rules:
        yield f"Rules: {format_rules(checked.rules)}"
    if checked.seating:
        sides = "; ".join(f"side {side} is {seats(side)}" for side in range(len(checked.scores)))
        yield f"Teams: {'yes' if checked.teams else 'no'} ({sides})"
        yield f"Left the game: {_seats(checked.left) if checked.left else 'nobody'}"
    elif checked.rules:
        yield f"Turns: {checked.turns}"
    for side, score in enumerate(checked.scores):
        yield f"Side {side}: {score}{' (won)' if side in (checked.winners or ()) else ''}"
    if checked.winners is None:
        yield "The record has no winner: it is a stopped game, or one person's daily or race."
    else:
        winners = " and ".join(f"side {side} ({seats(side)})" for side in checked.winners)
        yield f"Winner: {winners or 'nobody'}"


def _seats(numbers: Sequence[int]) -> str:
    return f"seat{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
