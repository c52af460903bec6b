"""Compile every kernel, or load it from the cache, so that no member waits for that."""

import io
from functools import cache

import numpy as np
from PIL import Image

import maze
from bot.challenges.schedule import zone_names


@cache
def warm_up() -> None:
    zone_names()
    maze.generate(2, 5)  # a strip has a carver of its own
    for algorithm in maze.ALGORITHMS:
        sample = maze.generate(10, 12, algorithm, seed=0, loops=50)
    for solver in maze.SOLVERS:
        maze.solve(sample, solver)
    maze.rate(sample)
    maze.count_shortest_routes(sample)
    maze.render_animation(maze.Maze([[0, 0]]))
    for written in (maze.render_png(sample), maze.render_grid(sample), _foreign_picture()):
        maze.parse(written)


def _foreign_picture() -> bytes:
    """Black blocks on a transparent ground, which take another way through the reader than our own."""
    walls = np.pad(maze.generate(9, 9, seed=0).grid, 1, constant_values=1).repeat(6, 0).repeat(6, 1)
    file = io.BytesIO()
    Image.fromarray(np.dstack([0 * walls] * 3 + [255 * walls])).save(file, "PNG")
    return file.getvalue()
