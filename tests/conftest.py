import pytest
from hypothesis import HealthCheck, settings

from tests.support.club import Club, new_bot
from tests.support.table import Table

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch, tmp_path):
    """No test may find a developer's token or database."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("ENFILADE_DB", str(tmp_path / "default.db"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def table(tmp_path):
    """A channel with no game in it."""
    table = await Table(tmp_path).open()
    yield table
    await table.close()


@pytest.fixture
async def coc(table):
    """British against German, ready to play."""
    await table.do("/game start side1:british-1944 side2:german-1944")
    return table


@pytest.fixture
def simcord_bot(tmp_path):
    return new_bot(tmp_path / "club.db")


@pytest.fixture
async def club(simcord_env, tmp_path):
    club = Club(simcord_env, tmp_path / "club.db")
    await simcord_env.settle()
    yield club
    await club.close()
    club.check_limits()
