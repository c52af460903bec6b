import pytest

from bot.store.database import Database
from bot.store.schema import migrate


@pytest.fixture
async def processes(database_url):
    """Separate connections and threads, as several processes would have."""
    databases = [Database(database_url) for _ in range(4)]
    await databases[0].write(migrate)
    yield databases
    for each in databases:
        each.close()


@pytest.fixture
def database(processes):
    return processes[0]
