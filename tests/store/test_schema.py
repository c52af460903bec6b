"""Migrations, backups and the move to PostgreSQL."""

import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.cli import main
from bot.refusals import Refusal
from bot.store import retention, saved
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import Attempt, Game, Saved, Table
from bot.store.transfer import copy_database
from maze import generate
from tests.standin.players import add_dailies
from tests.store.samples import NOON, SERVER, everything, member, rows, started, turn


async def fill(database):
    await database.write(add_dailies, [SERVER], NOON)
    _, played = await started(database, 1, 2)
    await turn(database, played[0], "RRDD", NOON + 5)
    await database.write(retention.forget, member(2))
    await database.write(
        saved.save, member(1), Saved(maze=generate(seed=1), source=b"\0\xff", details={"a": ["é"]}), 10**6
    )
    stored = await database.read(everything)
    assert all(stored.values())
    return stored


async def contents(url):
    with closing(Database(url)) as opened:
        return await opened.read(everything)


async def test_the_migrations_give_the_schema_of_the_tables(database):
    def differences(session):
        return compare_metadata(MigrationContext.configure(session.connection()), Table.metadata)

    assert await database.read(differences) == []


async def test_a_backup_is_whole_and_never_overwrites(database, database_url, tmp_path, monkeypatch, capsys):
    stored, backup = await fill(database), f"sqlite:///{tmp_path / 'backup.db'}"
    monkeypatch.setenv("DATABASE_URL", database_url)

    assert main(["copy", backup]) == 0
    assert await contents(backup) == stored
    assert main(["copy", backup]) == 1
    assert "has data in it" in capsys.readouterr().err


async def test_a_backup_taken_during_play_is_consistent(database, database_url, tmp_path):
    _, played = await started(database, *range(1, 41))
    backup = f"sqlite:///{tmp_path / 'backup.db'}"
    finishing = (turn(database, game, "RRDD") for game in played)
    await asyncio.gather(asyncio.to_thread(copy_database, database_url, backup), *finishing)

    with closing(Database(backup)) as restored:
        finished = {game.user_id for game in await restored.read(rows, Game) if game.state == "finished"}
        attempts = await restored.read(rows, Attempt)
    assert len(attempts) == 40
    assert finished == {attempt.user_id for attempt in attempts if attempt.place}


async def test_moving_to_postgresql_keeps_everything(postgresql_url, tmp_path):
    source = f"sqlite:///{tmp_path / 'source.db'}"
    with closing(Database(source)) as original:
        stored = await fill(original)
    copy_database(source, postgresql_url)

    assert await contents(postgresql_url) == stored


def test_copying_a_database_that_is_not_there_fails(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'typo.db'}")

    assert main(["copy", f"sqlite:///{tmp_path / 'backup.db'}"]) == 1
    assert "no maze bot data" in capsys.readouterr().err


async def test_a_database_from_a_newer_version_is_left_alone(database):
    await database.write(
        lambda session: session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    )

    with pytest.raises(Refusal, match="newer version"):
        await database.write(migrate)
