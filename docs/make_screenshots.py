"""Photograph the real bot's replies in the simulator: python -m docs.make_screenshots [FOLDER]

Given a folder, it takes every screen at desktop and phone width. Otherwise, those that the docs show.
"""

import asyncio
import io
import shutil
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import simcord
from PIL import Image
from playwright.async_api import BrowserType

from tests.discord_bot.world import World, as_text, new_bot, presses_through
from tests.mazes import CLASSIC

WIDTHS = {"desktop": 640, "phone": 390}
IN_THE_DOCS = {"generate", "post", "board-fog", "results", "daily", "leaderboard"}


async def screens(world):
    """Each as its name, who sees it, and the screen."""
    member, moderator = world.member, world.moderator
    reply = await member.run("maze generate", seed=63)
    yield "generate", member, reply
    for label in ("Compare", "Download", "Coordinates"):
        yield label.lower(), member, await member.press(reply, label)
    yield "hidden", member, await member.run("maze generate", solution="hidden", rows=10, columns=12)
    yield "large", member, await member.run("maze generate", rows=101, columns=151, difficulty="hard")
    yield "solve", member, await member.run("maze solve", grid=as_text(CLASSIC.grid))
    yield "no-route", member, await member.run("maze solve", grid="0110\n0100\n0110\n0010")
    yield "mistake", member, await member.run("maze solve", grid="0 0 1 0\n0 1 0 0\n0 0 0\n1 1 0 0")
    yield "question", member, await member.run("maze solve", grid="0 0 1 0 0 0 1 0 0 0 0 0")
    yield "check", member, await member.run("maze check", route="DDDDDDRRRR", grid=as_text(CLASSIC.grid))
    yield "help", member, await member.run("maze help")
    board = await member.run("maze play")
    yield "board", member, await member.walk(board, presses_through(await world.secret_maze(board))[:6])

    daily = {"channel": world.channel, "time": "9am", "timezone": "London", "mode": "fog"}
    yield "daily", moderator, await moderator.run("maze-admin daily", **daily)
    await world.wait(hours=10)
    (post,) = world.posts()
    puzzle = await world.secret_maze(post)
    board = await member.walk(await member.press(post, "Start"), presses_through(puzzle)[:7])
    yield "board-fog", member, board
    await world.finish(world.other, post, seconds=83.412)
    end = await world.finish(world.third, post, seconds=61.07)
    yield "end", world.third, end
    yield "card", member, await world.third.press(end, "Share")
    await member.walk(board, presses_through(puzzle)[7:])
    await world.wait(minutes=6)
    yield "post", member, world.posts()[0]
    await world.wait(days=1)
    yield "results", member, world.results()[0]
    yield "leaderboard", member, await member.run("maze leaderboard")
    yield "stats", member, await member.run("maze stats")
    yield "status", moderator, await moderator.run("maze-admin status")


async def photograph(folder, wanted, widths):
    with tempfile.TemporaryDirectory() as scratch:
        settings = {"database_url": f"sqlite:///{scratch}/maze.db"}
        async with simcord.run(new_bot(settings), settle_timeout=60) as env:
            world = World(env, settings)
            async for name, person, screen in screens(world):
                for suffix, width in widths.items() if not wanted or name in wanted else ():
                    # A new preview each time, since one keeps the time at which it opened.
                    async with env.preview(world.channel, viewers=[person.actor]) as preview:
                        capture = await preview.screenshot(
                            target=screen.message, viewport=(width, 1600), allow_incomplete=True
                        )
                    picture = Image.open(io.BytesIO(capture.png)).convert("RGB").quantize(dither=0)
                    picture.save(folder / f"{name}{suffix}.png", optimize=True)
        world.release()


def main():
    launch = BrowserType.launch
    with patch.object(
        BrowserType, "launch", lambda self: launch(self, executable_path=shutil.which("chromium"))
    ):
        if sys.argv[1:]:
            asyncio.run(
                photograph(Path(sys.argv[1]), None, {f"-{name}": width for name, width in WIDTHS.items()})
            )
        else:
            asyncio.run(
                photograph(Path(__file__).with_name("screenshots"), IN_THE_DOCS, {"": WIDTHS["desktop"]})
            )


if __name__ == "__main__":
    main()
