"""Time each feature as its users meet it, at the usual size and about ten times it.

`python -m benchmarks.interfaces`. The bot is the real process, and times run from the event leaving the
stand-in for Discord to the whole reply arriving there. Every maze is new.
"""

import asyncio
import io
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from statistics import median

import numpy as np
from PIL import Image
from sqlalchemy import insert
from sqlalchemy.orm import Session

import maze
from benchmarks.load.crowd import running
from bot.clock import DAY, now
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import Attempt, Challenge, Member, Server
from bot.warmup import warm_up
from tests.standin.players import Player
from tests.standin.server import Answer, StandIn

SIDES = (15, 151, 2001)
_REPEATS = 5
_DAYS = 1000


def report(job: str, seconds: list[float | None], sizes: tuple[object, ...] = SIDES) -> None:
    cells = (f"{size:>10}:{each * 1000:>7.1f}" for size, each in zip(sizes, seconds, strict=False) if each)
    print(f"{job:<28}{''.join(cells)}", flush=True)


async def typical(action: Callable[[], Awaitable[Answer]], expected: str) -> float:
    answers = [await action() for _ in range(_REPEATS)]
    assert all(expected in each.text for each in answers), answers[0].text
    return median(each.seconds or np.inf for each in answers)


def as_csv(side: int) -> bytes:
    return "\n".join(",".join(line) for line in maze.render_grid(maze.generate(side, side)).split()).encode()


def as_jpeg(side: int) -> bytes:
    picture = Image.fromarray(np.pad(1 - maze.generate(side, side).grid, 1) * 255)
    picture.resize([int(9.3 * picture.width)] * 2, Image.Resampling.BOX).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


async def commands(discord: StandIn) -> None:
    def generate(side: int, **options: str) -> Awaitable[Answer]:
        return discord.command(1, "maze generate", rows=side, columns=side, **options)

    def solve(write: Callable[[int], bytes], side: int) -> Awaitable[Answer]:
        return discord.command(1, "maze solve", file=write(side))

    async def press(label: str, side: int) -> Answer:
        answer = await discord.press(1, (await generate(side)).controls[label.partition(",")[0]])
        return await discord.press(1, answer.controls["Printable PDF"]) if "PDF" in label else answer

    jobs = {
        "/maze generate": (generate, "moves", SIDES),
        "/maze generate, hard": (partial(generate, difficulty="hard"), "Hard", SIDES),
        "/maze solve, CSV": (partial(solve, as_csv), "moves", SIDES),
        "/maze solve, JPEG": (partial(solve, as_jpeg), "moves", SIDES[:2]),
        "Animate": (partial(press, "Animate"), "Recursive", SIDES),
        "Compare": (partial(press, "Compare"), "visited", SIDES),
        "Download": (partial(press, "Download"), "grid", SIDES),
        "Download, PDF": (partial(press, "Download, PDF"), "page 2", SIDES[:2]),
    }
    for job, (action, expected, sides) in jobs.items():
        report(job, [await typical(partial(action, side), expected) for side in sides])


async def presses(discord: StandIn) -> None:
    for mode in ("race", "fog"):
        seconds = []
        for side in (25, 51):
            player = Player(discord, 2)
            await player.begin(rows=side, columns=side, mode=mode)
            await typical(player.press, "step")
            seconds.append(await typical(player.press, "step"))
        report(f"A press, {mode}", seconds, (25, 51))


def add_results(session: Session, server: int, members: int) -> None:
    """Every member finishes each of 1,000 dailies."""
    migrate(session)
    session.add(Server(id=server))
    session.flush()
    session.execute(
        insert(Member), [{"server_id": server, "user_id": 1 + n, "name": "M"} for n in range(members)]
    )
    for day in range(_DAYS):
        opened = now() - (_DAYS - day - 1) * DAY
        challenge = Challenge(server_id=server, channel_id=1, number=1 + day, title="", mode="race")
        challenge.maze, challenge.opened_at = maze.generate(), opened
        challenge.closes_at = challenge.closed_at = opened + DAY
        session.add(challenge)
        session.flush()
        shared = {
            "challenge_id": challenge.id,
            "server_id": server,
            "opened_at": opened,
            "started_at": opened,
        }
        results = [
            shared
            | {"user_id": 1 + n, "millis": place, "steps": 1, "place": place, "points": 10 + place % 11}
            for place, n in enumerate(random.sample(range(members), members), 1)
        ]
        session.execute(insert(Attempt), results)


async def standings(discord: StandIn) -> None:
    jobs = {
        "/maze leaderboard, month": ("maze leaderboard", {"period": "month"}, "points"),
        "/maze leaderboard, all time": ("maze leaderboard", {"period": "all"}, "points"),
        "/maze stats": ("maze stats", {}, "1,000"),
    }
    for job, (name, options, expected) in jobs.items():
        asks = (partial(discord.command, 1, name, server=server, **options) for server in discord.servers)
        report(job, [await typical(ask, expected) for ask in asks], ("100,000", "1,000,000"))


def elapsed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def library_and_cli() -> None:
    def in_library(side: int) -> None:
        puzzle = maze.generate(side, side)
        solution = maze.solve(puzzle)
        maze.render_text(puzzle, solution)
        maze.render_png(puzzle, solution)

    def at_terminal(side: int) -> None:
        command = [sys.executable, "-m", "maze", "generate", str(side), str(side)]
        subprocess.run(command, check=True, capture_output=True)

    for job, action in {"Library, generate to picture": in_library, "maze generate": at_terminal}.items():
        report(job, [median(elapsed(partial(action, side)) for _ in range(_REPEATS)) for side in SIDES])


async def through_the_bot(database_url: str) -> None:
    async with StandIn(servers=2) as discord:
        with closing(Database(database_url)) as database:
            for server, members in zip(discord.servers, (100, 1000), strict=True):
                await database.write(add_results, server, members)
        began = time.perf_counter()
        async with running(discord, database_url):
            report("maze-bot, until ready", [time.perf_counter() - began], ("start",))
            for group in (commands, presses, standings):
                await group(discord)


if __name__ == "__main__":
    warm_up()
    print(f"Cells a side, or results in the server: median milliseconds of {_REPEATS}\n")
    library_and_cli()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(through_the_bot(f"sqlite:///{folder}/maze.db"))
