"""Resident memory: idle, at the largest inputs, and over a long run."""

import asyncio
import io
from collections.abc import AsyncIterator
from functools import partial

import numpy as np
from PIL import Image

import maze
from benchmarks.load.crowd import Figure, repeat, running, seated
from bot.footprint import QUIET_SECONDS
from maze.grid import MAX_BYTES, MAX_PIXELS, MAX_SIDE
from tests.library.drawings import Style, draw, walled
from tests.standin.server import StandIn

_INTERACTIONS = 50_000


def _largest_files() -> dict[str, bytes]:
    large = maze.generate(MAX_SIDE, MAX_SIDE, "kruskal")
    blocks = np.pad(1 - maze.generate(497, 497).grid, 1) * 255
    side = int(MAX_PIXELS**0.5)
    picture = Image.fromarray(blocks).resize((side, side), Image.Resampling.NEAREST)
    files = {
        "An empty grid": maze.render_grid(maze.Maze(0 * large.grid)).encode(),
        "A nested list": str(large.grid.tolist()).encode(),
        "Emoji": maze.render_grid(large).translate(str.maketrans("01", "⬜🟫")).encode(),
        "Brackets": b"[" * MAX_BYTES,
    }
    # Past 256 colours, lossless WebP keeps no palette, and takes most memory to decode.
    speckled = picture.convert("RGBA")
    speckled.paste(Image.fromarray(np.random.default_rng(0).integers(0, 16, (9, 400, 3), np.uint8)))
    speckled.paste((0, 0, 0, 0), (0, 0, side, 2))  # so that the first frame is smaller than the canvas
    jpeg = {"format": "JPEG", "progressive": True, "subsampling": 0}
    webp = {"format": "WEBP", "lossless": True, "method": 1, "quality": 10}
    pictures = {
        "PNG": (speckled, {"format": "PNG"}),
        "progressive JPEG": (picture.convert("RGB"), jpeg),
        "WebP": (speckled, webp),
        "animated WebP": (speckled, webp | {"save_all": True, "append_images": [speckled.rotate(90)]}),
    }
    for name, (image, options) in pictures.items():
        image.save(file := io.BytesIO(), **options)
        files[f"A 25-megapixel {name}"] = file.getvalue().ljust(MAX_BYTES, b"\0")
    return files


async def worst(database_url: str) -> AsyncIterator[Figure]:
    """the largest permitted inputs, from six members at once, and the buttons under each"""
    files = _largest_files()
    async with StandIn() as discord, running(discord, database_url) as bot:
        yield Figure("Idle, after starting", bot.megabytes, "MB", 250)
        jobs = {name: {"name": "maze solve", "file": file} for name, file in files.items()}
        jobs["A hard maze"] = {
            "name": "maze generate",
            "rows": MAX_SIDE,
            "columns": MAX_SIDE,
            "difficulty": "hard",
        }
        for name, options in jobs.items():
            reply, *_ = await asyncio.gather(
                *(discord.command(user, patience=120, **options) for user in range(1, 7))
            )
            assert ("move" in reply.text) == (name != "Brackets"), reply.text
            for label in ("Wide layout", "Coordinates", "Animate", "Compare", "Download"):
                if label in reply.controls:
                    assert (await discord.press(1, reply.controls[label], patience=120)).done.is_set()
            yield Figure(f"{name}: peak so far", bot.peak_megabytes, "MB", 512)
        await asyncio.sleep(QUIET_SECONDS + 1)
        yield Figure("Idle, after all that", bot.megabytes, "MB", 250)


async def soak(database_url: str) -> AsyncIterator[Figure]:
    """50,000 interactions: presses, mazes, files, forms that are never submitted, and mistakes"""
    async with StandIn() as discord, running(discord, database_url) as bot:
        actions = [player.press for player in await seated(discord, 12)]
        actions += [
            partial(discord.command, 101, "maze generate"),
            partial(discord.command, 102, "maze solve", grid="010 000 110"),
            partial(discord.command, 103, "maze solve", grid="010 00 110"),
            partial(discord.command, 104, "maze leaderboard"),
            partial(discord.command, 106, "maze solve", file=b"0,1,0\n0,0,0\n1,1,0"),
            partial(discord.command, 107, "maze solve", file=draw(walled(9, 12), Style(room=18, wall=2))),
        ]
        done, sizes = 0, []
        for goal in (_INTERACTIONS // 10, _INTERACTIONS // 10 + _INTERACTIONS):
            while done < goal:
                forms = repeat([partial(discord.command, 105, "maze solve")], 2, gap=0.05)
                done += sum(map(len, await asyncio.gather(repeat(actions, 2), forms)))
            sizes.append(bot.megabytes)
            yield Figure(f"After {done:,}", sizes[-1], "MB")
        # The database's page caches are still filling, which takes up to 2 MB a connection.
        yield Figure("Growth", sizes[1] - sizes[0], "MB", 10)
        await asyncio.sleep(QUIET_SECONDS + 1)
        yield Figure("Idle, after all that", bot.megabytes, "MB", 250)
