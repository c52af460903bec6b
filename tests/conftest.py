import os
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import create_engine, make_url

# The first example of a run may compile a kernel.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def postgresql_server():
    if not os.environ.get("TEST_POSTGRESQL_URL"):
        pytest.skip("TEST_POSTGRESQL_URL is not set")
    url = make_url(os.environ["TEST_POSTGRESQL_URL"]).set(drivername="postgresql+psycopg")
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


@pytest.fixture
def postgresql_url(postgresql_server):
    """A new, empty database."""
    name = f"maze_test_{uuid4().hex}"
    postgresql_server.exec_driver_sql(f"CREATE DATABASE {name}")
    yield postgresql_server.engine.url.set(database=name).render_as_string(hide_password=False)
    postgresql_server.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database_url(request, tmp_path):
    if request.config.getoption("--postgresql"):
        return request.getfixturevalue("postgresql_url")
    return f"sqlite:///{tmp_path / 'maze.db'}"


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="store in TEST_POSTGRESQL_URL, not in SQLite")
    parser.addoption("--packaging", action="store_true", help="also install the wheel and replay the image")
