"""What the loopback offers beyond one `enfilade run`."""

import asyncio

from tests.support.loopback import Loopback

ONE_SHARD = """
import os, pathlib, sys
from enfilade_cogs.client import Enfilade

database = pathlib.Path(os.environ["ENFILADE_DB"])
Enfilade(database, shard_id=int(sys.argv[1]), shard_count=2).run(os.environ["DISCORD_TOKEN"])
"""

# These only announce each act to the guard. Nothing is looked up or reached.
ANNOUNCEMENTS = """
import sys

for event, *details in [
    ("socket.getaddrinfo", "elsewhere.invalid", 443, 0, 0, 0),
    ("socket.gethostbyname", "elsewhere.invalid"),
    ("socket.connect", None, ("elsewhere.invalid", 443)),
]:
    try:
        sys.audit(event, *details)
    except PermissionError:
        print("stopped")
"""


async def test_two_shard_processes_start_together_on_one_new_file(tmp_path):
    program = tmp_path / "shard.py"
    program.write_text(ONE_SHARD)
    guilds = (2 << 22, 3 << 22)
    async with Loopback(guilds, shards=2) as discord:
        await discord.spawn(str(program), "0")
        await discord.launch(str(program), "1", shards=2)
        assert [discord.session_of(guild).shard for guild in guilds] == [(0, 2), (1, 2)]
        places = [{"guild": guild, "channel": guild + 1} for guild in guilds]
        await asyncio.gather(*(discord.slash("game start", **place) for place in places))
        await discord.remove_guild(guilds[0])
        rolls = await asyncio.gather(
            *(discord.slash("roll", what="2d6", **places[1]) for _ in range(10))
        )
        assert not any(roll.private for roll in rolls)
        assert "page 2 of 2" in (await discord.slash("log", **places[1])).text


async def test_a_launched_program_is_kept_from_every_other_host(discord, tmp_path):
    program = tmp_path / "announce.py"
    program.write_text(ANNOUNCEMENTS)
    process = await discord.spawn(str(program))
    assert await process.exited() == 0
    assert process.output.split() == ["stopped"] * 3
