"""Copying a whole database: a backup, a restore, or the move from SQLite to PostgreSQL."""

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from bot.refusals import Refusal
from bot.store.database import open_engine
from bot.store.schema import LATEST, migrate, revision_of
from bot.store.tables import Saved, Table

_BATCH = 2000
_BATCH_OF_BLOBS = 20


def copy_database(source_url: str, target_url: str) -> int:
    """From one snapshot, so the bot may be running; all or nothing. Returns the number of rows."""
    source, target = open_engine(source_url), open_engine(target_url)
    snapshot = {"isolation_level": "REPEATABLE READ"} if source.name == "postgresql" else {}
    copied = 0
    try:
        with (
            source.execution_options(**snapshot).begin() as reading,
            Session(target.execution_options(writes=True)) as writing,
            writing.begin(),
        ):
            if not (revision := revision_of(reading)):
                raise Refusal("DATABASE_URL holds no maze bot data, so there is nothing to copy.")
            migrate(writing)
            if revision != LATEST:
                raise Refusal(
                    "That database is from another version. Start the bot on it once, then copy it."
                )
            tables = Table.metadata.sorted_tables
            if any(writing.execute(select(table).limit(1)).first() for table in tables):
                raise Refusal("The target database has data in it. Give a new or empty one.")
            for table in tables:
                batch = _BATCH_OF_BLOBS if table is Saved.__table__ else _BATCH
                rows = reading.execute(select(table), execution_options={"yield_per": batch})
                for part in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in part])
                    copied += len(part)
    finally:
        source.dispose()
        target.dispose()
    return copied
