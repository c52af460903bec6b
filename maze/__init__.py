"""Generate, read, solve and draw mazes."""

from maze.check import RouteCheck, check_route
from maze.difficulty import LEVELS, Rating, rate
from maze.errors import AmbiguousShapeError, AmbiguousWallsError, EndsError, MazeError, TooLargeError
from maze.generate import ALGORITHMS, Recipe, generate, recipe
from maze.grid import Maze
from maze.read import Reading, interpret, parse
from maze.render.animation import render_animation
from maze.render.compare import render_comparison
from maze.render.pdf import render_pdf
from maze.render.picture import render_png
from maze.render.text import render_grid, render_text
from maze.solve import SOLVERS, Solution, solve
from maze.solve.count import RouteCount, count_shortest_routes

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
    "Reading",
    "Recipe",
    "RouteCheck",
    "RouteCount",
    "Solution",
    "TooLargeError",
    "check_route",
    "count_shortest_routes",
    "generate",
    "interpret",
    "parse",
    "rate",
    "recipe",
    "render_animation",
    "render_comparison",
    "render_grid",
    "render_pdf",
    "render_png",
    "render_text",
    "solve",
]
