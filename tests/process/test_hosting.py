"""What the running bot does for its host: the reports behind `status`, and daily backups."""

import json
import sqlite3
from contextlib import closing

from bot import health
from tests.process.host import until
from tests.process.room import Room


async def status(host):
    code, output = await host.run("status", "--json")
    return code, json.loads(output)


async def reported(host, **facts):
    def agrees():
        report = health.last_report(host.database)
        return report and facts.items() <= report.model_dump().items()

    await until(agrees)


async def test_status_follows_the_running_bot(host):
    bot = await host.start()
    room, gateway = Room(host), host.discord.gateway
    await room.game()
    await reported(host, connected=True)
    code, well = await status(host)
    assert (code, well["open_tables"], well["last_move"]) == (0, 1, None)

    await room.play(room.ada, "roll")
    host.break_move(2)
    await room.press(room.ada, "bank")
    await reported(host, writable=False)
    code, unwell = await status(host)
    assert (code, unwell["connected"], bool(unwell["last_move"])) == (1, True, True)
    host.mend()
    await room.play(room.ada, "bank")
    await reported(host, writable=True)

    gateway.drop(stall=60)
    await reported(host, connected=False)
    gateway.accept()
    await reported(host, connected=True)

    await bot.kill()
    code, dead = await status(host)
    assert (code, dead["running"], bool(dead["last_move"])) == (1, False, True)


async def test_the_running_bot_takes_a_daily_backup_and_keeps_the_newest(host, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    older, old = (folder / f"farkle-daily-2020010{day}.db" for day in (1, 2))
    older.touch()
    old.touch()
    bot = await host.start(
        {"bot.upkeep.FIRST_BACKUP_SECONDS": 0}, FARKLE_DAILY_BACKUPS=2, FARKLE_BACKUP_FOLDER=folder
    )
    await until(lambda: "Backed up the database" in bot.output)
    kept, today = sorted(folder.iterdir())
    assert (kept, (await status(host))[1]["last_backup_path"]) == (old, str(today))
    with closing(sqlite3.connect(today)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchall() == [(0,)]
    assert await bot.stop() == 0
