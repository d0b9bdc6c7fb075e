"""Run a console script against the stand-in at STANDIN_URL.

python -m tests.standin.launch bot.cli:main [arguments]
"""

import importlib
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

GUILD_WAIT = 0.1
RECONNECT_WAIT = 0.05


def require_loopback(url):
    parts = urlsplit(url)
    if parts.scheme != "http" or parts.netloc != f"127.0.0.1:{parts.port}":
        raise ValueError(f"STANDIN_URL must be http://127.0.0.1:PORT, not {url!r}")
    return parts.netloc


def redirect(url):
    address = require_loopback(url)
    # Imported late: spawned workers import this module too, and should not pay for discord.py.
    import discord
    import yarl

    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.Asset.BASE = f"http://{address}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


def hurry():
    import discord

    initialise = discord.state.ConnectionState.__init__

    def initialise_quickly(self, **options):
        initialise(self, **options | {"guild_ready_timeout": GUILD_WAIT})

    async def identify_at_once(self, shard_id, *, initial=False):
        pass

    discord.state.ConnectionState.__init__ = initialise_quickly
    discord.Client.before_identify_hook = identify_at_once
    discord.backoff.ExponentialBackoff.delay = lambda self: RECONNECT_WAIT


def report_ready(path):
    import discord

    handle_ready = discord.Client._handle_ready

    def handle_and_report(self):
        handle_ready(self)
        Path(path).touch()

    discord.Client._handle_ready = handle_and_report


def main():
    redirect(os.environ.get("STANDIN_URL", ""))
    if os.environ.get("STANDIN_QUICK"):
        hurry()
    if path := os.environ.get("STANDIN_READY_FILE"):
        report_ready(path)
    module, _, function = sys.argv[1].partition(":")
    sys.argv = [module, *sys.argv[2:]]
    sys.exit(getattr(importlib.import_module(module), function)())


if __name__ == "__main__":
    main()
