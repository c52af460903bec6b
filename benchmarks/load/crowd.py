"""What the scenarios share: a running bot, members who keep it busy, and the figures."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

import numpy as np

from bot.store.database import Database
from tests.standin.players import Player, lost_moves
from tests.standin.process import BotProcess
from tests.standin.server import Answer, StandIn

# A few simulated members do the work of many, so the limits for each member are lifted.
NO_RATE_LIMITS = {"commands_per_minute": 10**9, "presses_per_minute": 10**9}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    most: float | None = None

    @property
    def met(self) -> bool:
        return self.most is None or self.value <= self.most

    def __str__(self) -> str:
        verdict = "" if self.most is None else f"at most {self.most:,}: {'ok' if self.met else 'MISSED'}"
        return f"  {self.name:<52}{self.value:>9,.0f} {self.unit:<4}{verdict}".rstrip()


@asynccontextmanager
async def running(discord: StandIn, database_url: str, *arguments: str) -> AsyncIterator[BotProcess]:
    async with BotProcess(discord, database_url, *arguments, **NO_RATE_LIMITS) as bot:
        await bot.ready()
        yield bot
        assert bot.process.returncode is None and "Traceback" not in bot.log, bot.log[-4000:]


async def seated(discord: StandIn, count: int) -> list[Player]:
    """Each with a board open."""
    players = [Player(discord, 1 + number) for number in range(count)]
    for player in players:
        await player.begin()
    return players


async def repeat(
    actions: Sequence[Callable[[], Awaitable[Answer]]], seconds: float, gap: float = 0
) -> list[Answer]:
    """All at once, each as often as its answers come, but with `gap` seconds between its starts."""
    answers, end = [], time.monotonic() + seconds

    async def keep_on(action: Callable[[], Awaitable[Answer]]) -> None:
        due = time.monotonic() + random.uniform(0, gap)
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(due - time.monotonic())
            answers.append(await action())
            due += gap

    await asyncio.gather(*map(keep_on, actions))
    return answers


def has_board(answer: Answer) -> bool:
    return "↑" in answer.controls or "Share" in answer.controls


def percentile(answers: Sequence[Answer], share: float) -> float:
    """In milliseconds. An answer that never came counts as endless."""
    return 1000 * float(np.percentile([each.seconds or np.inf for each in answers], share, method="higher"))


def press_figures(answers: Sequence[Answer]) -> list[Figure]:
    return [
        Figure("Presses", len(answers)),
        Figure("Press to board, median", percentile(answers, 50), "ms"),
        Figure("Press to board, 99th percentile", percentile(answers, 99), "ms", 250),
        Figure("Presses without a new board", sum(not has_board(each) for each in answers), most=0),
    ]


async def moves_lost(database_url: str, players: Sequence[Player]) -> Figure:
    with closing(Database(database_url)) as database:
        return Figure("Acknowledged moves lost", await database.read(lost_moves, players), most=0)
