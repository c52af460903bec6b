"""Generators, against labmaze (C++) and mazelib, whose outer ring of walls is not counted in the size."""

from collections.abc import Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import labmaze
import numpy as np
from mazelib.generate import (
    BacktrackingGenerator,
    Division,
    Ellers,
    HuntAndKill,
    Kruskal,
    Prims,
    Sidewinder,
    Wilsons,
)

import maze
from benchmarks.samples import fresh_seeds
from benchmarks.timing import Result, raced, timed
from maze.grid import Grid

_MAZELIB = {
    "backtracker": BacktrackingGenerator.BacktrackingGenerator,
    "kruskal": Kruskal.Kruskal,
    "prim": Prims.Prims,
    "wilson": Wilsons.Wilsons,
    "hunt-and-kill": HuntAndKill.HuntAndKill,
    "eller": Ellers.Ellers,
    "sidewinder": Sidewinder.Sidewinder,
    "division": Division.Division,
}


def results() -> Iterator[Result]:
    for side in (99, 499):
        theirs, layers = timed(partial(_labmaze, side), fresh_seeds(side))
        yield _race(
            "backtracker", side, "labmaze", 25, theirs, [np.asarray(layer) == "*" for layer in layers]
        )
    for algorithm, generator in _MAZELIB.items():
        # Its Eller's numbers the groups in int8, which overflows at this size.
        with patch.object(Ellers, "np", SimpleNamespace(empty=np.empty, int8=np.int16)):
            theirs, grids = timed(generator.generate, [generator(50, 50) for _ in range(5)])
        yield _race(algorithm, 99, "mazelib", 100, theirs, grids)


def _labmaze(side: int, seed: int) -> Any:
    """With no tries at placing a room and no extra doors, it is a backtracker."""
    return labmaze.RandomMaze(
        side + 2, side + 2, retry_count=0, extra_connection_probability=0, simplify=False, random_seed=seed
    ).entity_layer


def _race(algorithm: str, side: int, peer: str, target: float, theirs: float, ringed: list[Grid]) -> Result:
    ours, mazes = timed(partial(maze.generate, side, side, algorithm), fresh_seeds(side))
    mazes += [maze.Maze(grid[1:-1, 1:-1]) for grid in ringed]
    agree = all(m.grid.shape == (side, side) and _is_perfect(m) for m in mazes)
    return raced(f"{algorithm} {side}", peer, target, ours, theirs, agree)


def _is_perfect(m: maze.Maze) -> bool:
    """Whether the open cells are a tree: all joined, by one link fewer than there are cells."""
    floor = m.grid == 0
    links = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    return bool(maze.solve(m).reachable.sum() == floor.sum() == links + 1)
