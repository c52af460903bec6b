"""Generate, read, solve and draw mazes."""

from maze.difficulty import LEVELS, Rating, rate
from maze.errors import AmbiguousShapeError, AmbiguousWallsError, EndsError, MazeError, TooLargeError
from maze.generate import ALGORITHMS, Recipe, generate, recipe
from maze.grid import Maze
from maze.solve import SOLVERS, Solution, solve

__all__ = [
    "ALGORITHMS",
    "LEVELS",
    "SOLVERS",
    "AmbiguousShapeError",
    "AmbiguousWallsError",
    "EndsError",
    "Maze",
    "MazeError",
    "Rating",
    "Recipe",
    "Solution",
    "TooLargeError",
    "generate",
    "rate",
    "recipe",
    "solve",
]
