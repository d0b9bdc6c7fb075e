"""Many open tables under steady clicking, with timers on: `python -m benchmarks.load`."""

import argparse
import asyncio
import gc
from itertools import cycle, islice
from statistics import quantiles

from benchmarks.tables import REAL_BOT, Pair, at_rate, heading, serving
from tests.standin.interactions import Unanswered


async def latency(pair: Pair) -> float | None:
    try:
        return float((await pair.click()).latency)
    except Unanswered:
        return None


async def main(tables: int, rate: int, seconds: int) -> None:
    heading(f"Load: {tables:,} open tables, {rate} clicks a second for {seconds} s")
    async with serving(REAL_BOT, tables) as (discord, bot, pairs):
        for at in range(0, tables, 100):
            await asyncio.gather(*(pair.begin() for pair in pairs[at : at + 100]))
        # The stand-in's own collections would stall it, and count as the bot's latency.
        gc.collect()
        gc.disable()
        cpu, calls = bot.cpu_seconds, discord.counts.copy()
        clicks = (latency(pair) for pair in islice(cycle(pairs), rate * seconds))
        results = await at_rate(clicks, rate)
        answered = [1000 * result for result in results if result is not None]
        cuts = quantiles(answered, n=100)
        background = discord.counts - calls
        del background["callback"]
        print(f"Unanswered: {len(results) - len(answered)} of {len(results)}")
        print(f"Latency in ms: median {cuts[49]:.0f}, p99 {cuts[98]:.0f}, most {max(answered):.0f}")
        print(
            f"Peak memory: {bot.peak_rss_mb:.0f} MB; CPU: {(bot.cpu_seconds - cpu) / seconds:.0%}"
        )
        print(f"Background calls: {dict(background)}; 429s: {discord.statuses[429]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--rate", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    asyncio.run(main(**vars(parser.parse_args())))
