import re
from urllib.parse import parse_qs, urlsplit

import pytest
from discord import Permissions

from enfilade.app.hosting import doctor
from enfilade.store.schema import APPLICATION_ID, migrations
from tests.operations.support import enfilade, shaped_token, sql
from tests.support.payloads import APP

APPLICATION = 1234567890123456789
TOKEN = shaped_token(APPLICATION)


async def examine(**env):
    return await enfilade("doctor", **{"DISCORD_TOKEN": TOKEN, **env})


@pytest.mark.parametrize("application", [10**16, 10**17, APPLICATION])
async def test_the_invite_asks_for_just_what_the_bot_uses(application, tmp_path):
    status, output = await examine(DISCORD_TOKEN=shaped_token(application))
    assert status == 0
    server, user = (parse_qs(urlsplit(url).query) for url in re.findall(r"https:\S+", output))
    assert server["client_id"] == user["client_id"] == [str(application)]
    assert server["scope"] == ["bot applications.commands"]
    assert Permissions(int(*server["permissions"])) == Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        embed_links=True,
        attach_files=True,
        send_tts_messages=True,
    )
    assert shaped_token(application) not in output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("token", ["s" * 32, f"Bot {TOKEN}", *(f"{'z' * n}.b.c" for n in (24, 25))])
async def test_what_is_no_token_is_a_fault_and_is_not_repeated(token):
    status, output = await examine(DISCORD_TOKEN=token)
    assert status == 1
    assert "FAULT Token" in output
    assert token not in output


async def test_every_fault_is_told_at_once(tmp_path):
    (tmp_path / "default.db").write_text("not a database")
    status, output = await enfilade("doctor", ENFILADE_SHARD_IDS=1)
    assert status == 1
    assert re.findall(r"FAULT (\w+)", output) == ["Settings", "Database", "Token"]
    assert (tmp_path / "default.db").read_text() == "not a database"


async def test_every_live_game_is_loaded_and_a_damaged_one_is_named(coc):
    await coc.do("/table name:two", "/game start", "/table name:three", "/game start", "/game end")
    status, output = await examine(ENFILADE_DB=coc.path)
    assert status == 0
    assert "2 live games" in output

    sql(coc.path, "UPDATE entries SET events = '{' WHERE game > 1")
    status, output = await examine(ENFILADE_DB=coc.path)
    assert status == 1
    assert "1 of 2 live games" in output
    assert "Game 2, in channel" in output


async def test_an_older_database_is_not_upgraded(tmp_path):
    old = tmp_path / "default.db"
    for statement in migrations()[0].split(";\n"):
        sql(old, statement)
    sql(old, "PRAGMA user_version=1")
    sql(old, f"PRAGMA application_id={APPLICATION_ID}")
    before = old.read_bytes()
    status, output = await examine()
    assert status == 0
    assert "back it up first" in output
    assert old.read_bytes() == before


async def test_faulty_data_is_not_blamed_on_the_games(coc, monkeypatch):
    def missing(system):
        raise FileNotFoundError(f"{system}/forces.yaml")

    monkeypatch.setattr(doctor, "ready_made", missing)
    _, output = await examine(ENFILADE_DB=coc.path)
    assert re.findall(r"FAULT (\w+)", output) == ["Data"]
    assert "coc/forces.yaml" in output


async def test_online_it_asks_discord_and_opens_no_gateway(discord):
    words = ("enfilade", "doctor", "--online")
    good, bad = await discord.spawn(*words), await discord.spawn(*words, DISCORD_TOKEN=TOKEN)
    assert (await good.exited(), await bad.exited()) == (0, 1)
    assert f"client_id={APP}&" in good.output
    assert "did not accept" in bad.output
    assert (discord.logins, discord.sessions) == (2, [])
