"""CPU and API calls a click, against a plain discord.py bot: `python -m benchmarks.clicks`."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.tables import (
    PLAIN_BOT,
    REAL_BOT,
    WITHOUT_INTERNALS,
    Pair,
    at_rate,
    begin_all,
    heading,
    serving,
)
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

TABLES, ROUNDS = 50, 20
Side = tuple[StandIn, BotProcess, list[Pair]]
Batch = Callable[[list[Pair]], Awaitable[None]]


async def steadily(pairs: list[Pair]) -> None:
    for _ in range(ROUNDS):
        await at_rate((pair.click() for pair in pairs), per_second=200)


async def all_at_once(pairs: list[Pair]) -> None:
    for _ in range(ROUNDS):
        await asyncio.gather(*(pair.click() for pair in pairs))


async def cpu_ms(side: Side, batch: Batch) -> float:
    """Return a batch's CPU time for each interaction, a rematch's three included."""
    discord, bot, pairs = side
    interactions = discord.interactions
    before, sent = bot.cpu_seconds, interactions.sent
    await batch(pairs)
    return float(1000 * (bot.cpu_seconds - before) / (interactions.sent - sent))


async def compare(name: str, batch: Batch, batches: int, ours: Side, theirs: Side) -> None:
    costs = [(await cpu_ms(ours, batch), await cpu_ms(theirs, batch)) for _ in range(batches)]
    our_ms, their_ms = map(median, zip(*costs, strict=True))
    ratios = [a / b for a, b in costs]
    print(
        f"{name}: {our_ms:.2f} ms against {their_ms:.2f} ms; ratio {median(ratios):.2f} "
        f"(batches {min(ratios):.2f} to {max(ratios):.2f})",
        flush=True,
    )


async def main(batches: int) -> None:
    heading(f"CPU a click: {TABLES} tables, {batches} alternating batches of {TABLES * ROUNDS}")
    async with (
        serving(REAL_BOT, TABLES) as real,
        serving(PLAIN_BOT, TABLES) as plain,
        serving(WITHOUT_INTERNALS, TABLES) as without,
    ):
        for _, _, pairs in (real, plain, without):
            await begin_all(pairs)
            await all_at_once(pairs)
        discord, _, pairs = real
        before, sent = discord.counts.copy(), discord.interactions.sent
        await compare("200 a second", steadily, batches, real, plain)
        await compare("50 at once", all_at_once, batches, real, plain)
        calls, sent = discord.counts - before, discord.interactions.sent - sent
        games = sum(pair.finished for pair in pairs)
        print(f"API calls for {sent:,} clicks and {games} finished games: {dict(calls)}")
        await compare("Without bot/internals.py, against with it", steadily, batches, without, real)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=8)
    asyncio.run(main(**vars(parser.parse_args())))
