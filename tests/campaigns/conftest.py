import pytest


@pytest.fixture
async def campaign(table):
    """Able has 36 men and Bruno 33."""
    await table.do(
        "/campaign create name:Orchard Road",
        "/campaign enlist force:british-1944 name:Able names:player-1",
        "/campaign enlist force:german-1944 name:Bruno names:player-2",
    )
    return table
