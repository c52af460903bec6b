"""What is painted on a maze in other colours: a route, an entrance and an exit."""

import math
from itertools import product

import numpy as np

from maze.grid import Cell, Mask
from maze.read.picture.boxes import Box
from maze.read.picture.colours import PAINT, SOLID, Shades, distance
from maze.read.picture.decode import CODES, Colours, Pixels, colours_of
from maze.read.picture.patches import Cover, Fit, cores, cover, widths
from maze.read.picture.routes import is_route, shows_the_floor
from maze.read.picture.shape import count_gaps, has_outer_wall, has_rooms, region_shares, regions_of
from maze.route import STEPS

_SAME_PAINT = 90
_MIN_VIVIDNESS = 90
_MAX_PAINTS = 5
_TOUCHED, _MARKED, _FILLED = 0.12, 0.3, 0.85  # shares of a cell


def paint_cover(shades: Shades, box: Box, fit: Fit) -> Cover:
    """How much of each cell is painted."""
    paint = (shades == PAINT).view(np.uint8)
    return cover(paint, box, cores(fit.rows), cores(fit.columns)) * np.float32(SOLID)


def may_be_walls(paint: Cover, fit: Fit) -> bool:
    """Whether some paint, which is read as floor, could be walls of another colour."""
    touched, filled = (paint > _TOUCHED) & ~fit.walls, paint > _FILLED
    if (paint[~fit.walls] > 0.5).mean() > 0.8:
        return True  # the paint is the floor, and what was taken for floor is paler walls
    if fit.thin:
        # A route that crosses a side goes on into a room, and keeps off the posts.
        bare, sides = ~touched[1::2, 1::2], paint > 0.5
        level = sides[2:-1:2, 1::2] & bare[1:] & bare[:-1]
        upright = sides[1::2, 2:-1:2] & bare[:, 1:] & bare[:, :-1]
        return bool(level.any() or upright.any() or _covers_a_post(filled, fit.walls))
    if not filled.any():
        return False
    if not has_rooms(fit.walls) and filled.sum() > 0.4 * (~fit.walls).sum():
        return not (is_route(filled) and shows_the_floor(fit.walls, filled & ~fit.walls))
    # Where every other cell is a post, no route lies on one.
    for lattice in np.s_[2:-1:2, 2:-1:2], np.s_[1::2, 1::2]:
        if filled[lattice].any() and fit.walls[lattice].any() and (fit.walls | filled)[lattice].all():
            return True
    return len(region_shares(~touched)) > 3  # a route and its two ends


def _covers_a_post(filled: Mask, walls: Mask) -> bool:
    """A marker that fills one room may tint a post, but leaves the walls that meet there."""
    rooms, walled = np.zeros((2, *filled[2:-1:2, 2:-1:2].shape), np.uint8)
    for rows, columns in product((np.s_[1:-2:2], np.s_[3::2]), repeat=2):
        rooms += filled[rows, columns]
        walled += filled[rows, columns] & (walls[rows, 2:-1:2] | walls[2:-1:2, columns])
    return bool((filled[2:-1:2, 2:-1:2] & ((rooms > 1) | (rooms > walled))).any())


def has_stray_paint(paint: Cover, fit: Fit, ends: tuple[Cell, Cell] | None) -> bool:
    """Whether a patch of painted blocks reaches no end. It is no route, then, and may hide walls."""
    filled = (paint > _FILLED) & ~fit.walls
    if fit.thin or not filled.any():
        return False
    at_end = np.zeros_like(filled)
    if has_outer_wall(fit.walls):
        at_end[1, 1] = at_end[-2, -2] = True
        at_end[:2] |= ~fit.walls[0]
        at_end[-2:] |= ~fit.walls[-1]
        at_end[:, :2] |= ~fit.walls[:, :1]
        at_end[:, -2:] |= ~fit.walls[:, -1:]
    at_end[0, 0] = at_end[-1, -1] = True
    for end in ends or ():
        at_end[end] = True
    patches = regions_of(fit.walls | (paint <= _TOUCHED))
    return not np.isin(patches[filled], patches[at_end]).all()


def marked_ends(pixels: Pixels, box: Box, fit: Fit, paint: Cover) -> tuple[Cell, Cell] | None:
    """Two spots of paint, apart from any route.

    Green is the entrance and red the exit; failing those, the entrance comes first in reading order.
    """
    painted = (paint > _MARKED) & ~fit.walls
    if fit.thin:
        # A marker may spill over the sides of its room, but one in a gap counts.
        painted[2:-1:2] = painted[:, 2:-1:2] = False
    spots = _spots(_liveliest(pixels, box, fit), painted)
    if len(spots) != 2:
        return None
    (first, colour), (second, other) = sorted(spots, key=lambda spot: spot[0])
    if math.dist(first, second) < 2:
        return None  # one mark that spills over
    doubtful = distance(colour, other) < _SAME_PAINT or (fit.thin and count_gaps(fit.walls) > 0)
    if doubtful and any(_is_on_route(cell, paint > _TOUCHED, fit) for cell in (first, second)):
        return None  # blur or a bend has made a cell of the route stand out
    if fit.thin:
        first, second = _placed(pixels, box, fit, first, colour), _placed(pixels, box, fit, second, other)
    return (second, first) if _greenness(other) > _greenness(colour) + _SAME_PAINT else (first, second)


def _placed(pixels: Pixels, box: Box, fit: Fit, room: Cell, colour: Colours) -> Cell:
    """A mark that only reaches into a room from a gap in the outer wall is in that gap."""
    for step in STEPS.values():
        row, column = room[0] + step[0], room[1] + step[1]
        on_wall = row in (0, len(fit.rows) - 1) or column in (0, len(fit.columns) - 1)
        if room[0] % 2 and room[1] % 2 and on_wall and not fit.walls[row, column]:
            spans = np.array([fit.rows[room[0]], fit.columns[room[1]]])
            y, x = (spans.mean(axis=1) - 0.15 * np.array(step) * widths(spans)).astype(int)
            if distance(colours_of(pixels[box.top + y, box.left + x]), colour) > _SAME_PAINT:
                return row, column
    return room


def _is_on_route(room: Cell, painted: Mask, fit: Fit) -> bool:
    """Whether paint leads both into this room and out of it."""
    row, column = room
    if fit.thin and not (row % 2 and column % 2):
        return False
    stride, beyond, walls = 1 + fit.thin, np.pad(painted, 1), np.pad(fit.walls, 1)
    ways = (
        beyond[row + 1 + stride * down, column + 1 + stride * right]
        and not walls[row + 1 + down, column + 1 + right]
        for down, right in STEPS.values()
    )
    return sum(map(bool, ways)) > 1


def _liveliest(pixels: Pixels, box: Box, fit: Fit) -> Pixels:
    """The most vivid of a few pixels in each cell, since a letter may take its middle."""
    vividness = np.ptp(colours_of(np.arange(CODES)), axis=1).astype(np.uint8)
    found = np.zeros(fit.walls.shape, np.uint16)
    for down, across in (0.5, 0.5), (0.5, 0.25), (0.5, 0.75), (0.25, 0.5), (0.75, 0.5):
        ys = box.top + (fit.rows[:, 0] + down * widths(fit.rows)).astype(int)
        xs = box.left + (fit.columns[:, 0] + across * widths(fit.columns)).astype(int)
        sample = pixels[ys][:, xs]
        np.copyto(found, sample, where=vividness[sample] > vividness[found])
    return found


def _greenness(colour: Colours) -> float:
    return float(colour[1] - colour[0])


def _spots(centres: Pixels, painted: Mask) -> list[tuple[Cell, Colours]]:
    """The cells whose colour no other cell has, or just two cells of one colour."""
    counts = np.bincount(centres[painted])
    codes = np.flatnonzero(counts)
    colours, counts = colours_of(codes), counts[codes]
    counts[np.ptp(colours, axis=1) < _MIN_VIVIDNESS] = 0
    only_two = counts.sum() == 2
    spots: list[tuple[Cell, Colours]] = []
    for _ in range(_MAX_PAINTS):
        if not counts.any():
            return spots
        colour = colours[counts.argmax()]
        alike = (distance(colours, colour) < _SAME_PAINT) & (counts > 0)
        if counts[alike].sum() == 1 or only_two:
            cells = np.argwhere(painted & np.isin(centres, codes[alike]))
            spots += [((int(row), int(column)), colour) for row, column in cells]
        counts[alike] = 0
    return []
