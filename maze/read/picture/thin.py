"""Mazes of square rooms with lines, of any thickness, between them."""

import numpy as np

from maze.grid import Mask
from maze.read.picture.boxes import Box
from maze.read.picture.colours import Shades
from maze.read.picture.lattice import Ruling
from maze.read.picture.patches import (
    MAX_PATCHES,
    Cover,
    Fit,
    Spans,
    cores,
    cover,
    spans_between,
    whole_pixels,
    widths,
)
from maze.read.picture.shape import has_outer_wall, without_spare_walls

# As shares of the ink in a usual wall. Between the two, a side is in doubt and the picture is refused.
_OPEN_BELOW = 0.27
_WALL_ABOVE = 0.42


def fit_thin_walls(shades: Shades, box: Box, down: Ruling, across: Ruling) -> Fit | None:
    rows, columns = _lines_and_rooms(down), _lines_and_rooms(across)
    if min(len(rows), len(columns)) < 5 or len(rows) * len(columns) > MAX_PATCHES:
        return None
    room_rows, room_columns = cores(rows[1::2], 0.25), cores(columns[1::2], 0.25)
    line_rows, heights = _astride(rows[::2], down)
    line_columns, breadths = _astride(columns[::2], across)
    level = _walls_among(cover(shades, box, line_rows, room_columns) * heights[:, None])
    upright = _walls_among((cover(shades, box, room_rows, line_columns) * breadths).T)
    rooms = cover(shades, box, cores(rows[1::2], 0.15), cores(columns[1::2], 0.15))
    if level is None or upright is None or not _are_bare(rooms, down):
        return None

    walls = np.ones((len(rows), len(columns)), np.bool_)
    walls[::2, 1::2], walls[1::2, ::2], walls[1::2, 1::2] = level, upright.T, rooms > 0.85
    if not has_outer_wall(walls):
        return None
    kept_rows, kept_columns = without_spare_walls(walls)
    return Fit(walls[kept_rows, kept_columns], rows[kept_rows], columns[kept_columns], thin=True)


def _lines_and_rooms(ruling: Ruling) -> Spans:
    """Line, room, line and so on to a last line. The outer two reach the box, at any thickness."""
    rooms = np.column_stack([ruling.falls[:-1], ruling.rises[1:]])
    rooms = rooms[(rooms[:, 0] > 0.4) & (rooms[:, 1] < ruling.length - 0.4)]
    return spans_between(np.concatenate([[0], rooms.ravel(), [ruling.length]]))


def _astride(lines: Spans, ruling: Ruling) -> tuple[Spans, Cover]:
    """Strips that take in all of each line's blur, and their widths: blur keeps the sum of the ink."""
    blur = min(1.0, (ruling.period - ruling.ink_width) / 5)
    strips = lines + np.array([-blur, blur])
    return strips, widths(whole_pixels(strips, ruling.length).astype(np.float64)).astype(np.float32)


def _walls_among(ink: Cover) -> Mask | None:
    """Which sides are walls, given the ink on each, a row for each line. None if any is in doubt."""
    inner = ink[1:-1]
    usual = np.full((len(ink), 1), np.median(inner[inner >= 0.5 * inner.max()]))
    usual[[0, -1], 0] = np.percentile(ink[[0, -1]], 75, axis=1)  # the outer wall has its own thickness
    if usual.min() < 0.2:
        return None
    share = ink / usual
    walls = share > _WALL_ABOVE
    return None if (share[~walls] > _OPEN_BELOW).any() else walls


def _are_bare(rooms: Cover, ruling: Ruling) -> bool:
    """Whether no wall strays through the rooms. A few may hold a letter or a dot; any may be solid."""
    crossed = min(0.3, 0.6 * ruling.ink_width / (ruling.period - ruling.ink_width))
    marked = (rooms > crossed) & (rooms <= 0.85)
    return bool(marked.sum() <= min(3, rooms.size // 8))
