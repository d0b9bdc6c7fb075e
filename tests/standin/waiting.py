"""Bounded waiting, so that tests need no sleeps."""

import asyncio
import time


async def until(condition, within=10.0, what=None):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + within
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {within} s for {what or condition}")
        await asyncio.sleep(0.005)
    return value
