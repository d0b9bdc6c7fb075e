"""discord.py understands what the stand-in sends, and the other way round."""

import asyncio
import io

import discord
import pytest
import yarl
from discord import ui

from tests.standin.server import StandIn


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        standin.channel, standin.ada = standin.add_guild().channels[0], standin.user("ada")
        yield standin
        assert not standin.violations


@pytest.fixture
async def client(standin, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"{standin.url}/api/v10")
    gateway = yarl.URL(standin.gateway.url)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    intents = discord.Intents(guilds=True, guild_messages=True)
    async with discord.AutoShardedClient(intents=intents, guild_ready_timeout=0.05) as client:
        await client.login(standin.token)
        running = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 10)
        yield client
    await running


async def test_options_uploads_followups_and_emojis(standin, client):
    tree, calls = discord.app_commands.CommandTree(client), asyncio.Queue()
    farkle = discord.app_commands.Group(name="farkle", description="Play")
    tree.add_command(farkle)

    @farkle.command()
    async def stats(interaction: discord.Interaction, player: discord.Member, days: int):
        calls.put_nowait((interaction, player.display_name, days))

    action = standin.slash(standin.ada, standin.channel, "farkle stats", player=standin.ada, days=7)
    interaction, *options = await asyncio.wait_for(calls.get(), 10)
    assert options == ["ada", 7]
    emoji = await client.create_application_emoji(name="die_1", image=b"\x89PNG\r\n\x1a\n")
    assert await client.fetch_application_emojis() == [emoji]
    view = ui.LayoutView()
    view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png")))
    view.add_item(ui.ActionRow(ui.Button(emoji=emoji, custom_id="a")))
    view.stop()
    await interaction.response.send_message(view=view, file=discord.File(io.BytesIO(b"x"), "a.png"))
    await interaction.followup.send("psst", ephemeral=True)
    assert [(m.text, m.ephemeral) for m in action.followups] == [("psst", True)]
    await interaction.edit_original_response(view=view)
    standin.messages.refuse_emojis = True
    with pytest.raises(discord.HTTPException, match=r"(?s)50035.*emoji"):
        await interaction.edit_original_response(view=view)
    await interaction.delete_original_response()
    assert action.message.deleted


async def test_autocomplete_selects_and_modals(standin, client):
    ada, channel = standin.ada, standin.channel
    typing = standin.autocomplete(ada, channel, "farkle start", "rules", rules="cl")
    interaction = await client.wait_for("interaction", timeout=10)
    await interaction.response.autocomplete([discord.app_commands.Choice(name="C", value="c")])
    assert typing.choices == [{"name": "C", "value": "c"}]

    await client.get_channel(channel.id).send("pick")
    opener = standin.select(ada, channel.messages[0], "menu", "edit")
    interaction = await client.wait_for("interaction", timeout=10)
    modal, target, name = ui.Modal(title="Rules"), ui.TextInput(), ui.TextInput(default="Ours")
    modal.add_item(ui.Label(text="Target", component=target))
    modal.add_item(ui.Label(text="Name", component=name))
    await interaction.response.send_modal(modal)
    standin.submit(opener, {"Target": "5000"})
    interaction = await client.wait_for("interaction", timeout=10)
    await modal.wait()
    await interaction.response.edit_message(content=f"{name.value} {target.value}")
    assert channel.messages[0].text == "Ours 5000"


async def test_changes_to_the_world_arrive_as_events(standin, client):
    channel, guild = standin.channel, standin.channel.guild
    cached = client.get_channel(channel.id)
    thread = await cached.create_thread(name="game", type=discord.ChannelType.public_thread)
    changes = {
        "message": lambda: [standin.chat(standin.ada, channel) for _ in range(3)],
        "raw_message_delete": lambda: standin.delete_message(channel.messages[0]),
        "raw_bulk_message_delete": lambda: standin.bulk_delete(channel.messages),
        "guild_channel_update": lambda: standin.deny(channel, "send_messages"),
        "raw_thread_delete": lambda: standin.delete_channel(standin.channels[thread.id]),
        "guild_channel_delete": lambda: standin.delete_channel(channel),
        "guild_unavailable": lambda: standin.begin_outage(guild),
        "guild_available": lambda: standin.end_outage(guild),
        "guild_remove": lambda: standin.remove_guild(guild),
        "guild_join": standin.add_guild,
    }
    for event, change in changes.items():
        change()
        await client.wait_for(event, timeout=10)
    assert not cached.permissions_for(cached.guild.me).send_messages
