import logging

import pytest
import simcord

from bot.warmup import warm_up
from tests.discord_bot.world import World, new_bot


@pytest.fixture(scope="session", autouse=True)
def compiled_kernels():
    warm_up()


@pytest.fixture
def settings():
    """Overridden by tests that need other settings."""
    return {}


@pytest.fixture
async def world(database_url, settings, caplog):
    """The real bot in a simulated server. Any error that it logs fails the test."""
    settings = {"database_url": database_url, "commands_per_minute": 10_000, **settings}
    env = simcord.Env(new_bot(settings), settle_timeout=60)
    await env.start()
    world = World(env, settings)
    await env.settle()
    yield world
    await env.shutdown()
    world.release()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.text
