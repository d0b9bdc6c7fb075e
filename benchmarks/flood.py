"""Other servers' clicks while one server floods the bot: `python -m benchmarks.flood`."""

import argparse
import asyncio
import gc
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import quantiles
from typing import Any

from benchmarks.tables import REAL_BOT, Pair, at_rate, heading, serving
from bot.languages import language
from tests.standin.model import Button
from tests.standin.server import StandIn

TABLES, CLICKS_A_SECOND = 200, 100
SETTLE_SECONDS = 8
"""Long enough for the charts that the last flood left waiting."""


async def finish_a_game(pair: Pair) -> Button:
    """Play a game until its review is ready, and return a button from its first turn."""
    await pair.begin()
    roll = pair.table.button("farkle:roll")
    while not any(button.custom_id.startswith("farkle:review") for button in pair.table.buttons):
        await pair.click()
    pending = language("en")("review-pending")
    for _ in range(20):
        if pending not in (await review(pair, pair.ada)).message.text:
            return roll
        await asyncio.sleep(3)
    raise SystemExit("The solver did not finish in a minute.")


def review(pair: Pair, user: Any) -> Any:
    return pair.discord.press(user, pair.table, "farkle:review")


def flood(discord: StandIn, pair: Pair, users: int) -> Iterator[Any]:
    for user in cycle([discord.user("Flooder") for _ in range(users)]):
        yield review(pair, user)
        yield discord.slash(user, pair.channel, "farkle stats", player=pair.ada)
        yield discord.slash(user, pair.channel, "farkle start")


def stale_moves(pair: Pair, button: Button) -> Iterator[Any]:
    while True:
        yield pair.discord.click(pair.ada, pair.table, button)


async def main(rate: int, seconds: int) -> None:
    heading(
        f"Cooldowns: {rate} commands a second, beside {CLICKS_A_SECOND} clicks a second elsewhere"
    )
    async with serving(REAL_BOT, TABLES + 30) as (discord, _, pairs):
        players, (first, second, third) = pairs[:TABLES], pairs[TABLES::10]
        for pair in players:
            await pair.begin()
        for pair in (first, second):
            await finish_a_game(pair)
        stale = await finish_a_game(third)
        # The stand-in's own collections would stall it, and count as the bot's latency.
        gc.collect()
        gc.disable()
        for name, commands in (
            ("No flood", iter(())),
            ("One user", flood(discord, first, 1)),
            ("100 users", flood(discord, second, 100)),
            ("A finished game's moves", stale_moves(third, stale)),
        ):
            await asyncio.sleep(SETTLE_SECONDS)
            clicks = (pair.click() for pair in islice(cycle(players), CLICKS_A_SECOND * seconds))
            answered, _ = await asyncio.gather(
                at_rate(clicks, CLICKS_A_SECOND), at_rate(islice(commands, rate * seconds), rate)
            )
            times = [1000 * click.latency for click in answered]
            cuts = quantiles(times, n=100)
            print(f"{name}: median {cuts[49]:.1f} ms, p99 {cuts[98]:.0f}, most {max(times):.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=15)
    asyncio.run(main(**vars(parser.parse_args())))
