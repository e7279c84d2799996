"""One SQLite file, opened safely and written one whole transaction at a time."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

T = TypeVar("T")
Row = tuple[Any, ...]

APPLICATION_ID = int.from_bytes(b"ENFL")
LOCK_PATIENCE_S = 5.0

_OLDEST_SQLITE = (3, 37)
_SMALLEST_PAGE = 512


class StoreError(Exception):
    """The database cannot be used just now. The text tells its host what to do."""


class Conflict(Exception):
    """A row with this key is already there."""


@dataclass(slots=True)
class Receipt:
    """How many writes a task has committed, so that a later fault can be worded truly."""

    commits: int = 0


_receipt: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


def new_receipt() -> Receipt:
    """It counts for the current task, and for the tasks that this one starts."""
    _receipt.set(receipt := Receipt())
    return receipt


class Database:
    """Writes go through one connection and reads another, so no read sees half a transaction."""

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        patience_s: float = LOCK_PATIENCE_S,
    ) -> None:
        self.path = path
        self._patience_s = patience_s
        self._locked_out = False
        self._writer, self._reader = writer, reader
        self._turn = asyncio.Lock()
        self._under_way: set[asyncio.Task[Any]] = set()

    @classmethod
    async def open(cls, path: Path, patience_s: float = LOCK_PATIENCE_S) -> "Database":
        """Create or upgrade the file. One that is damaged, newer or not ours is left untouched."""
        await asyncio.to_thread(_prepare, path, patience_s)
        connect = partial(aiosqlite.connect, path, isolation_level=None, timeout=patience_s)
        # Each connection is a thread, and one left open would keep the process from ending.
        async with AsyncExitStack() as on_failure:
            with _explained(path):
                writer = await on_failure.enter_async_context(connect())
                reader = await on_failure.enter_async_context(connect())
                # A failed decode would leave its read open, and every later one on an old snapshot.
                reader.text_factory = partial(str, encoding="utf-8", errors="replace")
                await writer.executescript(
                    "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
                )
            on_failure.pop_all()
        return cls(path, writer, reader, patience_s)

    async def close(self) -> None:
        """Both threads end, even if the caller is cancelled meanwhile."""
        async with AsyncExitStack() as at_last:
            at_last.push_async_callback(self._writer.close)
            at_last.push_async_callback(self._reader.close)
            await asyncio.gather(*self._under_way, return_exceptions=True)
            # A statement that is waiting for its turn goes first.
            async with self._turn:
                pass

    async def read(self, sql: str, *values: object) -> list[Row]:
        with _explained(self.path):
            return [tuple(row) for row in await self._reader.execute_fetchall(sql, values)]

    async def write(self, sql: str, *values: object) -> None:
        """One statement, which is its own transaction."""
        asked_at = time.monotonic()
        async with self._turn:
            with self._committing(asked_at):
                await self._writer.execute_fetchall(sql, values)

    async def transact(self, work: Callable[["Transaction"], Awaitable[T]]) -> T:
        """All of `work` or none of it. A caller that is cancelled does not cut it short."""
        task = asyncio.create_task(self._transact(work))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return await asyncio.shield(task)

    async def outside_changes(self) -> int:
        """A number that differs once another process has written to the file."""
        async with self._turn:
            with _explained(self.path):
                (row,) = await self._writer.execute_fetchall("PRAGMA data_version")
        return int(row[0])

    async def _transact(self, work: Callable[["Transaction"], Awaitable[T]]) -> T:
        asked_at = time.monotonic()
        async with self._turn:
            with self._committing(asked_at):
                try:
                    await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                    result = await work(Transaction(self._writer))
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise
                return result

    @contextmanager
    def _committing(self, asked_at: float) -> Iterator[None]:
        with _explained(self.path):
            # Otherwise each write in a long queue would sit out another program's lock in turn.
            if self._locked_out and time.monotonic() - asked_at > self._patience_s:
                raise TimeoutError("database is locked")
            self._locked_out = False
            try:
                yield
            except sqlite3.OperationalError as error:
                self._locked_out = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
                raise
        if receipt := _receipt.get():
            receipt.commits += 1


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self._connection.executemany(sql, rows)


def migrations() -> list[str]:
    """The schema's steps. A database at version N has had the first N."""
    folder = files("enfilade.store") / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def inspect(path: Path) -> int:
    """The schema version of a sound Enfilade database, found without writing to it."""
    uri = f"{path.resolve().as_uri()}?mode=ro"
    with _explained(path), closing(sqlite3.connect(uri, uri=True)) as connection:
        # SQLite would take a file of one byte for an empty database, and write over it.
        if 0 < path.stat().st_size < _SMALLEST_PAGE:
            raise sqlite3.DatabaseError("too short")
        # One view of the file, since another shard may be creating it.
        connection.execute("BEGIN")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()
        if owner != APPLICATION_ID and (owner or version or tables):
            raise StoreError(
                f"{path} is some other program's database. It is untouched. Give another path."
            )
        if version > len(migrations()):
            raise StoreError(
                f"{path} was written by a newer Enfilade (format {version}; this one knows "
                f"{len(migrations())}). It is untouched. Upgrade Enfilade to open it."
            )
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
    return int(version)


def _prepare(path: Path, patience_s: float) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Enfilade needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))} or later. Use a newer build of Python."
        )
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise StoreError(f"{path} is a folder. Give a file, such as {path / 'enfilade.db'}.")
        if path.exists():
            _check_writable(path)
            inspect(path)
        else:
            # It holds the seeds of live games.
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None, timeout=patience_s)) as connection:
            _turn_wal_on(connection, patience_s)
            # Read the version under the lock, since two shards may start at once.
            connection.execute("BEGIN IMMEDIATE")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            for number, script in enumerate(migrations()[version:], version + 1):
                for statement in _statements(script):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version={number}")
                connection.execute(f"PRAGMA application_id={APPLICATION_ID}")
            connection.commit()


def _check_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and then fail every order."""
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        # Looked for afterwards as well, since a shard that stops takes its side files away.
        if file.exists() and not os.access(file, os.W_OK) and file.exists():
            raise StoreError(f"{file} is read-only. Let the user who runs Enfilade write to it.")


def _turn_wal_on(connection: sqlite3.Connection, patience_s: float) -> None:
    """When two shards do this at once, SQLite fails one of them without waiting."""
    deadline = time.monotonic() + patience_s
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit first, and an upgrade must be one transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    # The last statement may lack its semicolon.
    yield statement


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except (sqlite3.OperationalError, OSError) as error:
        raise StoreError(
            f"Cannot use {path}: {error}. Check that its folder can be written to, that the disk "
            "has room, and that no other program has it locked."
        ) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise
        raise StoreError(
            f"{path} is damaged or is not a database ({error}). It is untouched. "
            "Restore a backup, or give another path."
        ) from error
