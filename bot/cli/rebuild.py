"""`farkle-bot rebuild`: compute ratings, boards and statistics again from the moves."""

import argparse
import sys
from contextlib import closing

from bot.settings import load_settings
from bot.storage import files, results, schema


def run(args: argparse.Namespace) -> int:
    path = load_settings().database
    files.require_existing(path)
    with files.claimed(path):
        schema.prepare(path)
        with files.explained(path), closing(files.connect(path)) as db, files.transaction(db):
            counted, problems = results.rebuild(db)
    for problem in problems:
        print(f"{problem}; it is left out.", file=sys.stderr)
    print(f"Rebuilt ratings, boards and statistics. Games counted: {counted}")
    return 1 if problems else 0
