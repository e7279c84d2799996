"""SQLite's errors, in words that a host can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StoreError(Exception):
    """The database cannot be used just now. The text tells its host what to do."""


class Conflict(Exception):
    """A row with this key is already there."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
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
