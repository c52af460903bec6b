"""Reading a large CSV, against numpy.loadtxt."""

import io
from collections.abc import Iterator

import numpy as np

import maze
from benchmarks.samples import fresh_mazes
from benchmarks.timing import Result, raced, timed


def results() -> Iterator[Result]:
    files = [_csv(m) for m in fresh_mazes("looped", 1999)]
    ours, mazes = timed(maze.parse, files)
    theirs, grids = timed(
        lambda file: np.loadtxt(file, np.uint8, delimiter=","), list(map(io.BytesIO, files))
    )
    agree = all(map(np.array_equal, [m.grid for m in mazes], grids))
    yield raced("read CSV 1999", "numpy.loadtxt", 2, ours, theirs, agree)


def _csv(m: maze.Maze) -> bytes:
    characters = np.full((m.rows, 2 * m.columns), ord(","), np.uint8)
    characters[:, ::2] = m.grid + ord("0")
    characters[:, -1] = ord("\n")
    return characters.tobytes()
