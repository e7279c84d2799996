"""Rows that wait together share a commit, and each still has its own fate."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from enfilade.store.database import ROWS_IN_A_COMMIT, new_receipt
from enfilade.store.errors import Conflict, StoreError

WAL_HEADER, FRAME_HEADER = 32, 24


async def add(db, digest, body=""):
    """How it ended, and how many commits its receipt shows."""
    receipt = new_receipt()
    try:
        await db.add("INSERT INTO rulesets", (digest, body))
    except Exception as error:
        return type(error), receipt.commits
    assert digest in stored(db)
    return None, receipt.commits


def stored(db):
    with closing(sqlite3.connect(db.path)) as connection:
        return dict(connection.execute("SELECT digest, body FROM rulesets"))


def commits(db):
    """In the write-ahead log, only a commit's last frame gives the size of the database."""
    log = db.path.with_name(f"{db.path.name}-wal").read_bytes()
    frames = range(WAL_HEADER, len(log), FRAME_HEADER + int.from_bytes(log[8:12]))
    return sum(any(log[frame + 4 : frame + 8]) for frame in frames)


async def test_a_crowd_of_rows_is_stored_whole_in_a_few_commits(db):
    rows = {f"row {n}": f"body {n}" for n in range(1 + 3 * ROWS_IN_A_COMMIT)}
    ends = await asyncio.gather(*(add(db, *row) for row in rows.items()))
    assert set(ends) == {(None, 1)}
    assert stored(db) == rows
    assert commits(db) == 4


@pytest.mark.parametrize(
    ("bad", "error"),
    [(("first", "again"), Conflict), (("half a pair", "\ud800"), UnicodeEncodeError)],
    ids=["repeated", "unstorable"],
)
async def test_a_bad_row_fails_alone(db, bad, error):
    ends = await asyncio.gather(add(db, "first"), add(db, *bad), add(db, "a"), add(db, "b"))
    assert ends == [(None, 1), (error, 0), (None, 1), (None, 1)]
    assert stored(db) == dict.fromkeys(["first", "a", "b"], "")


async def test_of_two_waiting_rows_with_one_key_one_is_stored(db):
    _, *ends = await asyncio.gather(add(db, "first"), add(db, "twin"), add(db, "twin"))
    assert set(ends) == {(None, 1), (Conflict, 0)}


async def test_a_cancelled_caller_takes_no_other_row_with_it(db):
    first, cancelled, other = (asyncio.create_task(add(db, name)) for name in "abc")
    await asyncio.sleep(0)
    cancelled.cancel()
    assert [await first, await other] == [(None, 1), (None, 1)]


async def test_closing_waits_for_rows_that_are_waiting(db):
    adding = asyncio.gather(*(add(db, name) for name in "abc"))
    await asyncio.sleep(0)
    await db.close()
    assert set(await adding) == {(None, 1)}


async def test_a_locked_file_refuses_every_row_and_takes_them_afterwards(db):
    names = [str(n) for n in range(3 * ROWS_IN_A_COMMIT)]
    with closing(sqlite3.connect(db.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert set(await asyncio.gather(*(add(db, name) for name in names))) == {(StoreError, 0)}
    assert stored(db) == {}
    assert set(await asyncio.gather(*(add(db, name) for name in names))) == {(None, 1)}
