"""Other people's pictures: try likely colours, places and lattices until a grid agrees with the ink."""

from dataclasses import dataclass

import numpy as np

from maze.errors import MazeError
from maze.grid import Cell, Mask, check_size
from maze.read.picture.blocks import block_cuts, fit_blocks
from maze.read.picture.boxes import Box, likely_boxes, merges_with_page
from maze.read.picture.colours import Shades, likely_pairs, shade
from maze.read.picture.crisp import crisp_cuts
from maze.read.picture.decode import Colours, Pixels
from maze.read.picture.gaps import with_hidden_gaps
from maze.read.picture.illusions import EITHER_COLOUR, is_illusion, is_only_part, joins_only_by_walls
from maze.read.picture.lattice import find_edges, likely_lattices
from maze.read.picture.marks import has_stray_paint, marked_ends, may_be_walls, paint_cover
from maze.read.picture.patches import Fit, widths
from maze.read.picture.shape import (
    count_gaps,
    has_outer_wall,
    is_gap_to_gap,
    likeness,
)
from maze.read.picture.thin import fit_thin_walls

_DARK_WALLS_BIAS = 0.1
_SURE = 0.85  # the likeness past which no other colours are worth a try

_NO_GRID = (
    "I can't find a grid of walls in that picture. I read upright mazes with square cells, "
    "not photos or round, hexagonal, slanted or hand-drawn ones. "
    "Try a sharper, closer crop, or paste the grid."
)
_COLOURED_WALLS = (
    "I can't tell whether the coloured parts of that picture are walls. "
    "Send one whose walls are all one colour, or paste the grid."
)


@dataclass(frozen=True)
class Sighting:
    walls: Mask
    ends: tuple[Cell, Cell] | None
    thin: bool
    light_walls: bool
    painted: bool
    cell_pixels: float
    likeness: float


def find_maze(pixels: Pixels) -> Sighting:
    pairs = likely_pairs(pixels)
    if not pairs:
        raise MazeError("That picture is blank, or too small, blurred or faint to show a maze.")
    for pair in pairs:
        dark, light = sorted(pair, key=np.sum)
        usual = _look(pixels, floor=light, wall=dark)
        if usual and (usual.likeness > 1 or is_gap_to_gap(usual.walls)):
            return usual
        inverse = _look(pixels, floor=dark, wall=light)
        smaller = usual and inverse and inverse.walls.size < usual.walls.size
        if usual and smaller and usual.likeness > _SURE and count_gaps(usual.walls):
            return usual  # only a closed ring can be the page round a smaller maze
        if inverse and (not usual or inverse.likeness > usual.likeness + _DARK_WALLS_BIAS):
            return inverse
        if usual and inverse and inverse.walls.size > 1.5 * usual.walls.size:
            raise MazeError(EITHER_COLOUR)
        if usual:
            return usual
    raise MazeError(_NO_GRID)


def _look(pixels: Pixels, floor: Colours, wall: Colours) -> Sighting | None:
    shades, light_walls = shade(pixels, floor, wall), bool(wall.sum() > floor.sum())
    for box in likely_boxes(shades):
        for plain in _fits(shades, box):
            score, bounds = likeness(plain.walls, plain.ruled), plain.bounds(box)
            if score and is_only_part(shades, bounds, plain):
                return None  # the boxes still to come hold no more of it
            if not score or is_illusion(shades, bounds, plain):
                continue
            if score < _SURE and not has_outer_wall(plain.walls) and merges_with_page(shades, bounds):
                continue  # the page is more likely the floor, and this the maze's negative
            fit = with_hidden_gaps(pixels, box, plain, floor, wall) if plain.thin else plain
            if not fit:
                raise MazeError(_COLOURED_WALLS)
            paint = paint_cover(shades, box, fit)
            ends = marked_ends(pixels, box, fit, paint)
            if may_be_walls(paint, fit) or has_stray_paint(paint, fit, ends):
                if score > _SURE:
                    raise MazeError(_COLOURED_WALLS)
                return None
            if ends and joins_only_by_walls(fit.walls, ends):
                return None
            check_size(*fit.walls.shape)
            painted = bool((paint[~fit.walls] > 0.5).any())
            cell_pixels = max(widths(fit.rows).mean(), widths(fit.columns).mean())
            return Sighting(fit.walls, ends, fit.thin, light_walls, painted, cell_pixels, score)
    return None


def _fits(shades: Shades, box: Box) -> list[Fit]:
    """On the coarsest lattice that has any: finer ones would only repeat its cells."""
    down, across = find_edges(shades, box)
    for rows, columns in likely_lattices(down, across):
        blocks = fit_blocks(shades, box, block_cuts(rows), block_cuts(columns))
        if fits := [fit for fit in (blocks, fit_thin_walls(shades, box, rows, columns)) if fit]:
            return fits
    cuts = crisp_cuts(down, across)
    blocks = cuts and fit_blocks(shades, box, *cuts)
    return [blocks] if blocks else []
