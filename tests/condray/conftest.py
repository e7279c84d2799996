import pytest


@pytest.fixture
async def condray(table):
    """A1 and B1 are companies, A2 and B2 medium tanks, A3 and B3 AT guns, A4 and B4 batteries."""
    await table.do("/game start system:condray side1:company-group side2:company-group")
    return table
