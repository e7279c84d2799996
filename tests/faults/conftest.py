import pytest

from tests.support.loopback import Loopback


@pytest.fixture
async def discord():
    async with Loopback() as loopback:
        yield loopback
