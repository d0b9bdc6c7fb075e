"""Play the demo's game to the end with the installed bot, and save its record."""

import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import bot
from bot.demo import running_demo


def buttons(parts: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for part in parts:
        if "custom_id" in part and not part.get("disabled"):
            yield part["custom_id"].split(":")[1], part["custom_id"]
        yield from buttons(part.get("components", []))


async def play() -> bytes:
    async with running_demo(Path.cwd()) as demo:
        table = demo.channel.history()[0]
        for _ in range(1000):
            shown = demo.env.backend.get_message(demo.channel.id, table.id)
            enabled = dict(buttons(shown.components))
            action = next(name for name in ("verify", "begin", "bank", "roll") if name in enabled)
            result = await demo.members[0].click(table, custom_id=enabled[action])
            if action == "verify":
                assert "rematch" in enabled
                assert "review" in enabled, "the game was not played to its end"
                return await result.response.attachments[0].read()
    raise AssertionError("the game did not end")


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix), "this is not the installed bot"
    Path("record.json").write_bytes(asyncio.run(play()))
