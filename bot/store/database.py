"""Connections and transactions.

A transaction runs whole on a database thread. The event loop never waits on it, and no lock is
held across an `await`.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, create_engine, event, make_url, select
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import Session

from bot.store.tables import Server

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Query = Callable[Concatenate[Session, Arguments], Result]

_READERS = 3
_POSTGRESQL_WRITERS = 4
_WAIT_SECONDS = 5


class Database:
    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self._writing = self.engine.execution_options(writes=True)
        # SQLite has one writer. Queueing here is fairer and quicker than its own sleep-and-retry.
        writers = 1 if self.engine.name == "sqlite" else _POSTGRESQL_WRITERS
        self._writers = ThreadPoolExecutor(writers, "database-writer")
        self._readers = ThreadPoolExecutor(_READERS, "database-reader")

    async def read(
        self, query: Query[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        job = partial(_transact, self.engine, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, job)

    async def write(
        self, query: Query[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        job = partial(_transact, self._writing, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._writers, job)

    def close(self) -> None:
        for pool in (self._readers, self._writers):
            pool.shutdown(cancel_futures=True)
        self.engine.dispose()


def ping(session: Session) -> None:
    session.execute(select(Server.id).limit(1))


def open_engine(address: str) -> Engine:
    url = make_url(address)
    # Parameters are users' data, and would otherwise be logged with any error.
    create = partial(create_engine, hide_parameters=True, pool_size=_READERS + _POSTGRESQL_WRITERS)
    if url.get_backend_name() in ("postgres", "postgresql"):
        engine = create(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            connect_args={"connect_timeout": _WAIT_SECONDS},
        )
        event.listen(engine, "connect", _set_up_postgresql)
    elif url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        engine = create(url.set(drivername="sqlite"), connect_args={"timeout": _WAIT_SECONDS})
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        raise ArgumentError("it must name a SQLite file or a PostgreSQL database")
    return engine


def _transact(
    engine: Engine, query: Query[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    with Session(engine, expire_on_commit=False) as session, session.begin():
        return query(session, *args, **kwargs)


def _set_up_postgresql(connection: DBAPIConnection, _: object) -> None:
    connection.cursor().execute(f"SET lock_timeout = '{_WAIT_SECONDS}s'")
    connection.commit()


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    """A writer locks before it reads, so that what it read still holds when it writes."""
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )
