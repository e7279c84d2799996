"""Putting an action in the journal, and wording its reply while the disk commits."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from enfilade.app.call import Call
from enfilade.app.journal.entries import Events, Kind, Record
from enfilade.app.replies import Reply
from enfilade.app.results import result
from enfilade.kit.copying import replace

_HEAD_START_S = 1e-5
"""SQLite's thread needs the interpreter for a moment, and only a real sleep hands it over."""


async def enter(call: Call, kind: Kind, record: Record, events: Events, state: Any = None) -> Reply:
    """The reply is given only once its entry is committed."""
    entry, after = call.next_entry(kind, record, events, state)
    reply: Reply | None = None

    def draft() -> None:
        nonlocal reply
        time.sleep(_HEAD_START_S)
        # Any fault is met again after the commit, when it is known whether the entry stands.
        with suppress(Exception):
            reply = result(replace(call, game=after), entry)
            if call.lay_out:
                call.lay_out(reply)

    # When writes are queued, other tables' orders fill the wait.
    if not call.services.database.busy:
        asyncio.get_running_loop().call_soon(draft)
    await call.commit(entry, after)
    return reply or result(call, entry)
