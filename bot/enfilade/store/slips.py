"""Short-lived notes: what a button cannot carry itself, and rolls made with no game."""

from collections.abc import Mapping

from enfilade.store.database import Database, Transaction


class Slips:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, slip: str) -> str | None:
        rows = await self._db.read("SELECT body FROM slips WHERE id = ?", slip)
        return str(rows[0][0]) if rows else None

    async def put(self, bodies: Mapping[str, str], server: str, user_id: str, at: int) -> None:
        rows = [(slip, server, user_id, at, body) for slip, body in bodies.items()]

        async def work(tx: Transaction) -> None:
            await tx.run_many("INSERT OR REPLACE INTO slips VALUES (?,?,?,?,?)", rows)

        await self._db.transact(work)

    async def drop(self, slip: str) -> None:
        await self._db.write("DELETE FROM slips WHERE id = ?", slip)

    async def sweep(self, before: int) -> None:
        await self._db.write("DELETE FROM slips WHERE at < ?", before)
