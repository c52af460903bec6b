"""Shortest routes, against pyastar2d (C++)."""

from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean

import numpy as np
import pyastar2d

import maze
from benchmarks.samples import KINDS, fresh_mazes
from benchmarks.timing import Result, raced, timed


def results() -> Iterator[Result]:
    ratios = []
    for kind in KINDS:
        for side in (99, 499, 1999):
            result = _race(kind, side)
            ratios.append(result.ratio)
            yield result
    yield Result("astar, geometric mean", "pyastar2d", geometric_mean(ratios), 6)


def _race(kind: str, side: int) -> Result:
    mazes = fresh_mazes(kind, side)
    weights = [np.where(m.grid, np.inf, 1).astype(np.float32) for m in mazes]
    ours, solutions = timed(partial(maze.solve, solver="astar"), mazes)
    theirs, paths = timed(partial(pyastar2d.astar_path, start=(0, 0), goal=(side - 1, side - 1)), weights)
    agree = [len(solution.path) for solution in solutions] == [len(path) for path in paths]
    return raced(f"astar, {kind} {side}", "pyastar2d", 2, ours, theirs, agree)
