"""Dailies: thousands at once, and through crashes."""

import time
from collections.abc import AsyncIterator
from contextlib import closing

from benchmarks.load.crowd import Figure, press_figures, repeat, running, seated
from bot.clock import SECOND
from bot.store.database import Database
from tests.standin.kills import KILLS_A_DAY, kill_repeatedly
from tests.standin.players import add_dailies
from tests.standin.server import GLOBAL_LIMIT, StandIn

_SERVERS = 2000
_HEAD_START = 20
_DAYS = 17


async def crowd(database_url: str) -> AsyncIterator[Figure]:
    """2,000 dailies fall due in the same second, while 50 players press once a second"""
    async with StandIn(_SERVERS) as discord:
        discord.latency = 0.1
        due = int(time.time()) + _HEAD_START
        with closing(Database(database_url)) as database:
            await database.write(add_dailies, discord.servers, due * SECOND)
        async with running(discord, database_url):
            actions, presses = [player.press for player in await seated(discord, 50)], []
            await discord.posted.wait()
            while len(discord.channels) < _SERVERS and time.time() < due + 300:
                presses += await repeat(actions, 1, gap=1)
            yield Figure("All posted after", time.time() - due, "s")
    posted_once = sum(len(messages) == 1 for messages in discord.channels.values())
    yield Figure("Servers without exactly one post", _SERVERS - posted_once, most=0)
    yield Figure("Most requests in any second", discord.most_in_a_second, most=GLOBAL_LIMIT)
    for figure in press_figures(presses):
        yield figure


async def kills(database_url: str) -> AsyncIterator[Figure]:
    """SIGKILL at random moments of play, posting and closing"""
    report = await kill_repeatedly(database_url, _DAYS, seed=time.time_ns())
    yield Figure("Kills", _DAYS * KILLS_A_DAY)
    for name in ("dailies", "moves", "results"):
        yield Figure(name.capitalize(), report[name])
    for name in ("lost", "doubled", "missed"):
        yield Figure(name.capitalize(), report[name], most=0)
