"""A solved maze as a PNG, against Pillow's ImageDraw at the same size in pixels."""

import io
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

import maze
from benchmarks.samples import fresh_mazes
from benchmarks.timing import Result, raced, timed
from maze.render.geometry import pitch_for


class _Plan(NamedTuple):
    """All that the peer draws, worked out beforehand."""

    pixels: int
    walls: list[list[int]]
    line: list[int]
    line_width: int


def results() -> Iterator[Result]:
    for kind in ("perfect", "scattered"):
        for side in (15, 49, 99, 499):
            yield _race(kind, side)


def _race(kind: str, side: int) -> Result:
    solutions = [maze.solve(m, "astar") for m in fresh_mazes(kind, side)]
    ours, our_files = timed(lambda solution: maze.render_png(solution.maze, solution), solutions)
    theirs, their_files = timed(_image_draw, list(map(_plan, solutions, our_files)))
    agree = all(map(_shows, solutions * 2, our_files + their_files))
    share = sum(map(len, our_files)) / sum(map(len, their_files))
    result = raced(f"picture, {kind} {side}", "ImageDraw", 5, ours, theirs, agree)
    return result._replace(smaller=share <= 1, remark=f"file {share:.0%} of the peer's")


def _geometry(m: maze.Maze, pixels: int) -> tuple[int, int]:
    """The pitch of the cells, and the margin round them."""
    pitch = pitch_for(m.rows, m.columns)
    return pitch, (pixels - pitch * m.columns) // 2


def _plan(solution: maze.Solution, our_file: bytes) -> _Plan:
    pixels = Image.open(io.BytesIO(our_file)).width
    pitch, margin = _geometry(solution.maze, pixels)
    corners = np.argwhere(solution.maze.grid)[:, ::-1] * pitch + margin
    line = solution.path[:, ::-1] * pitch + margin + pitch // 2
    walls = np.hstack([corners, corners + pitch - 1])
    return _Plan(pixels, walls.tolist(), line.ravel().tolist(), max(1, pitch // 3))


def _image_draw(plan: _Plan) -> bytes:
    image = Image.new("RGB", (plan.pixels, plan.pixels), "white")
    pen = ImageDraw.Draw(image)
    for wall in plan.walls:
        pen.rectangle(wall, fill=(0, 0, 0))
    pen.line(plan.line, fill=(0, 170, 80), width=plan.line_width)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _shows(solution: maze.Solution, file: bytes) -> bool:
    """Whether the walls alone are dark in the middle, and nearly every cell of the route has some green."""
    image = np.asarray(Image.open(io.BytesIO(file)).convert("RGB"))
    side = solution.maze.rows
    pitch, margin = _geometry(solution.maze, len(image))
    grid = slice(margin, margin + side * pitch)
    cells = image[grid, grid].reshape(side, pitch, side, pitch, 3).swapaxes(1, 2)
    dark = cells[:, :, pitch // 2, pitch // 2].max(axis=-1) < 110
    red, green, blue = np.moveaxis(cells[tuple(solution.path[1:-1].T)].astype(int), -1, 0)
    shown = (green > np.maximum(red, blue) + 30).any(axis=(1, 2))
    return bool(np.array_equal(dark, solution.maze.grid) and shown.mean() > 0.9)  # markers cover the rest
