"""Other people's pictures: try likely colours, places and lattices until a grid agrees with the ink."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from maze.errors import MazeError, TooLargeError
from maze.grid import Cell, Mask, check_size
from maze.read.picture.blocks import block_cuts, fit_blocks
from maze.read.picture.boxes import Box, likely_boxes, merges_with_page
from maze.read.picture.colours import Shades, likely_pairs, shade
from maze.read.picture.crisp import crisp_cuts
from maze.read.picture.decode import Colours, Pixels
from maze.read.picture.gaps import with_hidden_gaps
from maze.read.picture.illusions import EITHER_COLOUR, is_illusion, is_only_part, joins_only_by_walls
from maze.read.picture.lattice import Ruling, find_edges, likely_lattices, stretched_lattice
from maze.read.picture.marks import has_stray_paint, marked_ends, may_be_walls, paint_cover
from maze.read.picture.panel import find_panel
from maze.read.picture.patches import Fit, widths
from maze.read.picture.shape import (
    count_gaps,
    has_outer_wall,
    has_rooms,
    is_gap_to_gap,
    is_inside_out,
    likeness,
)
from maze.read.picture.thin import fit_thin_walls
from maze.read.picture.writing import ends_in_margin, has_legend, without_headings

_DARK_WALLS_BIAS = 0.1
_SURE = 0.85  # the likeness past which no other colours are worth a try
_LARGE = 6_000_000  # pixels

_NO_GRID = (
    "I can't find a grid of walls in that picture. I read upright mazes with square cells, "
    "not photos or round, hexagonal, slanted or hand-drawn ones. "
    "Try a sharper, closer crop, or paste the grid."
)
_COLOURED_WALLS = (
    "I can't tell whether the coloured parts of that picture are walls. "
    "Send one whose walls are all one colour, or paste the grid."
)
_LEGEND = "A legend or label may hide walls in that picture. Send one without it, or paste the grid."


@dataclass(frozen=True)
class Sighting:
    walls: Mask
    ends: tuple[Cell, Cell] | None
    thin: bool
    light_walls: bool
    painted: bool
    cell_pixels: float
    likeness: float
    bounds: Box


class _PaintedError(Exception):
    """A likely grid has other colours on it, which may be walls."""

    def __init__(self, likeness: float, shape: tuple[int, ...]) -> None:
        self.likeness, self.shape = likeness, shape

    def is_settled_by(self, seen: Sighting) -> bool:
        """Whether other colours make as good a maze of the same cells."""
        return seen.walls.shape == self.shape and seen.likeness >= self.likeness


def find_maze(pixels: Pixels) -> Sighting:
    """In the panel first, where the page can pass for neither floor nor wall."""
    panel = find_panel(pixels)
    if not panel:
        return _search(pixels)
    crop = pixels[panel.top : panel.bottom, panel.left : panel.right]
    try:
        return _search(crop)
    except TooLargeError:
        raise
    except MazeError as refusal:
        if pixels.size > _LARGE and crop.size > pixels.size / 2:
            raise  # a second search would take seconds, on much the same pixels
        reason = str(refusal)
    seen = _search(pixels)
    slack = round(seen.cell_pixels / 2)
    spills = not panel.grown(slack, pixels.shape).holds(seen.bounds)
    if spills and not has_rooms(seen.walls) and seen.bounds.grown(slack, pixels.shape).holds(panel):
        raise MazeError(reason)  # the page or a title bar has passed for cells
    return seen


def _search(pixels: Pixels) -> Sighting:
    pairs = likely_pairs(pixels)
    if not pairs:
        raise MazeError("That picture is blank, or too small, blurred or faint to show a maze.")
    doubts: list[_PaintedError] = []
    for pair in pairs:
        try:
            seen = _either_way(pixels, *sorted(pair, key=np.sum))
        except _PaintedError as doubt:
            # The pair may be the walls and a route, or grid lines, with the floor for paint.
            doubts.append(doubt.with_traceback(None))  # its frames hold a copy of the picture
            continue
        if seen and all(doubt.is_settled_by(seen) for doubt in doubts):
            return seen
    raise MazeError(_COLOURED_WALLS if doubts else _NO_GRID)


def _either_way(pixels: Pixels, dark: Colours, light: Colours) -> Sighting | None:
    usual = _look(pixels, floor=light, wall=dark)
    if usual and (usual.likeness > 1 or is_gap_to_gap(usual.walls)):
        return usual
    try:
        inverse = _look(pixels, floor=dark, wall=light)
    except _PaintedError as doubt:
        if usual and usual.likeness > doubt.likeness:
            return usual
        raise
    smaller = usual and inverse and inverse.walls.size < usual.walls.size
    if usual and smaller and usual.likeness > _SURE and count_gaps(usual.walls):
        return usual  # only a closed ring can be the page round a smaller maze
    if inverse and (not usual or inverse.likeness > usual.likeness + _DARK_WALLS_BIAS):
        return inverse
    if usual and inverse and inverse.walls.size > 1.5 * usual.walls.size:
        raise MazeError(EITHER_COLOUR)
    return usual


def _look(pixels: Pixels, floor: Colours, wall: Colours) -> Sighting | None:
    shades, light_walls = shade(pixels, floor, wall), bool(wall.sum() > floor.sum())
    for box in likely_boxes(shades):
        for found in _fits(shades, box):
            plain = without_headings(pixels, shades, box, found)
            score, bounds = likeness(plain.walls, plain.ruled), plain.bounds(box)
            if score and is_only_part(shades, bounds, plain):
                return None  # the boxes still to come hold no more of it
            if score and not has_outer_wall(plain.walls) and is_inside_out(plain.walls):
                return None  # a crop of this negative would no longer look like one
            if not score or is_illusion(shades, bounds, plain) or ends_in_margin(pixels, box, plain):
                continue
            frame = min(plain.wall_and_room()) / 8
            if score < _SURE and not has_outer_wall(plain.walls) and merges_with_page(shades, bounds, frame):
                continue  # the page is more likely the floor, and this the maze's negative
            fit = with_hidden_gaps(pixels, box, plain, floor, wall) if plain.thin else plain
            if not fit:
                raise MazeError(_COLOURED_WALLS)
            paint = paint_cover(shades, box, fit)
            ends = marked_ends(pixels, box, fit, paint)
            if may_be_walls(paint, fit) or has_stray_paint(paint, fit, ends):
                if score > _SURE:
                    raise _PaintedError(score, fit.walls.shape)
                return None
            if has_legend(shades, box, fit, paint):
                if score > _SURE:
                    raise MazeError(_LEGEND)  # other colours would only miss it
                return None
            if ends and joins_only_by_walls(fit.walls, ends):
                return None
            check_size(*fit.walls.shape)
            painted = fit.greyed or bool((paint[~fit.walls] > 0.5).any())
            cell_pixels = max(widths(fit.rows).mean(), widths(fit.columns).mean())
            return Sighting(fit.walls, ends, fit.thin, light_walls, painted, cell_pixels, score, bounds)
    return None


def _fits(shades: Shades, box: Box) -> Iterator[Fit]:
    down, across = find_edges(shades, box)
    # The coarsest lattice that has any: finer ones would only repeat its cells.
    square = next(filter(None, (_fits_on(shades, box, *each) for each in likely_lattices(down, across))), [])
    yield from square
    if stretched := stretched_lattice(down, across):
        # Tables and charts have oblong cells too, so nothing less than rooms in an outer wall will do.
        yield from (fit for fit in _fits_on(shades, box, *stretched) if has_rooms(fit.walls))
    if not square and (cuts := crisp_cuts(down, across)) and (blocks := fit_blocks(shades, box, *cuts)):
        yield blocks


def _fits_on(shades: Shades, box: Box, rows: Ruling, columns: Ruling) -> list[Fit]:
    blocks = fit_blocks(shades, box, block_cuts(rows), block_cuts(columns))
    return [fit for fit in (blocks, fit_thin_walls(shades, box, rows, columns)) if fit]
