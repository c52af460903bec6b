"""Bringing a database's tables up to date."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.orm import Session

from bot.refusals import Refusal

# A migration's file name starts with its revision, and they count up.
LATEST = max(path.name[:4] for path in Path(__file__).with_name("migrations").glob("versions/0*.py"))
_MIGRATION_LOCK = int.from_bytes(b"maze")


def migrate(session: Session) -> None:
    """Of processes that start together, one does it and the rest wait."""
    connection = session.connection()
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    revision = revision_of(connection)
    if revision > LATEST:
        raise Refusal("The database was written by a newer version of the bot. Upgrade, or restore a backup.")
    if revision < LATEST:
        from alembic import command, config  # 12 MB, so only when it has work to do

        alembic = config.Config(attributes={"connection": connection})
        alembic.set_main_option("script_location", "bot.store:migrations")
        command.upgrade(alembic, "head")


def revision_of(connection: Connection) -> str:
    """Empty for a new database."""
    if not inspect(connection).has_table("alembic_version"):
        return ""
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or ""
