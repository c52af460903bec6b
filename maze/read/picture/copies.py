"""Our own pictures after a screenshot, a resize or a JPEG. The markers and the frame give the layout."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from maze.errors import MazeError
from maze.grid import Cell, Grid, Mask, Maze
from maze.read.picture.boxes import Box, likely_boxes
from maze.read.picture.colours import INK, Shades, distance, look_up, shade
from maze.read.picture.decode import CODES, Pixels, colours_of
from maze.read.picture.lattice import Places
from maze.read.picture.patches import cover
from maze.read.picture.shape import extent
from maze.render import palette
from maze.render.geometry import Style, pitch_for
from maze.render.lattice import is_corridor_maze, restore_doubled
from maze.render.picture import draw

_WALL, _ENTRANCE, _EXIT, _HIDING = 1, 2, 3, 4
_MIN_PITCH = 5  # pixels
_MAX_SIDE = 200
_MAX_STRAY_INK = 0.02


class _Marker(NamedTuple):
    y: float
    x: float
    size: float


def copied_maze(pixels: Pixels) -> Maze | None:
    """None if the picture isn't ours. If it is but can't be read for sure, a refusal."""
    kinds = look_up(_kind_of_code(), pixels)
    if (kinds == _WALL).mean() < 0.004 or not (kinds == _ENTRANCE).any() or not (kinds == _EXIT).any():
        return None
    if (kinds == _HIDING).sum() > (kinds == _EXIT).sum() / 8:
        raise MazeError("Crosses hide some walls in that copy of my picture. Send the original, or the grid.")
    shades = shade(pixels, np.array(palette.PAPER, np.float64), np.array(palette.WALL, np.float64))
    for box in likely_boxes(shades):
        area = kinds[box.top : box.bottom, box.left : box.right]
        entrance, exit_ = _marker(area == _ENTRANCE), _marker(area == _EXIT)
        if entrance and exit_:
            for maze in _candidates(shades, box, entrance, exit_):
                if _is_drawn_in(shades, box, maze):
                    return maze
    return None


def _kind_of_code() -> Grid:
    colours, kinds = colours_of(np.arange(CODES)), np.zeros(CODES, np.uint8)
    for kind, colour, reach in (
        (_WALL, palette.WALL, 16),
        (_WALL, palette.FRAME, 16),
        (_ENTRANCE, palette.ENTRANCE, 45),
        (_EXIT, palette.EXIT, 45),
        (_HIDING, palette.BLOCKING, 45),
    ):
        kinds[distance(colours, np.array(colour, np.float64)) < reach] = kind
    return kinds


def _marker(painted: Mask) -> _Marker | None:
    if not painted.any():
        return None
    down, across = extent(painted.sum(axis=1) > 0), extent(painted.sum(axis=0) > 0)
    size = max(down.stop - down.start, across.stop - across.start)
    return _Marker((down.start + down.stop) / 2, (across.start + across.stop) / 2, size)


def _candidates(shades: Shades, box: Box, entrance: _Marker, exit_: _Marker) -> Iterator[Maze]:
    """A maze for each layout that fills the box and has the markers in the middle of cells."""
    lengths = box.bottom - box.top, box.right - box.left
    for side, corridors in product(range(2, _MAX_SIDE + 1), (False, True)):
        style = Style(pitch_for(side, side), corridors)
        # From the outside of the frame to the grid, in cells.
        inset = style.frame_width / style.pitch
        inset = (1 + inset) / 2 if corridors else inset
        pitch = max(lengths) / (side + 2 * inset)
        marker_size = pitch * style.marker_size / style.pitch
        counts = [round(length / pitch - 2 * inset) for length in lengths]
        misfit = max(abs(length - (n + 2 * inset) * pitch) for length, n in zip(lengths, counts, strict=True))
        if pitch < _MIN_PITCH or min(counts) < 1 or misfit > 2 + pitch / 8:
            continue
        if abs(0.94 * marker_size - exit_.size) > 2.5 + marker_size / 8:
            continue
        # The middles of the cells, and of the ring round them.
        ys, xs = (
            (np.arange(-1, n + 1) + inset + 0.5) * length / (n + 2 * inset)
            for length, n in zip(lengths, counts, strict=True)
        )
        start, end = (_cell_under(marker, ys, xs, pitch) for marker in (entrance, exit_))
        ink = cover(shades, box, *(middles[:, None] + [-0.5, 0.5] for middles in (ys, xs)))
        walls = ink > 0.5
        if start is None or end is None or (abs(ink[1:-1, 1:-1] - 0.45) < 0.15).any():
            continue
        outline = restore_doubled(walls) if corridors else walls
        # A gap shows that the ring is the maze's own outer wall.
        own_ring = corridors and not (walls[[0, -1]].all() and walls[:, [0, -1]].all())
        try:
            maze = (
                Maze(outline, start, end)
                if own_ring
                else Maze(outline[1:-1, 1:-1], np.subtract(start, 1).tolist(), np.subtract(end, 1).tolist())
            )
        except MazeError:
            continue
        if is_corridor_maze(maze) == corridors:
            yield maze


def _cell_under(marker: _Marker, ys: Places, xs: Places, pitch: float) -> Cell | None:
    row, column = int(abs(ys - marker.y).argmin()), int(abs(xs - marker.x).argmin())
    centred = max(abs(ys[row] - marker.y), abs(xs[column] - marker.x)) < 1 + pitch / 8
    return (row, column) if centred else None


def _is_drawn_in(shades: Shades, box: Box, maze: Maze) -> bool:
    """Whether drawing the maze again puts walls where the picture has them, and nowhere else."""
    again = np.isin(draw(maze).pixels, [palette.INDEX[palette.WALL], palette.INDEX[palette.FRAME]])
    again = again[extent(again.sum(axis=1) > 0), extent(again.sum(axis=0) > 0)]
    seen = Image.fromarray(shades[box.top : box.bottom, box.left : box.right])
    size = min(seen.size, again.shape[::-1])
    expected = np.asarray(Image.fromarray(again * np.uint8(255)).resize(size, Image.Resampling.BOX))
    found = np.asarray(seen.resize(size, Image.Resampling.BOX))
    stray = _beyond_a_pixel(found > 2 * INK, expected > 0) + _beyond_a_pixel(
        expected > 2 * INK, found > INK // 2
    )
    return bool(stray < _MAX_STRAY_INK * (expected > INK).sum())


def _beyond_a_pixel(ink: Mask, other: Mask) -> int:
    """How much ink has none of the other in or beside it."""
    for lines in other, other.T:
        lines[1:] |= lines[:-1]
        lines[:-1] |= lines[1:]
    return int((ink & ~other).sum())
