"""Solving, and the table of solvers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from maze.errors import MazeError
from maze.grid import Cells, Grid, Mask, Maze
from maze.route import moves_along
from maze.solve.board import REACHED, Indices, index_of, inner, new_board, trace_back
from maze.solve.breach import fewest_walls
from maze.solve.searches import a_star, breadth_first, depth_first


class Solver(NamedTuple):
    search: Callable[[Grid, int, int, int, Indices], int]
    title: str
    summary: str
    shortest: bool


SOLVERS = {
    "recursive": Solver(depth_first, "Recursive", "tries up, down, left, right, and backs out", False),
    "bfs": Solver(breadth_first, "Breadth-first", "spreads evenly; a shortest route", True),
    "astar": Solver(a_star, "A*", "leans toward the exit; a shortest route", True),
}
DEFAULT_SOLVER = "recursive"


class Search(NamedTuple):
    """A finished search, in the indices of `maze.solve.board`."""

    board: Grid
    width: int
    start: int
    order: Indices

    def route_to(self, index: int) -> Cells:
        """The route by which the search came to a cell in `order`."""
        return trace_back(self.board, self.width, self.start, index)


@dataclass(frozen=True, eq=False)
class Solution:
    """What a solver found. With no route, `path` and `moves` are empty."""

    maze: Maze
    solver: str
    path: Cells = field(repr=False)
    visited: int

    @property
    def found(self) -> bool:
        return len(self.path) > 0

    @property
    def length(self) -> int | None:
        """In moves; None with no route."""
        return len(self.path) - 1 if self.found else None

    @cached_property
    def moves(self) -> str:
        return moves_along(self.path)

    @cached_property
    def reachable(self) -> Mask:
        """The cells that can be reached from the entrance."""
        flood = _run(self.maze, breadth_first, stop_at_exit=False)
        return inner(flood.board, flood.width) >= REACHED

    @cached_property
    def blocking_walls(self) -> Cells:
        """The fewest walls whose removal would open a route."""
        return fewest_walls(self.maze.grid, self.maze.start, self.maze.end)


def search(maze: Maze, solver: str = DEFAULT_SOLVER) -> Search:
    if solver not in SOLVERS:
        raise MazeError(f"There is no such solver. Choose from {', '.join(SOLVERS)}.")
    return _run(maze, SOLVERS[solver].search)


def solve(maze: Maze, solver: str = DEFAULT_SOLVER) -> Solution:
    run = search(maze, solver)
    end = index_of(maze.end, run.width)
    path = run.route_to(end) if run.order[-1] == end else np.empty((0, 2), np.int32)
    path.flags.writeable = False
    return Solution(maze, solver, path, len(run.order))


def _run(
    maze: Maze, explore: Callable[[Grid, int, int, int, Indices], int], stop_at_exit: bool = True
) -> Search:
    width = maze.columns + 2
    board = new_board(maze.grid)
    start = index_of(maze.start, width)
    order = np.empty(maze.grid.size, np.int32)
    visited = explore(board, width, start, index_of(maze.end, width) if stop_at_exit else -1, order)
    return Search(board, width, start, order[:visited])
