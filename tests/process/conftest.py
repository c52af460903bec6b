from contextlib import closing

import pytest

from bot.store.database import Database
from tests.standin.process import BotProcess, free_port
from tests.standin.server import StandIn


@pytest.fixture
async def discord():
    async with StandIn(servers=2) as standin:
        yield standin


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


@pytest.fixture
def health_port():
    return free_port()


@pytest.fixture
async def bot(discord, database_url, health_port):
    async with BotProcess(discord, database_url, health_port=health_port, log_level="debug") as process:
        await process.ready()
        yield process
