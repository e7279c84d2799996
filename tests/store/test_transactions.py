"""aiosqlite takes statements in turn, but not transactions."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from enfilade.store.errors import Conflict, StoreError

ADD = "INSERT INTO rulesets VALUES (?, '')"


class Halfway:
    """A transaction that stops between its two rows until it is let go."""

    def __init__(self, db, *, fails=False):
        self.reached, self.go, self._fails = asyncio.Event(), asyncio.Event(), fails
        self.task = asyncio.create_task(db.transact(self._work))

    async def _work(self, tx):
        await tx.run(ADD, "first half")
        self.reached.set()
        await self.go.wait()
        if self._fails:
            raise ValueError("the work failed")
        await tx.run(ADD, "second half")


def stored(db):
    with closing(sqlite3.connect(db.path)) as connection:
        return {digest for (digest,) in connection.execute("SELECT digest FROM rulesets")}


@pytest.mark.parametrize(
    "write",
    [lambda db: db.write(ADD, "other"), lambda db: db.transact(lambda tx: tx.run(ADD, "other"))],
    ids=["statement", "transaction"],
)
async def test_one_task_neither_commits_nor_rolls_back_anothers_work(db, write):
    half = Halfway(db, fails=True)
    await half.reached.wait()
    other = asyncio.create_task(write(db))
    assert not (await asyncio.wait([other], timeout=0.05))[0]
    assert stored(db) == set()
    half.go.set()
    with pytest.raises(ValueError, match="the work failed"):
        await half.task
    await other
    assert stored(db) == {"other"}


async def test_a_read_never_sees_half_a_transaction(db):
    half = Halfway(db)
    await half.reached.wait()
    seen = await db.read("SELECT count(*) FROM rulesets")
    half.go.set()
    await half.task
    assert seen == [(0,)]
    assert await db.read("SELECT count(*) FROM rulesets") == [(2,)]


async def test_a_cancelled_caller_leaves_no_transaction_open(db):
    half = Halfway(db)
    await half.reached.wait()
    half.task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await half.task
    half.go.set()
    await db.write(ADD, "later")
    assert stored(db) == {"first half", "second half", "later"}


async def test_closing_waits_for_a_transaction_that_has_yet_to_start(db):
    half = Halfway(db)
    half.go.set()
    await asyncio.sleep(0)
    await db.close()
    await half.task
    assert stored(db) == {"first half", "second half"}


async def test_a_close_that_is_cancelled_still_closes_both_connections(db):
    closing_down = asyncio.create_task(db.close())
    await asyncio.sleep(0)
    closing_down.cancel()
    with pytest.raises(asyncio.CancelledError):
        await closing_down
    for use in (db.read, db.write):
        with pytest.raises(ValueError, match=r"[Cc]onnection"):
            await use("SELECT 1")


async def test_a_repeated_key_is_a_conflict_and_undoes_its_transaction(db):
    await db.write(ADD, "taken")
    with pytest.raises(Conflict):
        await db.transact(lambda tx: tx.run_many(ADD, [["free"], ["taken"]]))
    assert stored(db) == {"taken"}


async def test_a_locked_file_is_explained_and_works_again_afterwards(db):
    with closing(sqlite3.connect(db.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await db.transact(lambda tx: tx.run(ADD, "refused"))
    await db.write(ADD, "later")
    assert stored(db) == {"later"}


async def test_only_another_programs_write_counts_as_an_outside_change(db):
    before = await db.outside_changes()
    await db.write(ADD, "ours")
    assert await db.outside_changes() == before
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other_program:
        other_program.execute(ADD, ["theirs"])
    assert await db.outside_changes() != before
