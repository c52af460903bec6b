"""The real process against the stand-in. Each fault must end in recovery or a clear message."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing

import aiohttp
import psutil
import pytest
from sqlalchemy import make_url, text

from bot.clock import SECOND
from tests.standin.kills import SERVERS, kill_repeatedly
from tests.standin.payloads import server_id
from tests.standin.players import Player, add_dailies, lost_moves
from tests.standin.process import BotProcess, until
from tests.standin.server import TOKEN

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        parts = await response.json()
        assert (response.status == 200) == all(parts.values())
        return sorted(name for name, works in parts.items() if not works)


async def until_down(port, parts):
    async def reached():
        return await health(port) == parts

    await until(reached)


async def test_sigkill_loses_nothing_and_doubles_nothing(database_url):
    report = await kill_repeatedly(database_url, days=2, seed=1)

    assert report["dailies"] == 2 * SERVERS
    assert report["moves"] > 0
    assert (report["lost"], report["doubled"], report["missed"]) == (0, 0, 0)


async def test_sigterm_lets_a_job_finish_and_exits_cleanly(discord, bot):
    job = asyncio.create_task(
        discord.command(1, "maze generate", rows=2001, columns=2001, algorithm="wilson")
    )
    await until(lambda: any(answer.acknowledged for answer in discord._answers.values()))
    bot.process.send_signal(signal.SIGTERM)

    assert "2001×2001 maze" in (await job).text
    assert await bot.exit_code() == 0
    assert "permissions=274878024704" in bot.log
    assert "Traceback" not in bot.log
    assert TOKEN not in bot.log


async def test_a_members_own_install_works_in_a_server_without_the_bot(discord, bot):
    elsewhere = server_id(99)
    reply = await discord.command(1, "maze generate", server=elsewhere)

    assert "↑" in (await discord.press(1, reply.controls["Play"], server=elsewhere)).controls
    assert "No challenge" in (await discord.command(1, "maze challenge", server=elsewhere)).text


async def test_a_rejected_token_says_what_to_do(discord, database_url):
    async with BotProcess(discord, database_url, discord_token="wrong-token") as bot:
        assert await bot.exit_code() == 1

    assert "Reset Token" in bot.log
    assert "Traceback" not in bot.log
    assert "wrong-token" not in bot.log


async def test_rate_limits_server_errors_and_expired_tokens(discord, bot, database):
    player = Player(discord, 1)
    await player.begin()
    for status in (429, 500):
        discord.fail("*/callback", status)
        discord.fail("*/webhooks/*", status)
        assert "↑" in (await player.press()).controls
        assert "15×15" in (await discord.command(2, "maze generate")).text

    discord.fail("*/callback", 404, code=10062)
    assert not (await player.press(patience=0.5)).done.is_set()
    assert "older board" in (await player.press()).text
    discord.fail("*/webhooks/*", 401, code=50027)
    await discord.command(2, "maze generate", patience=0.5)
    assert await database.read(lost_moves, [player]) == 0
    assert "Traceback" not in bot.log


async def test_a_post_outlasts_429_and_500(discord, bot):
    for status in (429, 500):
        discord.fail("*/channels/*", status)
    await discord.command(1, "maze-admin start")

    await until(discord.posted.is_set)
    assert [len(messages) for messages in discord.channels.values()] == [1]


async def test_a_dropped_gateway_shows_in_health_and_is_resumed(discord, bot, health_port):
    player = Player(discord, 1)
    await player.begin()
    assert await health(health_port) == []

    discord.gateway.accepting = False
    await discord.gateway.drop()
    await until_down(health_port, ["gateway"])
    discord.gateway.accepting = True
    await until(discord.gateway.connected.is_set)

    assert "↑" in (await player.press()).controls
    assert await health(health_port) == []


async def test_a_locked_database_gets_a_clear_message_and_recovers(discord, bot, database, health_port):
    player = Player(discord, 1)
    await player.begin()
    with database.engine.execution_options(writes=True).begin() as lock:
        if database.engine.name == "postgresql":
            lock.execute(text("LOCK TABLE games, servers"))
        refusal, down = await asyncio.gather(player.press(), health(health_port))

    assert refusal.acknowledged
    assert "can't use my database" in refusal.text
    assert down == ["database"]
    assert "↑" in (await player.press()).controls
    assert list(player.turns.values()) == [1]


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux")
async def test_a_full_disk_gets_a_clear_message_and_recovers(discord, tmp_path):
    path = tmp_path / "full.db"
    async with BotProcess(discord, f"sqlite:///{path}") as bot:
        await bot.ready()
        process, unlimited = psutil.Process(bot.process.pid), psutil.RLIM_INFINITY
        process.rlimit(psutil.RLIMIT_FSIZE, (1, unlimited))
        assert "can't use my database" in (await discord.command(1, "maze generate")).text
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        assert "15×15" in (await discord.command(1, "maze generate")).text

    with closing(sqlite3.connect(path)) as stored:
        assert stored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_postgresql_going_away_and_coming_back(discord, postgresql_url, postgresql_server):
    name = make_url(postgresql_url).database
    async with BotProcess(discord, postgresql_url) as bot:
        await bot.ready()
        player = Player(discord, 1)
        await player.begin()

        postgresql_server.execute(text(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false"))
        postgresql_server.execute(
            text(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        )
        assert "can't use my database" in (await player.press()).text
        postgresql_server.execute(text(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true"))
        assert "↑" in (await player.press()).controls


@pytest.mark.parametrize("shards", [("0", "1"), ("0,1", "0,1")], ids=["a shard each", "the same shards"])
async def test_two_processes_migrate_together_and_post_each_daily_once(
    discord, database_url, database, shards
):
    first, second = (BotProcess(discord, database_url, shard_count=2, shard_ids=ids) for ids in shards)
    discord.latency = 0.2
    async with first, second:
        await asyncio.gather(first.ready(), second.ready())
        for server in discord.servers:
            assert "15×15" in (await discord.command(1, "maze generate", server=server)).text
    await database.write(add_dailies, discord.servers, (discord.now() // SECOND + 1) * SECOND)

    first, second = (BotProcess(discord, database_url, shard_count=2, shard_ids=ids) for ids in shards)
    async with first, second:
        await asyncio.gather(first.ready(), second.ready())
        await until(lambda: len(discord.channels) == 2)
        await asyncio.sleep(1)
    assert [len(messages) for messages in discord.channels.values()] == [1, 1]
    assert "ERROR" not in first.log + second.log
