"""Other people's pictures: try likely colours, places and lattices until a grid agrees with the ink."""

from dataclasses import dataclass

import numpy as np

from maze.errors import MazeError
from maze.grid import Cell, Mask, check_size
from maze.read.picture.blocks import block_cuts, fit_blocks
from maze.read.picture.boxes import Box, likely_boxes
from maze.read.picture.colours import Shades, likely_pairs, shade
from maze.read.picture.decode import Colours, Pixels
from maze.read.picture.lattice import crisp_cuts, find_edges, likely_lattices
from maze.read.picture.marks import marked_ends, may_be_walls, paint_cover
from maze.read.picture.patches import Fit
from maze.read.picture.shape import likeness
from maze.read.picture.thin import fit_thin_walls

_DARK_WALLS_BIAS = 0.1


@dataclass(frozen=True)
class Sighting:
    walls: Mask
    ends: tuple[Cell, Cell] | None
    thin: bool
    light_walls: bool
    likeness: float


def find_maze(pixels: Pixels) -> Sighting:
    pairs = likely_pairs(pixels)
    if not pairs:
        raise MazeError("That picture is blank, or too small or faint to show a maze.")
    for pair in pairs:
        dark, light = sorted(pair, key=np.sum)
        usual = _look(pixels, floor=light, wall=dark)
        if usual and usual.likeness > 1:
            return usual
        inverse = _look(pixels, floor=dark, wall=light)
        if inverse and (not usual or inverse.likeness > usual.likeness + _DARK_WALLS_BIAS):
            return inverse
        if usual:
            return usual
    raise MazeError(
        "I can't find a grid of walls in that picture. I read upright mazes with square cells, "
        "not photos or round, slanted or hand-drawn ones. Try a sharper, closer crop, or paste the grid."
    )


def _look(pixels: Pixels, floor: Colours, wall: Colours) -> Sighting | None:
    shades = shade(pixels, floor, wall)
    for box in likely_boxes(shades):
        for fit in _fits(shades, box):
            score = likeness(fit.walls)
            if not score:
                continue
            paint = paint_cover(shades, box, fit)
            if may_be_walls(paint, fit):
                if score > 0.85:
                    raise MazeError(
                        "I can't tell whether the coloured parts of that picture are walls. "
                        "Send one whose walls are all one colour, or paste the grid."
                    )
                return None
            check_size(*fit.walls.shape)
            ends = marked_ends(pixels, box, fit, paint)
            return Sighting(fit.walls, ends, fit.thin, bool(wall.sum() > floor.sum()), score)
    return None


def _fits(shades: Shades, box: Box) -> list[Fit]:
    """On the coarsest lattice that has any: finer ones would only repeat its cells."""
    down, across = find_edges(shades, box)
    for rows, columns in likely_lattices(down, across):
        blocks = fit_blocks(shades, box, block_cuts(rows), block_cuts(columns))
        if fits := [fit for fit in (blocks, fit_thin_walls(shades, box, rows, columns)) if fit]:
            return fits
    blocks = fit_blocks(shades, box, crisp_cuts(down), crisp_cuts(across))
    return [blocks] if blocks else []
