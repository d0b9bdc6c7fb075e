"""`farkle-bot`: run the bot until it is told to stop."""

import argparse
import asyncio
import gc
import logging
import signal
import sys

import discord

from bot import connection, health, installs, internals
from bot.cli import version
from bot.client import FarkleBot
from bot.errors import HostError, StorageFailed
from bot.settings import Settings, load_settings
from bot.storage import files, schema

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    token = settings.token()
    start_logging(settings.log_level)
    print(version(), f"Database: {settings.database}", sep="\n", flush=True)
    with files.claimed(settings.database), health.running(settings.database):
        schema.prepare(settings.database)  # Before the network, so that its errors come first.
        try:
            with connection.explained(), asyncio.Runner(loop_factory=new_event_loop) as runner:
                runner.run(_serve(settings, token))
        except StorageFailed as error:
            raise HostError(
                f"Cannot use {settings.database} ({error}). `farkle-bot doctor` checks it."
            ) from None
    return 0


def start_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these two print whole payloads and queries, with tokens and secret seeds in them.
    for name in ("discord", "aiosqlite"):
        logging.getLogger(name).setLevel(logging.INFO if level == "DEBUG" else "WARNING")
    logging.getLogger("discord.shard").addFilter(_in_one_line)


def _in_one_line(record: logging.LogRecord) -> bool:
    """Spare the host a traceback for every attempt to reconnect."""
    if record.exc_info:
        record.msg = f"{record.msg} ({type(record.exc_info[1]).__name__})"
        record.exc_info = None
    return True


def stop_on_signals() -> asyncio.Event:
    """Return an event that SIGTERM and Ctrl-C set."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def handle(*_: object) -> None:
        if not loop.is_closed():  # An impatient second signal can come after the loop's end.
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, handle)  # The loop's add_signal_handler does not exist on Windows.
    return stop


async def _serve(settings: Settings, token: str) -> None:
    stop = stop_on_signals()
    bot = FarkleBot(settings)
    internals.drop_interactions(bot, when=lambda id_: bot.router.turns_away(bot.services, id_))
    async with bot:
        serving = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if serving.done():
            return serving.result()
        log.info("Shutting down")
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
    return None


async def _connect(bot: FarkleBot, token: str) -> None:
    await bot.login(token)
    assert bot.application
    _print_install_links(bot.application)
    bot.services.upkeep.serve_host()
    _calm_the_collector()
    await bot.connect()


def _print_install_links(application: discord.AppInfo) -> None:
    print(f"Invite the bot: {installs.invite_link(application.id)}")
    if installs.allows_user_install(application):
        print(f"Add it to your account: {installs.user_install_link(application.id)}")
    else:
        print(f"People cannot add it to their accounts. {installs.HOW_TO_ALLOW_USER_INSTALL}")
    sys.stdout.flush()


def _calm_the_collector() -> None:
    """Keep young garbage collections short and full ones rare, as each one stalls every table.

    A move leaves no cycles behind, so a full collection finds little.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(1_000, 5, 100)
