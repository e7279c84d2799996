import pytest


@pytest.fixture
async def game(table):
    """A1 is the command team, A2 to A7 are infantry and A8 is the gun. So too for B."""
    await table.do("/game start system:final-round side1:platoon-with-gun side2:platoon-with-gun")
    return table
