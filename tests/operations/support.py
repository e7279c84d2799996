import asyncio
import base64
import sqlite3
from contextlib import closing

from typer.testing import CliRunner

from enfilade.cli import app
from enfilade.core.refusal import Refusal
from enfilade.store.errors import StoreError

SIDES = {"side1": "british-1944", "side2": "german-1944"}
SHOT = {"firer": "B1", "target": "G1", "range": "22", "cover": "hard"}


def shaped_token(application):
    """The form of a bot's token, and good for nothing."""
    first = base64.urlsafe_b64encode(str(application).encode()).decode().rstrip("=")
    return f"{first}.{'x' * 6}.{'y' * 38}"


async def enfilade(*words, **env):
    """The status and output of a command that needs no network, run in this process."""
    assert words[0] in ("backup", "doctor")
    assert "--online" not in words
    result = await asyncio.to_thread(
        CliRunner().invoke, app, [*map(str, words)], env={k: str(v) for k, v in env.items()}
    )
    if isinstance(result.exception, Refusal | StoreError):
        return 1, str(result.exception)
    if not isinstance(result.exception, SystemExit | None):
        raise result.exception
    return result.exit_code, result.output


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()
