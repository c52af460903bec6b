"""Mazes that are worth playing."""

from functools import partial

import numpy as np

from maze.difficulty import distance_from_level, rate
from maze.generate.recipes import recipe
from maze.grid import WALL, Maze
from maze.solve import solve

ROUTE_FORKS = 12
ROUTE_LENGTHS = 3

_CELLS_A_FORK = 18  # grids under 15×15 seldom reach ROUTE_FORKS, so less is asked of them
_PROBES = 8


def game_maze(rows: int, columns: int, *, seed: int, difficulty: str | None = None, loops: int = 0) -> Maze:
    """A Kruskal maze with 12 forks on its route and, given loops, routes of several lengths.

    A size too small for that gets the nearest that the seed gives.
    """
    plan = recipe(rows, columns, "kruskal", seed, loops=loops, difficulty=difficulty)
    return plan.best_draw(partial(_flaws, difficulty=difficulty, looped=loops > 0))


def _flaws(maze: Maze, difficulty: str | None, looped: bool) -> tuple[int, ...]:
    """The gravest first."""
    rating = rate(maze)
    lengths_short = max(0, ROUTE_LENGTHS - len(_route_lengths(maze))) if looped else 0
    forks_short = max(0, min(ROUTE_FORKS, maze.grid.size // _CELLS_A_FORK) - rating.route_forks)
    off_level = distance_from_level(maze, rating.misled, difficulty) if difficulty else 0
    return lengths_short, forks_short > 0, off_level > 0, forks_short, off_level


def _route_lengths(maze: Maze) -> set[int]:
    """The lengths of the shortest route, and of detours found by blocking it here and there."""
    route = solve(maze, "astar").path
    lengths = {len(route) - 1}
    for row, column in route[1 : -1 : max(1, len(route) // _PROBES)]:
        grid = np.array(maze.grid)
        grid[row, column] = WALL
        blocked = Maze(grid)
        lengths.update(filter(None, (solve(blocked, solver).length for solver in ("astar", "recursive"))))
        if len(lengths) >= ROUTE_LENGTHS:
            break
    return lengths
