"""Store what this version writes, for later ones to open.

python -m tests.compatibility.releases_maker NAME
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tests.support.table import Table

HERE = Path(__file__).parent
TABLES = ("campaign", "coc", "battle", "condray", "final-round", "combat-hq")
VIEWS = ("/house list", "/campaign standings", "/campaign roster force:Able", "/log game:list")


def script():
    lines = (HERE / "script.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line.startswith("/")]


async def views(table):
    seen = {}
    for name in TABLES:
        await table.do(f"/table name:{name}")
        seen[name] = (await table.do("/status")).data
    await table.do("/table name:main")
    seen |= {line: (await table.do(line)).data for line in VIEWS}
    return json.loads(json.dumps(seen))


async def make(folder):
    folder.mkdir(parents=True)
    table = await Table(folder, seed="release").open()
    try:
        await table.do(*script())
        seen = await views(table)
    finally:
        await table.close()
    (folder / "expected.json").write_text(json.dumps(seen, sort_keys=True) + "\n", "utf-8")
    with closing(sqlite3.connect(table.path)) as connection:
        connection.execute("VACUUM INTO ?", (str(folder / "database.sqlite"),))
    for leftover in folder.glob("enfilade.db*"):
        leftover.unlink()


if __name__ == "__main__":
    asyncio.run(make(HERE / "releases" / sys.argv[1]))
