"""`farkle-bot` with chosen dice and other waits. This runs inside the bot's process."""

import asyncio
import gc
import json
import os
import signal
from importlib import import_module

from bot import cli, services
from bot.models.table import Pace, Table

FAST_SECONDS = 0.4


def tell_what_is_held(*_):
    """Print the channels of the tables that are still in memory, for whatever reason."""
    gc.collect()
    channels = {each.place.channel for each in gc.get_objects() if type(each) is Table}
    os.write(1, f"Held: {sorted(channels)}\n".encode())


def skip_an_hour(*_):
    (running,) = [each for each in gc.get_objects() if type(each) is services.Services]

    async def skip():
        running.clock._reading += 3601
        running.tables.resume(0)
        await asyncio.sleep(0.01)  # The timer is due, so it rings first.
        os.write(1, b"Skipped\n")

    asyncio.run_coroutine_threadsafe(skip(), asyncio.get_running_loop())


def main():
    signal.signal(signal.SIGUSR2, skip_an_hour)
    signal.signal(signal.SIGUSR1, tell_what_is_held)
    seed = bytes.fromhex(os.environ["WIRE_SEED"])
    services.secret_seed = lambda: seed
    # Only relaxed games ping, and only fast ones run out of time, however slow the machine is.
    Pace.to_move = property(lambda pace: FAST_SECONDS if pace == Pace.FAST else 3600)
    Pace.to_ping = property(
        lambda pace: {Pace.FAST: FAST_SECONDS, Pace.NORMAL: 3600, Pace.RELAXED: 0}[pace]
    )
    for name, value in json.loads(os.environ["WIRE_CONSTANTS"]).items():
        path, _, constant = name.rpartition(".")
        module = import_module(path)
        assert hasattr(module, constant), name
        setattr(module, constant, value)
    return cli.main()
