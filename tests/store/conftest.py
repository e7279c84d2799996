import pytest

from enfilade.store.database import Database


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "games.db", patience_s=0.05)
    yield opened
    await opened.close()
