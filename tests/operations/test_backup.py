import asyncio
import stat
from pathlib import Path

import pytest

from tests.operations.support import SHOT, SIDES, enfilade, sql
from tests.support.loopback import until

ENTRIES = "SELECT * FROM entries ORDER BY rowid"


async def test_a_backup_taken_under_load_restores_and_plays_on(discord, tmp_path):
    live, backup = tmp_path / "default.db", tmp_path / "backup.db"
    bot = await discord.launch()
    await discord.slash("game start", **SIDES)
    shot = await discord.slash("fire", **SHOT)
    board = await discord.slash("status")
    answered, copied = set(), asyncio.Event()

    async def keep_rolling(channel):
        await discord.slash("game start", channel=channel, user=channel)
        while not copied.is_set():
            roll = await discord.slash("roll", what="2d6", channel=channel, user=channel)
            if not roll.private:
                answered.add(roll.interaction["id"])

    async with asyncio.TaskGroup() as players:
        for channel in range(500, 504):
            players.create_task(keep_rolling(channel))
        await until(lambda: len(answered) >= 8)
        promised = set(answered)
        result = await enfilade("backup", backup)
        copied.set()
    assert result == (0, f"{backup}\n")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert promised <= {key for (key,) in sql(backup, "SELECT key FROM entries")}
    kept = sql(backup, ENTRIES)
    assert kept == sql(live, ENTRIES)[: len(kept)]

    await discord.slash("game end")
    await bot.kill()
    live.unlink()
    status, refusal = await enfilade("backup", live, "--db", backup)
    assert status == 1
    assert "default.db-wal is already there" in refusal
    for leftover in tmp_path.glob("default.db*"):
        leftover.unlink()
    assert await enfilade("backup", live, "--db", backup) == (0, f"{live}\n")

    await discord.launch()
    assert (await discord.slash("status")).text == board.text
    assert not (await discord.press(shot, "Again")).private


async def test_in_a_folder_a_backup_is_one_file_named_by_the_time(coc, tmp_path):
    (tmp_path / "backups").mkdir()
    _, output = await enfilade("backup", "backups/", "--db", coc.path)
    (made,) = (tmp_path / "backups").iterdir()
    assert made.samefile(output.strip())
    assert made.match("enfilade-20*-*.db")
    assert sql(made, ENTRIES) == sql(coc.path, ENTRIES)


@pytest.mark.parametrize(
    ("destination", "source", "advice"),
    [
        ("notes.txt", "enfilade.db", "never overwrites"),
        ("enfilade.db", "enfilade.db", "never overwrites"),
        ("link", "enfilade.db", "never overwrites"),
        ("nowhere/", "enfilade.db", "no folder"),
        ("nowhere/copy.db", "enfilade.db", "no folder"),
        ("copy.db", "missing.db", "no database"),
        ("copy.db", "notes.txt", "not a database"),
    ],
)
async def test_a_refused_backup_changes_nothing(coc, tmp_path, destination, source, advice):
    Path("notes.txt").write_text("keep me")
    Path("link").symlink_to("elsewhere")
    before = sorted(tmp_path.iterdir())
    status, output = await enfilade("backup", destination, "--db", source)
    assert status == 1
    assert advice in output
    assert sorted(tmp_path.iterdir()) == before
    assert Path("notes.txt").read_text() == "keep me"
    await coc.do("/roll what:2d6")
