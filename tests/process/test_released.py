"""What a released version stored, and the buttons that it posted, work in this one."""

import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.standin.process import BotProcess

_RELEASED = Path(__file__).with_name("released")
_DAILY = (_RELEASED / "0001-daily.txt").read_bytes()
_STORED_AT = 1_799_074_060


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript((_RELEASED / dump).read_text())
    return f"sqlite:///{folder / 'old.db'}"


async def test_a_database_at_revision_0001_opens_whole(discord, tmp_path):
    discord.ahead = _STORED_AT - time.time()
    async with BotProcess(discord, restored("0001.sql", tmp_path)) as bot:
        await bot.ready()
        press = partial(discord.press, 3)

        assert "Member 1 · 10 points" in (await discord.command(3, "maze leaderboard")).text
        assert "5.004 s" in (await discord.press(1, "share:1842251830202008068")).text
        assert "14 steps" in (await discord.press(2, "start:1842251829435567958")).text
        assert "live challenge" in (await discord.command(3, "maze solve", file=_DAILY)).text
        assert "`DRRD`" in (await press("view:1842251836596482869:bfs:wide")).text
        assert "`RRDDDDRRUURRDD`" in (await press("view:1842251836617554167:astar:wide")).text
        assert "3×4 maze" in (await press("shape:1842251836638264091:4")).text
        assert "Traceback" not in bot.log
