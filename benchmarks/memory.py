"""Memory over many clicks of games that finish: `python -m benchmarks.memory`."""

import asyncio

from benchmarks.tables import REAL_BOT, heading, serving

TABLES, CLICKS, READINGS = 100, 100_000, 10


async def main() -> None:
    heading(f"Memory over {CLICKS:,} clicks at {TABLES} tables")
    async with serving(REAL_BOT, TABLES) as (_, bot, pairs):
        for pair in pairs:
            await pair.begin(target=4000)
        for reading in range(1, READINGS + 1):
            for _ in range(CLICKS // READINGS // TABLES):
                await asyncio.gather(*(pair.click() for pair in pairs))
            games = sum(pair.finished for pair in pairs)
            clicks = reading * CLICKS // READINGS
            print(f"{clicks:>8,} clicks, {games:>5,} games: {bot.rss_mb:.1f} MB", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
