"""Generate, read, solve and draw mazes."""

from maze.errors import AmbiguousShapeError, AmbiguousWallsError, EndsError, MazeError, TooLargeError
from maze.grid import Maze
from maze.solve import SOLVERS, Solution, solve

__all__ = [
    "SOLVERS",
    "AmbiguousShapeError",
    "AmbiguousWallsError",
    "EndsError",
    "Maze",
    "MazeError",
    "Solution",
    "TooLargeError",
    "solve",
]
