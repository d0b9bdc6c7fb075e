"""What goes wrong between the host's machine and Discord, each as one line that names the fix."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import HostError, Unreachable
from bot.settings import WHERE_TOKEN


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:
            raise Unreachable(
                f"Discord closed the connection (code {error.code}). Start again."
            ) from None
        raise HostError(
            f"Discord rejected DISCORD_TOKEN. Get a new one from {WHERE_TOKEN}."
        ) from None
    except discord.HTTPException as error:
        raise Unreachable(
            f"Discord answered with HTTP {error.status} (code {error.code}). Look at "
            "https://discordstatus.com, and try again in a few minutes."
        ) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound) as error:
        raise Unreachable(
            f"Cannot reach Discord ({type(error).__name__}). Check this machine's network "
            "connection, DNS and firewall, and try again."
        ) from None
