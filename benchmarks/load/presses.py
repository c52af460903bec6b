"""Presses: at a steady rate, as fast as they are answered, and far faster."""

import asyncio
import time
from collections.abc import AsyncIterator
from functools import partial
from itertools import cycle

from benchmarks.load.crowd import (
    Figure,
    has_board,
    moves_lost,
    percentile,
    press_figures,
    repeat,
    running,
    seated,
)
from tests.standin.server import Answer, StandIn

_SECONDS = 10
_AT_ONCE = 32


async def steady(database_url: str) -> AsyncIterator[Figure]:
    """100 players press once a second for a minute, while two members ask for 2001×2001 mazes"""
    async with StandIn() as discord, running(discord, database_url) as bot:
        players = await seated(discord, 100)
        hogs = [
            partial(discord.command, user, "maze generate", rows=2001, columns=2001) for user in (901, 902)
        ]
        presses, large, small = await asyncio.gather(
            repeat([player.press for player in players], 60, gap=1),
            repeat(hogs, 60),
            repeat([partial(discord.command, 903, "maze generate")], 60, gap=1),
        )
        for figure in press_figures(presses):
            yield figure
        slowest = max(each.acknowledged or float("inf") for each in presses + large + small)
        yield Figure("Slowest first response", 1000 * slowest, "ms", 3000)
        yield Figure("2001×2001 mazes made", sum("2001×2001 maze" in each.text for each in large))
        yield Figure("A 15×15 maze meanwhile, at worst", percentile(small, 100), "ms", 3000)
        yield Figure("Peak memory", bot.peak_megabytes, "MB", 512)
        yield await moves_lost(database_url, players)


async def overload(database_url: str) -> AsyncIterator[Figure]:
    """the rate at which presses saturate it, and then ten times that rate"""
    async with StandIn() as discord:
        async with running(discord, database_url) as bot:
            players = await seated(discord, 500)
            answers = await repeat([player.press for player in players[:_AT_ONCE]], _SECONDS)
            rate = sum(map(has_board, answers)) / _SECONDS
            yield Figure("Saturates at", rate, "/s")

            began, flood = time.monotonic(), []
            for player in cycle(players):
                if (early := began + len(flood) / (10 * rate) - time.monotonic()) > 0.005:
                    await asyncio.sleep(early)
                if (elapsed := time.monotonic() - began) > _SECONDS:
                    break
                flood.append(asyncio.create_task(player.press(patience=3)))
            yield Figure("Flooded at", len(flood) / elapsed, "/s")
            while not has_board(await players[0].press(patience=0.25)):
                assert time.monotonic() < began + 120, "it never recovered"
            yield Figure(
                "A press is quick again after", 1000 * (time.monotonic() - began - elapsed), "ms", 15_000
            )
            outcomes: list[Answer] = await asyncio.gather(*flood)
            yield Figure("Got a board", sum(map(has_board, outcomes)))
            yield Figure("Were told that it is busy", sum("busy" in each.text for each in outcomes))
            yield Figure("Were shed", sum(not each.done.is_set() for each in outcomes))
            yield Figure("Peak memory", bot.peak_megabytes, "MB", 512)
            yield await moves_lost(database_url, players)

        async with running(discord, database_url, "fixed-picture"):
            press = partial(discord.press, 1, "press", on=players[0].board)
            answered = sum(each.done.is_set() for each in await repeat([press] * _AT_ONCE, _SECONDS))
            yield Figure("A bot that returns a fixed picture saturates at", answered / _SECONDS, "/s")
