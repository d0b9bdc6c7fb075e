"""CPU and API calls a click, against a plain discord.py bot: `python -m benchmarks.clicks`."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.tables import PLAIN_BOT, REAL_BOT, Pair, at_rate, heading, serving
from tests.standin.process import BotProcess

TABLES, BATCHES, ROUNDS = 50, 8, 20
Batch = Callable[[list[Pair]], Awaitable[None]]


async def steadily(pairs: list[Pair]) -> None:
    for _ in range(ROUNDS):
        await at_rate((pair.click() for pair in pairs), per_second=200)


async def all_at_once(pairs: list[Pair]) -> None:
    for _ in range(ROUNDS):
        await asyncio.gather(*(pair.click() for pair in pairs))


async def cpu_ms(bot: BotProcess, pairs: list[Pair], batch: Batch) -> float:
    """Return a batch's CPU time for each interaction, a rematch's three included."""
    interactions = pairs[0].discord.interactions
    before, sent = bot.cpu_seconds, interactions.sent
    await batch(pairs)
    return float(1000 * (bot.cpu_seconds - before) / (interactions.sent - sent))


async def main() -> None:
    heading(f"CPU a click: {TABLES} tables, {BATCHES} alternating batches of {TABLES * ROUNDS}")
    async with (
        serving(REAL_BOT, TABLES) as (discord, real, real_pairs),
        serving(PLAIN_BOT, TABLES) as (_, plain, plain_pairs),
    ):
        for pair in (*real_pairs, *plain_pairs):
            await pair.begin()
        await all_at_once(real_pairs)
        await all_at_once(plain_pairs)
        calls, sent = discord.counts.total(), discord.interactions.sent
        for name, batch in (("200 a second", steadily), ("50 at once", all_at_once)):
            costs = [
                (await cpu_ms(real, real_pairs, batch), await cpu_ms(plain, plain_pairs, batch))
                for _ in range(BATCHES)
            ]
            ours, theirs = map(median, zip(*costs, strict=True))
            ratios = [a / b for a, b in costs]
            print(
                f"{name}: {ours:.2f} ms against {theirs:.2f} ms; ratio {median(ratios):.2f} "
                f"(batches {min(ratios):.2f} to {max(ratios):.2f})"
            )
        calls, sent = discord.counts.total() - calls, discord.interactions.sent - sent
        games = sum(pair.finished for pair in real_pairs)
        print(f"API calls a click: {calls / sent:.3f} ({calls} for {sent}; {games} games finished)")


if __name__ == "__main__":
    asyncio.run(main())
