import asyncio
import sqlite3
from contextlib import closing

import pytest

from enfilade.store import schema
from enfilade.store.database import Database
from enfilade.store.errors import StoreError
from enfilade.store.schema import APPLICATION_ID, inspect, migrations


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def open_and_read(path, sql="SELECT 1"):
    opened = await Database.open(path)
    try:
        return await opened.read(sql)
    finally:
        await opened.close()


async def refused_untouched(path, words):
    before = path.read_bytes()
    with pytest.raises(StoreError, match=words):
        await open_and_read(path)
    assert path.read_bytes() == before


def add_migrations(monkeypatch, *scripts):
    shipped = migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*shipped, *scripts])


@pytest.mark.parametrize("name", ["new/folder/games.db", "odd #1 100%?.db", "été.db"])
async def test_a_new_file_gets_every_migration(tmp_path, name):
    assert await open_and_read(tmp_path / name, "SELECT count(*) FROM games") == [(0,)]
    assert inspect(tmp_path / name) == len(migrations())


async def test_an_empty_file_is_taken_for_a_new_one(path):
    path.touch()
    assert await open_and_read(path, "PRAGMA application_id") == [(APPLICATION_ID,)]


async def test_writes_are_durable(path):
    opened = await Database.open(path)
    settings = [
        await opened.transact(lambda tx, name=name: tx.run(f"PRAGMA {name}"))
        for name in ("journal_mode", "synchronous", "foreign_keys")
    ]
    await opened.close()
    full = 2
    assert settings == [[("wal",)], [(full,)], [(1,)]]


async def test_an_upgrade_keeps_the_rows_and_runs_once(path, monkeypatch):
    await open_and_read(path)
    execute(path, "INSERT INTO rulesets VALUES ('digest', 'body')")
    add_migrations(monkeypatch, "ALTER TABLE rulesets ADD note TEXT;\nUPDATE rulesets SET note='a'")
    for _ in range(2):
        assert await open_and_read(path, "SELECT * FROM rulesets") == [("digest", "body", "a")]


async def test_an_upgrade_that_fails_leaves_the_old_schema(path, monkeypatch):
    await open_and_read(path)
    version = inspect(path)
    add_migrations(monkeypatch, "DROP TABLE slips;", "DROP TABLE absent;")
    await refused_untouched(path, "absent")
    assert inspect(path) == version


async def test_many_may_create_one_file_at_once(tmp_path):
    for attempt in range(8):
        path = tmp_path / f"{attempt}.db"
        counts = await asyncio.gather(
            *(open_and_read(path, "SELECT count(*) FROM games") for _ in range(4))
        )
        assert counts == [[(0,)]] * 4


async def test_a_newer_database_is_refused_untouched(path):
    await open_and_read(path)
    execute(path, f"PRAGMA user_version={len(migrations()) + 1}")
    await refused_untouched(path, "newer Enfilade")


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE recipes (name)",
        "CREATE TABLE recipes (name); PRAGMA user_version=70",
        "PRAGMA user_version=1",
        "PRAGMA application_id=7",
    ],
)
async def test_another_programs_database_is_refused_untouched(path, script):
    execute(path, script)
    await refused_untouched(path, "other program")


@pytest.mark.parametrize("content", [b"x", b"a list of units\n", b"\xff" * 5000], ids=len)
async def test_a_file_that_is_no_database_is_refused_untouched(path, content):
    path.write_bytes(content)
    await refused_untouched(path, "not a database")


@pytest.mark.parametrize(
    "damage", [lambda data: data[:6000], lambda data: data[:8192] + b"\xff" * 4096 + data[12288:]]
)
async def test_a_damaged_database_is_refused_untouched(path, damage):
    await open_and_read(path)
    path.write_bytes(damage(path.read_bytes()))
    await refused_untouched(path, "damaged")


async def test_a_path_that_cannot_hold_a_file_is_explained(path, tmp_path):
    with pytest.raises(StoreError, match="is a folder"):
        await Database.open(tmp_path)
    path.touch()
    with pytest.raises(StoreError, match="Cannot use"):
        await Database.open(path / "inside.db")
