"""`farkle-bot demo` with a shorter game and the same dice every time."""

import sys
from functools import partial

from bot import demo
from bot.cli import main

if __name__ == "__main__":
    demo.RULES = "classic target=1000"
    demo.running_demo = partial(demo.running_demo, new_seed=lambda: bytes(32))
    sys.exit(main(["demo"]))
