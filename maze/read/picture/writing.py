"""Writing that passes for cells: a title bar, a spreadsheet's letters and numbers, a plot's legend."""

from dataclasses import replace

import numpy as np

from maze.grid import Mask
from maze.read.picture.boxes import Box
from maze.read.picture.colours import INK, PAINT, Shades, distance
from maze.read.picture.decode import Pixels, colours_of
from maze.read.picture.patches import Cover, Fit, cores, cover, widths

_MIN_CELL = 10  # pixels: room for a letter
_LETTER, _WORD = 0.015, 0.025  # shares of a cell
_VEIL = 0.12
_MAX_VEILED = 8
_TINT = 12
_VIVID = 120
_BAR_ROWS = 2


def without_headings(pixels: Pixels, shades: Shades, box: Box, fit: Fit) -> Fit:
    """Less the first rows, or the first column, if they are open and unlike the other open cells."""
    floor = ~fit.walls[_BAR_ROWS:, 1:]
    if (fit.walls[0].any() and fit.walls[:, 0].any()) or not floor.any() or not _fits_letters(fit):
        return fit
    ink = cover(shades, box, cores(fit.rows), cores(fit.columns))
    ys, xs = (cores(spans)[:, 0].astype(int) for spans in (fit.rows, fit.columns))
    corners = pixels[np.ix_(box.top + ys, box.left + xs)]
    other_ink, other_colours = ink[_BAR_ROWS:, 1:][floor], colours_of(corners[_BAR_ROWS:, 1:][floor])
    middles = _middles(pixels, box, fit)
    usual_middle = np.median(colours_of(middles[_BAR_ROWS:, 1:][floor]), axis=0)
    # A route along one edge goes on for the length of another.
    few = min(floor.shape) / 2

    def is_heading(line: tuple[int | slice, int | slice]) -> bool:
        written, colour = np.median(ink[line]), np.median(colours_of(corners[line]), axis=0)
        lettered = written > _LETTER and (other_ink > written / 2).sum() < few
        # A corner alone may be JPEG's ripple beside a grid line.
        middle = np.median(colours_of(middles[line]), axis=0)
        plain = written < _LETTER and distance(middle, usual_middle) < _TINT
        tinted = not plain and (distance(other_colours, colour) < _TINT).sum() < few
        unlike_paint = np.ptp(colour) < _TINT or np.ptp(ink[line]) > _LETTER
        return not fit.walls[line].any() and bool(lettered or (tinted and unlike_paint))

    top = next((row for row in range(_BAR_ROWS) if not is_heading(np.s_[row, 1:])), _BAR_ROWS)
    # A route sets off down the first column, and crosses no heading.
    vivid = np.ptp(colours_of(middles[:, 0]), axis=1) > _VIVID
    left = int(is_heading(np.s_[1:, 0]) and not vivid[top:].any())
    return replace(fit, walls=fit.walls[top:, left:], rows=fit.rows[top:], columns=fit.columns[left:])


def ends_in_margin(pixels: Pixels, box: Box, fit: Fit) -> bool:
    """Whether the last row or column is blank, and of a grey that the floor hardly has."""
    floor = ~fit.walls[1:-1, 1:-1]
    if (fit.walls[-1].any() and fit.walls[:, -1].any()) or not floor.any() or not _fits_letters(fit):
        return False
    middles = _middles(pixels, box, fit)
    usual = colours_of(middles[1:-1, 1:-1][floor])
    for line, lead_in in (np.s_[-1, :], np.s_[:, 0]), (np.s_[:, -1], np.s_[0, :]):
        colour, before = (np.median(colours_of(middles[each]), axis=0) for each in (line, lead_in))
        if distance(colour, before) < _TINT:
            continue  # a route along two edges
        unusual = np.ptp(colour) < _TINT and (distance(usual, colour) < _TINT).mean() < 0.1
        if unusual and not fit.walls[line].any() and not fit.greyed:
            return True
    return False


def has_legend(shades: Shades, box: Box, fit: Fit, paint: Cover) -> bool:
    """Whether writing lies over a square of blocks, and may hide walls. A route is only one block wide."""
    wall, room = fit.wall_and_room()
    if wall < 0.8 * room or not _fits_letters(fit):
        return False
    ink = cover(shades, box, cores(fit.rows), cores(fit.columns))
    ink[fit.walls] = 1 - ink[fit.walls]
    usual = np.where(fit.walls, np.percentile(ink[fit.walls], 75), np.percentile(ink[~fit.walls], 75))
    written = ink > _WORD + 1.5 * usual
    suspects = np.argwhere(~fit.walls & (ink > _VEIL + usual))
    if len(suspects) <= _MAX_VEILED and any(_is_veiled(shades, box, fit, *cell) for cell in suspects):
        return True
    # The edge of a tinted box cuts across cells, as coloured blocks never do.
    cut = (_in_squares(paint > 0.95) == 2) & (_in_squares((paint > 0.2) & (paint < 0.8)) == 2)
    return bool(cut.any() or (_in_squares(written) == 4).any())


def _middles(pixels: Pixels, box: Box, fit: Fit) -> Pixels:
    ys, xs = (spans.mean(axis=1).astype(int) for spans in (fit.rows, fit.columns))
    return np.asarray(pixels[np.ix_(box.top + ys, box.left + xs)])


def _fits_letters(fit: Fit) -> bool:
    return bool(min(np.median(widths(fit.rows)), np.median(widths(fit.columns))) >= _MIN_CELL)


def _is_veiled(shades: Shades, box: Box, fit: Fit, row: int, column: int) -> bool:
    """Whether a cell is mostly a faint wall, with writing on it."""
    top, bottom, left, right = replace(
        fit, rows=cores(fit.rows[[row]]), columns=cores(fit.columns[[column]])
    ).bounds(box)
    cell = shades[top:bottom, left:right]
    return bool(((cell > PAINT) & (cell < INK)).mean() > 0.5 and (cell >= INK).mean() > 0.02)


def _in_squares(cells: Mask) -> Cover:
    """How many there are in each square of two by two."""
    counts = cells.astype(np.float32)
    return counts[:-1, :-1] + counts[1:, :-1] + counts[:-1, 1:] + counts[1:, 1:]
