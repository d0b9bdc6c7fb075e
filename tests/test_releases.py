"""What people stored with a release still opens. Never edit a release's files: add the next."""

import sqlite3
from contextlib import closing
from pathlib import Path

import discord

from bot.storage import files, results
from farkle_core.record import verify
from tests.club import Seen

RELEASE = Path(__file__).with_name("releases") / "1.0.0"
POSTED_BANK_BUTTON = "farkle:bank:1:2:2:115"


def test_its_record_verifies():
    assert verify((RELEASE / "record.json").read_bytes()).winners is not None


async def test_its_database_opens_whole_and_its_buttons_work(club):
    view = discord.ui.LayoutView(timeout=None)
    view.add_item(
        discord.ui.ActionRow(discord.ui.Button(label="Bank", custom_id=POSTED_BANK_BUTTON))
    )
    view.stop()
    table = Seen(club.env, await club.bot.get_channel(club.channel.id).send(view=view))

    def put_in_place():
        club.settings.database.unlink()
        with closing(sqlite3.connect(club.settings.database)) as db, db:
            db.executescript((RELEASE / "database.sql").read_text("utf-8"))
            db.execute("UPDATE servers SET id = ?", (club.guild.id,))
            for name in ("saved_rules", "players", "games", "days", "standings"):
                db.execute(f"UPDATE {name} SET server = ?", (club.guild.id,))
            db.execute("UPDATE games SET channel = ?, message = ?", (club.channel.id, table.id))
            for who in (club.ada, club.bo, club.cy):
                db.execute("UPDATE players SET user = ? WHERE name = ?", (who.id, who.name))

    await club.restart(meanwhile=put_in_place)
    await club.ada.click(table.message, custom_id=POSTED_BANK_BUTTON)
    assert "banked 250" in table.text
    await club.play_out(table, club.ada, club.bo)
    assert "of 2 games" in (await club.slash(club.ada, "stats")).text
    assert "You scored" in (await club.slash(club.ada, "daily")).text
    assert "nordic dice=5" in (await club.slash(club.ada, "rules")).text
    with closing(files.connect(club.settings.database)) as db:
        assert results.rebuild(db) == (2, [])
