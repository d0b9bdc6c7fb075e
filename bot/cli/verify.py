"""`farkle-bot verify FILE`: replay a record offline."""

import argparse
import sys
from pathlib import Path

from bot.errors import HostError
from farkle_core.record import MAX_BYTES, BadRecord, verify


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
    for side, score in enumerate(checked.scores):
        print(f"Side {side}: {score}{' (won)' if side in (checked.winners or ()) else ''}")
    if checked.winners is None:
        print("The record has no winner: it is a stopped game or a daily challenge.")
    print(f"SHA-256 of the seed: {checked.seed_hash}")
    print("Compare that with the hash that the table showed during play.")
    return 0
