import pytest


@pytest.fixture
async def desert(table):
    """B1 Mk VIb, B2 A9, B3 A10 and B4 Matilda II, against I1 M11/39, I2 M13/40 and I3 L3/35."""
    await table.do("/game start system:combat-hq side1:british-1940 side2:italian-1940")
    return table
