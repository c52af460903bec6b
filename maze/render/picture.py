"""The picture of a maze: with its route, with why it has none, or with a route to be checked."""

import numpy as np

from maze.grid import Cell, Cells, Maze
from maze.render import palette, shapes
from maze.render.canvas import Canvas
from maze.render.geometry import layout_for
from maze.render.lattice import is_corridor_maze
from maze.render.palette import INDEX
from maze.render.png import encode_png
from maze.solve import Solution


def render_png(maze: Maze, solution: Solution | None = None) -> bytes:
    return encode_png(draw(maze, solution).pixels)


def draw(maze: Maze, solution: Solution | None = None, pitch: int | None = None) -> Canvas:
    layout = layout_for(maze.rows, maze.columns, is_corridor_maze(maze), pitch)
    canvas = Canvas(maze.grid.view(np.bool_), layout, solution.path if solution else None)
    canvas.mark_ends(maze.start, maze.end)
    canvas.number()
    return canvas
