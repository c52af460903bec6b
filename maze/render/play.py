"""Pictures of play: one player's board, and where everyone walked."""

import numpy as np
from numpy.typing import NDArray

from maze.errors import MazeError
from maze.grid import Cells, Grid, Mask, Maze
from maze.render import palette, shapes
from maze.render.canvas import Canvas
from maze.render.geometry import layout_for
from maze.render.lattice import is_corridor_maze
from maze.render.page import mounted, write
from maze.render.palette import INDEX, Colour
from maze.render.picture import route_of
from maze.render.png import encode_png
from maze.solve import Solution

_LEGEND_WIDTH = 600


def render_board(
    maze: Maze,
    trail: Cells,
    *,
    walked: Mask | None = None,
    seen: Mask | None = None,
    corridors: bool | None = None,
) -> bytes:
    """A game in play, with the player on the last cell of `trail`.

    With `seen`, nothing in the picture depends on the other cells. Even the style would, so it must
    then be given as `corridors`, or the cell style is used.
    """
    walls = maze.grid.view(np.bool_)
    floor = np.zeros(walls.shape, np.uint8)
    if seen is not None:
        walls = walls & seen
        floor[seen & ~walls] = INDEX[palette.WHITE]
    elif corridors is None:
        corridors = is_corridor_maze(maze)
    if walked is not None:
        floor[walked] = INDEX[palette.WALKED]

    layout = layout_for(maze.rows, maze.columns, bool(corridors), numbered=False)
    canvas = Canvas(walls, layout, trail, palette.PLAYER)
    player = (int(trail[-1, 0]), int(trail[-1, 1])) if len(trail) else maze.start
    canvas.halo(player, shapes.disc, palette.PLAYER_HALO)
    canvas.mark_ends(maze.start, maze.end)
    scale = 1.14 if corridors else 1.24
    canvas.mark(player, shapes.disc, palette.PLAYER, scale)
    canvas.emblem(player, shapes.face, scale)
    canvas.shade(floor, palette.PAPER if seen is None else palette.FOG)
    return encode_png(canvas.pixels)


def render_heat(maze: Maze, visits: NDArray[np.integer], solution: Solution | None = None) -> bytes:
    """The maze, shaded by how many players walked each cell."""
    if visits.shape != maze.grid.shape:
        raise MazeError(f"The visits must be a {maze.rows}×{maze.columns} grid, like the maze.")
    bands = _bands(max(1, int(visits.max())))
    floor = np.zeros(visits.shape, np.uint8)
    for fewest, _, colour in bands:
        floor[visits >= fewest] = INDEX[colour]

    layout = layout_for(maze.rows, maze.columns, is_corridor_maze(maze), numbered=False)
    canvas = Canvas(maze.grid.view(np.bool_), layout, route_of(maze, solution))
    # A white edge parts the red exit from the hottest floor.
    canvas.mark(maze.end, shapes.badge, palette.WHITE, 1.14)
    canvas.mark_ends(maze.start, maze.end)
    canvas.shade(floor)
    return encode_png(_with_legend(canvas.pixels, bands))


def _bands(most: int) -> list[tuple[int, int, Colour]]:
    """Even ranges of visits from 1 to `most`, each as its first, its last and its colour."""
    count = min(most, len(palette.HEAT))
    shades = np.linspace(len(palette.HEAT) - 1, 0, count).round().astype(int)[::-1]
    return [
        (most * band // count + 1, most * (band + 1) // count, palette.HEAT[shade])
        for band, shade in enumerate(shades)
    ]


def _with_legend(pixels: Grid, bands: list[tuple[int, int, Colour]]) -> Grid:
    width = max(_LEGEND_WIDTH, pixels.shape[1])
    size, swatch = width // 30, width // 7
    page = mounted(pixels, width, below=5 * size)
    top, left = len(pixels), (width - swatch * len(bands)) // 2
    write(page, "Players who walked here", size, top, width // 2, bold=True)
    top += size * 3 // 2
    for fewest, most, colour in bands:
        page[top : top + size, left + 2 : left + swatch - 2] = INDEX[colour]
        label = str(most) if fewest == most else f"{fewest}-{most}"
        write(
            page,
            label,
            min(size, swatch * 5 // (3 * len(label) + 1)),
            top + size * 4 // 3,
            left + swatch // 2,
        )
        left += swatch
    return page
