"""The picture of a maze: with its route, with why it has none, or with a route to be checked."""

import math

import numpy as np

from maze.errors import MazeError
from maze.grid import Cell, Cells, Grid, Maze
from maze.render import palette, shapes
from maze.render.canvas import Canvas
from maze.render.geometry import Layout, layout_for
from maze.render.lattice import is_corridor_maze
from maze.render.page import stamp
from maze.render.palette import INDEX
from maze.render.png import encode_png
from maze.solve import Solution

_MOST_LARGE_HALOS = 12
_POINTERS = 7
_DENSE_PITCH = 4
_GLOWING_SIDE = 240  # from here up, the route alone is under a pixel wide in a phone's preview


def render_png(maze: Maze, solution: Solution | None = None) -> bytes:
    """The maze, with the solution's route, or else what can be reached and the walls in the way."""
    canvas = draw(maze, solution)
    return encode_png(canvas.pixels, dense=canvas.style.pitch <= _DENSE_PITCH)


def render_check(maze: Maze, path: Cells, bad_cell: Cell | None) -> bytes:
    """A route as far as it is valid, and a cross where its first bad step leads."""
    layout = layout_for(maze.rows, maze.columns, is_corridor_maze(maze))
    # A step off the grid is marked in the margin.
    layout = layout._replace(border=max(layout.border, layout.style.pitch * 3 // 2))
    canvas = Canvas(maze.grid.view(np.bool_), layout, path)
    if bad_cell is not None:
        bad_cell = min(max(bad_cell[0], -1), maze.rows), min(max(bad_cell[1], -1), maze.columns)
    if len(path):
        last = int(path[-1, 0]), int(path[-1, 1])
        if bad_cell is not None:
            _join_with_dots(canvas, last, bad_cell)
        canvas.mark(last, shapes.disc, palette.ROUTE, 0.55)
    canvas.mark_ends(maze.start, maze.end)
    if bad_cell is not None:
        canvas.halo(bad_cell, shapes.diamond, palette.BLOCKING_HALO)
        _cross_out(canvas, bad_cell)
    canvas.number()
    return encode_png(canvas.pixels)


def draw(maze: Maze, solution: Solution | None = None, pitch: int | None = None) -> Canvas:
    layout = layout_for(maze.rows, maze.columns, is_corridor_maze(maze), pitch)
    canvas = Canvas(maze.grid.view(np.bool_), layout, route_of(maze, solution))
    canvas.mark_ends(maze.start, maze.end)
    if solution is not None and not solution.found:
        _show_blockage(canvas, solution)
    elif solution is not None and not layout.style.smooth:
        _highlight(canvas, solution.path)
    canvas.number()
    return canvas


def route_of(maze: Maze, solution: Solution | None) -> Cells | None:
    if solution is None:
        return None
    if solution.maze is not maze and solution.maze != maze:
        raise MazeError("That solution belongs to another maze.")
    return solution.path


def _show_blockage(canvas: Canvas, solution: Solution) -> None:
    walls = solution.blocking_walls.tolist()
    scale = 1 if len(walls) <= _MOST_LARGE_HALOS else 0.5
    for row, column in walls:
        canvas.halo((row, column), shapes.diamond, palette.BLOCKING_HALO, scale)
        _cross_out(canvas, (row, column))
    canvas.shade(solution.reachable * np.uint8(INDEX[palette.REACHABLE]))


def _cross_out(canvas: Canvas, cell: Cell) -> None:
    # Small enough to leave the wall showing, and to keep clear of an end in the next cell.
    scale = (0.7 if canvas.style.corridors else 0.84) if canvas.style.smooth else 1
    canvas.mark(cell, shapes.disc, palette.BLOCKING, scale)
    canvas.emblem(cell, shapes.cross, scale)


def _join_with_dots(canvas: Canvas, source: Cell, target: Cell) -> None:
    size = max(2, canvas.style.route_width * 3 // 4)
    ends = canvas.layout.centre(source), canvas.layout.centre(target)
    for y, x in np.linspace(*ends, 1 + round(math.dist(*ends) / size / 1.6), dtype=int).tolist():
        stamp(canvas.pixels, shapes.drawn(shapes.disc, size), y, x, palette.BLOCKING)


def _highlight(canvas: Canvas, path: Cells) -> None:
    """Where cells are too small for arrowheads, lay large ones and a glow beneath the walls."""
    layout = canvas.layout
    side = max(layout.rows, layout.columns)
    reach = side // 20
    pointers = min(_POINTERS, len(path) // (4 * reach + 1))
    for step in np.linspace(0, len(path), pointers + 2, dtype=int)[1:-1]:
        down, right = path[step + reach] - path[step - reach]
        turn = round(math.atan2(down, right) / math.tau * len(shapes.POINTERS))
        canvas.halo((path[step, 0], path[step, 1]), shapes.POINTERS[turn], palette.ROUTE_GLOW)
    if side >= _GLOWING_SIDE:
        canvas.shade(_glow(layout, path, side // _GLOWING_SIDE))


def _glow(layout: Layout, path: Cells, reach: int) -> Grid:
    """The cells within `reach` of the route."""
    glow = np.zeros((layout.rows, layout.columns), np.uint8)
    glow[path[:, 0], path[:, 1]] = INDEX[palette.ROUTE_GLOW]
    for lines in (glow, glow.T) * reach:
        lines[1:] |= lines[:-1]
        lines[:-1] |= lines[1:]
    return glow
