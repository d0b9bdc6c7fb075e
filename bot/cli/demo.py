"""`farkle-bot demo`: the real bot in SimCord's browser preview, on a scratch database."""

import argparse
import asyncio
import logging
import tempfile
from importlib.util import find_spec
from pathlib import Path

from bot.cli.run import start_logging, stop_on_signals
from bot.errors import HostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="the port on 127.0.0.1 (by default a free one)")


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise HostError(
            'The demo needs an extra. In the project\'s folder, run: pip install ".[demo]"'
        )
    if args.port is not None and not 0 <= args.port <= 65535:
        raise HostError("--port must be from 0 to 65535.")
    start_logging("WARNING")
    logging.getLogger("discord.state").setLevel("ERROR")  # SimCord's own client warns of intents.
    with tempfile.TemporaryDirectory(prefix="farkle-demo-") as folder:
        asyncio.run(_serve(Path(folder), args.port))
    return 0


async def _serve(folder: Path, port: int | None) -> None:
    from bot.demo import running_demo  # Only now is SimCord known to be installed.

    stop = stop_on_signals()
    async with running_demo(folder, port) as demo:
        print(f"The demo is running. Open this in your browser:\n\n  {demo.preview.url}\n")
        print("You are Ada: press Begin to play the computer. Ctrl-C stops the demo.", flush=True)
        await demo.keep_fresh(until=stop)
