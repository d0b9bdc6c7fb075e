"""The only use of a library's internals, and why discord.py is held to one minor version."""

import discord


def ignore_message_edits(client: discord.Client) -> None:
    """Every redraw comes back as an event, which discord.py would parse for nobody.

    No intent turns off edits alone. docs/performance.md has what this saves.
    """
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None
