"""Other people's pictures: try likely colours, places and lattices until a grid agrees with the ink."""

from dataclasses import dataclass

import numpy as np

from maze.errors import MazeError
from maze.grid import Cell, Mask, check_size
from maze.read.picture.blocks import block_cuts, fit_blocks
from maze.read.picture.boxes import Box, likely_boxes, merges_with_page, stands_alone
from maze.read.picture.colours import Shades, likely_pairs, shade
from maze.read.picture.decode import Colours, Pixels
from maze.read.picture.lattice import are_square, crisp_cuts, find_edges, likely_lattices
from maze.read.picture.marks import has_stray_paint, marked_ends, may_be_walls, may_hide_gap, paint_cover
from maze.read.picture.patches import Fit, widths
from maze.read.picture.shape import count_gaps, has_outer_wall, has_rooms, is_inside_out, likeness, regions_of
from maze.read.picture.thin import fit_thin_walls

_DARK_WALLS_BIAS = 0.1
_SURE = 0.85  # the likeness past which no other colours are worth a try
_SMALL_SIDE = 19
_TINY_SIDE = 7

_NO_GRID = (
    "I can't find a grid of walls in that picture. I read upright mazes with square cells, "
    "not photos or round, hexagonal, slanted or hand-drawn ones. "
    "Try a sharper, closer crop, or paste the grid."
)
_COLOURED_WALLS = (
    "I can't tell whether the coloured parts of that picture are walls. "
    "Send one whose walls are all one colour, or paste the grid."
)
_HIDDEN_GAP = (
    "A coloured mark lies on the outer wall, and may hide a gap. Send a sharper picture, or the grid."
)
_EITHER_COLOUR = "That picture makes a maze whether dark or light is wall. Paste the grid instead."


@dataclass(frozen=True)
class Sighting:
    walls: Mask
    ends: tuple[Cell, Cell] | None
    thin: bool
    light_walls: bool
    painted: bool
    likeness: float


def find_maze(pixels: Pixels) -> Sighting:
    pairs = likely_pairs(pixels)
    if not pairs:
        raise MazeError("That picture is blank, or too small, blurred or faint to show a maze.")
    for pair in pairs:
        dark, light = sorted(pair, key=np.sum)
        usual = _look(pixels, floor=light, wall=dark)
        if usual and usual.likeness > 1:
            return usual
        inverse = _look(pixels, floor=dark, wall=light)
        if inverse and (not usual or inverse.likeness > usual.likeness + _DARK_WALLS_BIAS):
            return inverse
        if usual and inverse and inverse.walls.size > 1.5 * usual.walls.size:
            raise MazeError(_EITHER_COLOUR)
        if usual:
            return usual
    raise MazeError(_NO_GRID)


def _look(pixels: Pixels, floor: Colours, wall: Colours) -> Sighting | None:
    shades, light_walls = shade(pixels, floor, wall), bool(wall.sum() > floor.sum())
    for box in likely_boxes(shades):
        for fit in _fits(shades, box):
            score = likeness(fit.walls, fit.ruled)
            if not score or _is_illusion(shades, fit.bounds(box), fit):
                continue
            paint = paint_cover(shades, box, fit)
            ends = marked_ends(pixels, box, fit, paint)
            if may_be_walls(paint, fit) or has_stray_paint(paint, fit, ends):
                if score > _SURE:
                    raise MazeError(_COLOURED_WALLS)
                return None
            if ends and _joins_only_by_walls(fit.walls, ends):
                return None
            if fit.thin and may_hide_gap(shades, box, fit):
                raise MazeError(_HIDDEN_GAP)
            check_size(*fit.walls.shape)
            painted = bool((paint[~fit.walls] > 0.5).any())
            return Sighting(fit.walls, ends, fit.thin, light_walls, painted, score)
    return None


def _joins_only_by_walls(walls: Mask, ends: tuple[Cell, Cell]) -> bool:
    """Whether the colours are the wrong way round. Marks are open in both, so the corners can't tell."""
    if has_outer_wall(walls):
        return False
    start, end = ends
    swapped = ~walls
    swapped[start] = swapped[end] = False
    by_floor, by_walls = regions_of(walls), regions_of(swapped)
    return bool(by_floor[start] != by_floor[end] and by_walls[start] == by_walls[end])


def _is_illusion(shades: Shades, grid: Box, fit: Fit) -> bool:
    """Whether the grid is made by the page round a maze, or by a scrap of something larger."""
    heights = widths(fit.rows)
    wall, room = np.median(heights[2:-1:2]), np.median(heights[1::2])
    hairlines = wall < 0.45 * room
    if not hairlines and is_inside_out(fit.walls):
        # A small maze may well have a corridor nearly all the way round.
        small = max(fit.walls.shape) <= _SMALL_SIDE
        if small and has_outer_wall(fit.walls) and not merges_with_page(shades, grid):
            raise MazeError(_EITHER_COLOUR)
        return True
    rooms = has_rooms(fit.walls)
    # A page in the walls' colour would pass for the outer wall of anything.
    doubtful = has_outer_wall(fit.walls) and (count_gaps(fit.walls) > 2 or not rooms)
    if doubtful and (heights[[0, -1]].min() > 1.6 * wall + 2 or merges_with_page(shades, grid)):
        return True
    # A few rooms of a larger maze can look like a whole one.
    is_tiny = has_outer_wall(fit.walls) and min(fit.walls.shape) <= _TINY_SIDE
    if (doubtful or is_tiny) and not stands_alone(shades, grid, round(wall + room)):
        return True
    if rooms:
        return False
    inside, everywhere = (
        sum(edges.sum() for edges in find_edges(shades, box))
        for box in (grid.grown(2, shades.shape), Box(0, shades.shape[0], 0, shades.shape[1]))
    )
    return bool(inside < everywhere / 2)


def _fits(shades: Shades, box: Box) -> list[Fit]:
    """On the coarsest lattice that has any: finer ones would only repeat its cells."""
    down, across = find_edges(shades, box)
    for rows, columns in likely_lattices(down, across):
        blocks = fit_blocks(shades, box, block_cuts(rows), block_cuts(columns))
        if fits := [fit for fit in (blocks, fit_thin_walls(shades, box, rows, columns)) if fit]:
            return fits
    row_cuts, column_cuts = crisp_cuts(down), crisp_cuts(across)
    if row_cuts is None or column_cuts is None:
        return []
    if not are_square(row_cuts, column_cuts):
        if all(len(cuts) - 1 < cuts[-1] for cuts in (row_cuts, column_cuts)):
            return []
        # One way, each pixel is a cell. The lines that repeat the other way are the maze's own.
        row_cuts, column_cuts = np.arange(row_cuts[-1] + 1), np.arange(column_cuts[-1] + 1)
    blocks = fit_blocks(shades, box, row_cuts, column_cuts)
    return [blocks] if blocks else []
