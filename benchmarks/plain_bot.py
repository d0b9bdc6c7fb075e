"""The baseline: an ordinary discord.py bot that shows a table, with no rules and no storage."""

import os

import discord
from discord import app_commands, ui
from discord.ext import commands

ROLL = (1, 1, 5, 2, 3, 6)
SCORES = (
    "`▰▰▰▱▱▱▱▱▱▱` **3,250** <@100000000000000001> 🎲\n"
    "`▰▰▱▱▱▱▱▱▱▱` **1,800** Bo · next\n"
    "`▱▱▱▱▱▱▱▱▱▱` **0** Cy · not opened\n"
    "-# Cy farkled on 2 3 3 4 6 6\n"
    "-# Bo farkled on 2 4 6 and lost 450\n"
    "-# Ada banked 600 with two dice left"
)
FOOTER = (
    "-# Move <t:1800000000:R> · Dice fixed in advance, SHA-256 "
    "`9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08`"
)


def button(
    action: str,
    revision: int,
    label: str,
    emoji: str,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    *,
    disabled: bool = False,
) -> ui.Button[ui.LayoutView]:
    custom_id = f"farkle:{action}:{revision}"
    return ui.Button(label=label, emoji=emoji, style=style, custom_id=custom_id, disabled=disabled)


def table(revision: int) -> ui.LayoutView:
    primary, secondary = discord.ButtonStyle.primary, discord.ButtonStyle.secondary
    dice = [
        button(
            f"keep:{index}",
            revision,
            f"{face} ✓" if face in (1, 5) else str(face),
            "🎲",
            primary if face in (1, 5) else secondary,
            disabled=face not in (1, 5),
        )
        for index, face in enumerate(ROLL)
    ]
    container = ui.Container(
        ui.TextDisplay(f"### Farkle · Classic\n10,000 starts the final round · move {revision}"),
        ui.TextDisplay(SCORES),
        ui.Separator(),
        ui.TextDisplay("This turn: **300**\nKeeping 1 1 5 = **250**. Tap a die to put it back."),
        ui.ActionRow(*dice[:3]),
        ui.ActionRow(*dice[3:]),
        ui.Separator(),
        ui.ActionRow(
            button("roll", revision, "Roll 3 dice · 28% risk", "🎲", primary),
            button("bank", revision, "Bank 550", "💰", discord.ButtonStyle.success),
        ),
        ui.ActionRow(
            button("quick:1", revision, "Keep one, roll 5 dice", "🎲"),
            button("quick:2", revision, "Keep two, roll 4 dice", "🎲"),
        ),
        ui.TextDisplay(FOOTER),
        accent_colour=discord.Colour.green(),
    )
    view = ui.LayoutView(timeout=None)
    view.add_item(container)
    view.stop()  # Otherwise discord.py keeps every view that was sent.
    return view


class Farkle(app_commands.Group):
    """Play Farkle."""

    @app_commands.command()
    async def start(self, interaction: discord.Interaction) -> None:
        """Open a table."""
        await interaction.response.send_message(view=table(0))


class PlainBot(commands.AutoShardedBot):
    def __init__(self) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.clicks = 0

    async def setup_hook(self) -> None:
        self.tree.add_command(Farkle())
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            self.clicks += 1
            await interaction.response.edit_message(view=table(self.clicks))


def main() -> None:
    PlainBot().run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
