"""Mazes whose walls are whole cells."""

from dataclasses import replace

import numpy as np

from maze.grid import Mask
from maze.read.picture.boxes import Box, has_wall_on_some_sides, lines_run_on, margins_round, stands_alone
from maze.read.picture.colours import PAINT, SOLID, Shades
from maze.read.picture.lattice import Places, Ruling
from maze.read.picture.patches import MAX_PATCHES, Cover, Fit, Spans, cores, cover, spans_between, widths
from maze.read.picture.routes import greys, is_grey_route
from maze.read.picture.shape import MIN_SIDE, extent, extents, has_outer_wall, without_spare_walls

_GRID_LINE = 0.012  # the least ink in a seam that shows one


def block_cuts(ruling: Ruling) -> Places | None:
    """The cell boundaries, unless the ink's width rules out blocks."""
    share = ruling.ink_width / ruling.period
    if abs(share - 0.5) < 0.06 + 0.5 / ruling.period and ruling.period > 3.5:
        # Where corridors and walls take turns, ink begins only at every other boundary.
        return np.sort(np.concatenate([ruling.rises, ruling.falls]))
    if share < 0.3:
        return (ruling.rises + ruling.falls) / 2
    if share > 0.7:
        return (ruling.rises[1:] + ruling.falls[:-1]) / 2
    return None


def fit_blocks(shades: Shades, box: Box, row_cuts: Places | None, column_cuts: Places | None) -> Fit | None:
    if row_cuts is None or column_cuts is None:
        return None
    rows, columns = _cells(row_cuts, box.bottom - box.top), _cells(column_cuts, box.right - box.left)
    if min(len(rows), len(columns)) < MIN_SIDE or len(rows) * len(columns) > MAX_PATCHES:
        return None
    size = float(np.median(widths(rows)))
    ink = cover(shades, box, cores(rows), cores(columns))
    whole_rows, whole_columns = _whole(rows, size), _whole(columns, size)
    route, whole = np.zeros(ink.shape, np.bool_), (extent(whole_rows), extent(whole_columns))
    if size >= 6 and is_grey_route(ink[whole]):
        route[whole] = greys(ink[whole])
        ink[route] = 0
    walls = ink > 0.5
    kept = _without_margin(walls, whole_rows, whole_columns)
    fit = Fit(walls[kept], rows[kept[0]], columns[kept[1]], thin=False, greyed=bool(route.any()))
    if min(fit.walls.shape) < MIN_SIDE or not _is_clear(ink[kept], size):
        return None
    bare = replace(fit, walls=(walls | route)[kept])
    seams = _seams(shades, box, bare) if size >= 6 else np.zeros(0, np.float32)
    if not (_is_even(fit.rows) and _is_even(fit.columns)) or _hides_thin_walls(seams):
        return None
    if size >= 6 and not _are_solid(shades, box, fit):
        return None
    if 1 < size < 4 and _splits_sharp_cells(shades, box, fit):
        return None
    if has_outer_wall(fit.walls):
        return fit
    # The floor itself may be a shade off the colour that was picked for it.
    least_line = _GRID_LINE + np.median(ink[kept][~fit.walls]) if seams.size else 1
    usual_seam = float(np.median(seams)) if seams.size else 0
    if usual_seam > least_line and not _is_ruled_to_the_edges(shades, box, fit, usual_seam):
        return None
    has_lines = usual_seam > least_line or 0 < usual_seam <= PAINT / SOLID  # of ink, or of a third colour
    if has_lines and lines_run_on(shades, fit.bounds(box), round(0.7 * size)):
        return None
    ruled = seams.size > 0 and bool(np.percentile(seams, 5) > least_line)
    return replace(fit, ruled=ruled) if ruled or _has_plain_bounds(shades, box, fit, size) else None


def _are_solid(shades: Shades, box: Box, fit: Fit) -> bool:
    """Whether the walls fill their cells, as a dot or an arrow in their colour does not."""
    ink = cover(shades, box, cores(fit.rows, 0.05), cores(fit.columns, 0.05))
    rooms = ink[1::2, 1::2][fit.walls[1::2, 1::2]]
    if fit.walls[::2, ::2].all() and 0 < len(rooms) <= 2:
        cornered = fit.walls[1, 1] or fit.walls[-2, -2]  # where the ends usually are
        if cornered or rooms.min() < 0.97:
            return False
    return not fit.walls.any() or bool(ink[fit.walls].min() > 0.7 * np.median(ink[fit.walls]))


def _splits_sharp_cells(shades: Shades, box: Box, fit: Fit) -> bool:
    """With no blur, each cell is all one colour. Too coarse a lattice can pass every other test."""
    top, bottom, left, right = fit.bounds(box)
    area = shades[top:bottom, left:right]
    ink = cover(shades, box, fit.rows, fit.columns)
    return bool((np.minimum(ink, 1 - ink) > 0.2).any() and not ((area > PAINT) & (area < 230)).any())


def _is_even(spans: Spans) -> bool:
    sizes = widths(spans)[1:-1]
    return bool(np.ptp(sizes) <= 2.5 + 0.15 * sizes.mean())


def _has_plain_bounds(shades: Shades, box: Box, fit: Fit, size: float) -> bool:
    """With no outer wall, an open first row looks like margin. An even margin settles it."""
    grid = fit.bounds(box)
    margins = margins_round(shades, grid)
    if has_wall_on_some_sides(shades, grid, size):
        return False
    # A line in the margin would be a way round the outside.
    edges = fit.walls[0], fit.walls[-1], fit.walls[:, 0], fit.walls[:, -1]
    exact = max(margins) <= min(2, size / 8) and (size >= 8 or grid.grown(1, shades.shape) == grid)
    if not exact and not all(edge.any() for edge in edges):
        return False
    even = max(margins) - min(margins) <= min(2 + size / 30, size / 3)
    return stands_alone(shades, grid, round(2 * size)) and even


def _is_ruled_to_the_edges(shades: Shades, box: Box, fit: Fit, usual_seam: float) -> bool:
    """A row of margin passes for open cells, but has no lines between them."""
    first, last, whole = slice(1), slice(-1, None), slice(None)
    for rows, columns in (first, whole), (last, whole), (whole, first), (whole, last):
        edge = Fit(fit.walls[rows, columns], fit.rows[rows], fit.columns[columns], thin=False)
        if not edge.walls.any() and np.median(_seams(shades, box, edge)) < usual_seam / 3:
            return False
    return True


def _cells(cuts: Places, length: int) -> Spans:
    """The cells in the box, with whatever part of one is left at either end."""
    return spans_between(np.concatenate([[0], cuts[(cuts > 0.5) & (cuts < length - 0.5)], [length]]))


def _whole(spans: Spans, size: float) -> Mask:
    return widths(spans) >= min(0.75 * size, size - 1)


def _without_margin(walls: Mask, whole_rows: Mask, whole_columns: Mask) -> tuple[slice, slice]:
    """The rows and columns that are maze. Part of a cell counts only as an outer wall."""
    inked = extents(walls)
    whole = extent(whole_rows), extent(whole_columns)
    cut_short = not (whole_rows[[0, -1]].any() or whole_columns[[0, -1]].any())
    # Slivers all round a grid that has no outer wall of its own are its frame.
    framed = cut_short and not has_outer_wall(walls[whole])
    if framed or not has_outer_wall(walls[inked]):
        return whole
    rows, columns = (
        slice(outer.start + inner.start, outer.start + inner.stop)
        for outer, inner in zip(inked, without_spare_walls(walls[inked]), strict=True)
    )
    return rows, columns


def _is_clear(ink: Cover, size: float) -> bool:
    """Whether each cell is plainly one thing or the other, but for the letters that name the ends."""
    doubt = np.minimum(ink, 1 - ink)
    if size < 8:
        return bool(doubt.max() < 0.36 and doubt.mean() < (0.2 if size >= 2 else 0.08))
    return bool(doubt.max() < 0.4 and (doubt > 0.22).sum() <= min(2, ink.size // 12))


def _seams(shades: Shades, box: Box, fit: Fit) -> Cover:
    """The ink between each two open cells that are neighbours."""
    rows, columns, floor = fit.rows, fit.columns, ~fit.walls
    level = cover(shades, box, rows[1:, :1] + [-1.5, 1.5], cores(columns))[floor[1:] & floor[:-1]]
    upright = cover(shades, box, cores(rows), columns[1:, :1] + [-1.5, 1.5])[floor[:, 1:] & floor[:, :-1]]
    return np.concatenate([level, upright])


def _hides_thin_walls(seams: Cover) -> bool:
    """Grid lines part all open neighbours alike. Lines that part only some of them are walls."""
    return seams.size > 0 and bool(seams.max() > 0.25 and (seams < seams.max() / 8).mean() > 0.4)
