"""Chromium on the demo's loopback page."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = os.environ.get("FARKLE_TEST_BROWSER") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()
