import pytest

from tests.referee.players import seat


@pytest.fixture
async def seated(table):
    return await seat(table)
