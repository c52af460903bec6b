"""The pictures that `render_png` draws. Their size gives their layout, so they read back exactly."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import product

import numpy as np

from maze.errors import MazeError
from maze.grid import MAX_SIDE, Cell, Mask, Maze
from maze.read.picture.colours import look_up
from maze.read.picture.decode import CODES, Pixels, code_of
from maze.read.picture.shape import extents
from maze.render import palette
from maze.render.geometry import PITCHES, Layout, layout_for
from maze.render.lattice import restore_doubled, ringed
from maze.render.picture import draw
from maze.solve import solve

_INKS = [code_of(colour) for colour in palette.PALETTE if colour != palette.FOG]
_FOREIGN = np.isin(np.arange(CODES), _INKS, invert=True).astype(np.uint8)
_WALL, _BLOCKING = code_of(palette.WALL), code_of(palette.BLOCKING)


def own_maze(pixels: Pixels) -> Maze | None:
    """The maze whose picture this is, if drawing it again gives the same walls."""
    if pixels[0, 0] != code_of(palette.PAPER) or look_up(_FOREIGN, pixels).any():
        return None
    for layout in _layouts(*pixels.shape):
        # Where the ends share a small cell, the entrance hides the exit.
        start = _marker(pixels, layout, palette.ENTRANCE)
        end = _marker(pixels, layout, palette.EXIT) or start
        if start is None:
            continue
        crosses = _crosses(pixels, layout)
        try:
            maze = Maze(_walls(pixels, layout, crosses), start, end)
        except MazeError:
            continue
        if _is_drawn_in(pixels, maze) and _bar_the_way(crosses, maze):
            return maze
    return None


def _layouts(height: int, width: int) -> Iterator[Layout]:
    for (_, pitch), corridors in product(PITCHES, (False, True)):
        side = _side_for(max(height, width), pitch, corridors)
        rows, columns = (side - (max(height, width) - length) // pitch for length in (height, width))
        if min(rows, columns) > 0 and side <= MAX_SIDE:
            layout = layout_for(rows, columns, corridors)
            if (layout.height, layout.width, layout.style.pitch) == (height, width, pitch):
                yield layout


def _side_for(length: int, pitch: int, corridors: bool) -> int:
    """The fewest cells that fill so many pixels."""
    sides = range(MAX_SIDE + 1)
    return bisect_left(sides, length, 1, key=lambda side: layout_for(side, side, corridors, pitch).width)


def _marker(pixels: Pixels, layout: Layout, colour: palette.Colour) -> Cell | None:
    painted = pixels == code_of(colour)
    if not painted.any():
        return None
    spans = extents(painted)
    row, column = (((span.start + span.stop) // 2 - layout.border) // layout.style.pitch for span in spans)
    return row, column


def _in_each_cell(pixels: Pixels, layout: Layout, above_centre: int = 0) -> Pixels:
    (y, x), pitch = layout.centre((0, 0)), layout.style.pitch
    return pixels[y - above_centre :: pitch, x::pitch][: layout.rows, : layout.columns]


def _crosses(pixels: Pixels, layout: Layout) -> Mask:
    """A wall that bars the way lies under a disc, with a cross cut out of its middle."""
    heights = range(layout.style.pitch // 3 + 1)
    return np.asarray(np.any([_in_each_cell(pixels, layout, y) == _BLOCKING for y in heights], axis=0))


def _walls(pixels: Pixels, layout: Layout, crosses: Mask) -> Mask:
    walls: Mask = crosses | (_in_each_cell(pixels, layout) == _WALL)
    if not layout.style.corridors:
        return walls
    if not (pixels == code_of(palette.FRAME)).any():
        return restore_doubled(walls)
    return restore_doubled(ringed(walls, True))[1:-1, 1:-1]


def _bar_the_way(crosses: Mask, maze: Maze) -> bool:
    """In the picture of a checked route, a cross marks a bad step, which may be onto open floor."""
    if not crosses.any():
        return True
    solution = solve(maze)
    return not solution.found and sorted(solution.blocking_walls.tolist()) == np.argwhere(crosses).tolist()


def _is_drawn_in(pixels: Pixels, maze: Maze) -> bool:
    again = draw(maze).pixels
    if again.shape != pixels.shape:
        return False
    # Crosses may cover some wall, so the picture can have less of it, but never more.
    return not (again[pixels == _WALL] != palette.INDEX[palette.WALL]).any()
