"""Mazes of square rooms with lines, of any thickness, between them."""

import numpy as np

from maze.grid import Mask
from maze.read.picture.boxes import Box
from maze.read.picture.colours import INK, Shades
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
from maze.read.picture.shape import has_outer_wall, has_rooms, without_spare_walls

# As shares of the ink in a usual wall. Between the two, a side is in doubt and the picture is refused.
_OPEN_BELOW = 0.27
_WALL_ABOVE = 0.42
_FAINT = 0.15


def fit_thin_walls(shades: Shades, box: Box, down: Ruling, across: Ruling) -> Fit | None:
    rows, columns = _lines_and_rooms(down), _lines_and_rooms(across)
    if min(len(rows), len(columns)) < 5 or len(rows) * len(columns) > MAX_PATCHES:
        return None
    # Walls much thicker than the rooms are the rooms of a maze in the other colour.
    if down.ink_width > 0.7 * down.period or not _meets_the_box(shades, box):
        return None
    if not _is_one_outer_wall(shades, box, rows, columns):
        return None
    line_rows, heights = _astride(rows[::2], down)
    line_columns, breadths = _astride(columns[::2], across)
    level = _walls_among(
        [cover(shades, box, line_rows, part) * heights[:, None] for part in _stretches(columns[1::2])]
    )
    upright = _walls_among(
        [(cover(shades, box, part, line_columns) * breadths).T for part in _stretches(rows[1::2])]
    )
    rooms = cover(shades, box, cores(rows[1::2], 0.15), cores(columns[1::2], 0.15))
    if level is None or upright is None or not _are_bare(rooms, down):
        return None

    walls = np.ones((len(rows), len(columns)), np.bool_)
    walls[::2, 1::2], walls[1::2, ::2], walls[1::2, 1::2] = level, upright.T, rooms > 0.85
    if not has_outer_wall(walls):
        return None
    kept_rows, kept_columns = without_spare_walls(walls)
    fit = Fit(walls[kept_rows, kept_columns], rows[kept_rows], columns[kept_columns], thin=True)
    # Solid rooms round the edge were a dark page. One inside is a blot that hides its own sides.
    return fit if _posts_hold_walls(fit.walls) and has_rooms(fit.walls) else None


def _meets_the_box(shades: Shades, box: Box) -> bool:
    """Whether the outer wall is at the edge of the box, with no arrow or label to be taken for it."""
    area = shades[box.top : box.bottom, box.left : box.right]
    return all(
        (side[:2].max(axis=0) >= INK).mean() > 0.5 for side in (area, area[::-1], area.T, area.T[::-1])
    )


def _is_one_outer_wall(shades: Shades, box: Box, rows: Spans, columns: Spans) -> bool:
    """Whether a thick outer wall is solid, rather than a frame, a gap and then the wall."""
    level, upright = (
        cover(shades, box, rows[[0, -1]], columns[1::2]),
        cover(shades, box, rows[1::2], columns[[0, -1]]),
    )
    ink = np.median(level, axis=1), np.median(upright, axis=0)
    thickness = widths(rows[[0, -1]]), widths(columns[[0, -1]])
    return bool(((1 - np.array(ink)) * thickness < 2 + 0.1 * np.array(thickness)).all())


def _posts_hold_walls(walls: Mask) -> bool:
    """Too fine a lattice, or one that runs on over the page, has many crossings that no wall touches."""
    if min(walls.shape) < 5 or not (walls.shape[0] % 2 and walls.shape[1] % 2):
        return False
    level, upright = walls[2:-1:2, 1::2], walls[1::2, 2:-1:2]
    held = level[:, :-1] | level[:, 1:] | upright[:-1] | upright[1:]
    return bool(held.mean() > 0.7 and min(held.mean(axis=0).min(), held.mean(axis=1).min()) > 0.2)


def _stretches(rooms: Spans) -> list[Spans]:
    """Both ends of each side, then its middle."""
    first, last = cores(rooms, 0.1).T
    part = (last - first) / 6
    return [np.column_stack([start, start + part]) for start in (first, last - part, first + 2.5 * part)]


def _lines_and_rooms(ruling: Ruling) -> Spans:
    """Line, room, line and so on to a last line. The outer two reach the box, at any thickness."""
    rooms = np.column_stack([ruling.falls[:-1], ruling.rises[1:]])
    rooms = rooms[(rooms[:, 0] > 0.4) & (rooms[:, 1] < ruling.length - 0.4)]
    return spans_between(np.concatenate([[0], rooms.ravel(), [ruling.length]]))


def _astride(lines: Spans, ruling: Ruling) -> tuple[Spans, Cover]:
    """Strips that take in all of each line's blur, and their widths: blur keeps the sum of the ink."""
    blur = min(1.0, (ruling.period - ruling.ink_width) / 5)
    strips = lines + np.array([-blur, blur])
    # A dark page may lie beyond a gap in the outer wall.
    strips[0, 0] = max(strips[0, 0], lines[0, 1] - ruling.ink_width)
    strips[-1, 1] = min(strips[-1, 1], lines[-1, 0] + ruling.ink_width)
    return strips, widths(whole_pixels(strips, ruling.length).astype(np.float64)).astype(np.float32)


def _walls_among(stretches: list[Cover]) -> Mask | None:
    """Which sides are walls, given the ink on each, a row for each line. None if any is in doubt."""
    ink = np.min(stretches, axis=0)
    inner = ink[1:-1]
    usual = np.full((len(ink), 1), np.median(inner[inner >= 0.5 * inner.max()]))
    usual[[0, -1], 0] = np.percentile(ink[[0, -1]], 75, axis=1)  # the outer wall has its own thickness
    if usual.min() < 0.2:
        return None
    walls: Mask = ink / usual > _WALL_ABOVE
    # An arrow may pass through the middle of an opening.
    clear = (stretches[0] + stretches[1]) / 2 / usual <= _OPEN_BELOW
    # Ruled paper shows in every opening alike. A line in only some of them is a paler wall.
    faint = (ink / usual)[1:-1][~walls[1:-1]]
    even = faint.size > 0 and faint.max() < _FAINT + 1.5 * np.median(faint)
    return walls if even and (walls | clear).all() else None


def _are_bare(rooms: Cover, ruling: Ruling) -> bool:
    """Whether no wall strays through the rooms. A few may hold a letter or a dot."""
    crossed = min(0.3, 0.6 * ruling.ink_width / max(1, ruling.period - ruling.ink_width))
    marked = (rooms > crossed) & (rooms <= 0.85)
    return bool(marked.sum() <= min(3, rooms.size // 8))
