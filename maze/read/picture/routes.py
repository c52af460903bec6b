"""Routes drawn as whole cells, which are otherwise hard to tell from walls of another shade."""

import numpy as np
from numpy.typing import NDArray

from maze.grid import Mask
from maze.read.picture.patches import Cover
from maze.read.picture.shape import has_outer_wall, region_shares

_MIN_LENGTH = 7


def is_route(cells: Mask) -> bool:
    """Whether the cells make one line with no branch, from one edge of the grid to another."""
    if cells.sum() < _MIN_LENGTH:
        return False
    neighbours = _neighbours(cells)
    tips = cells & (neighbours == 1)
    # The line may stop short of the edge by an outer wall and a marker.
    if tips.sum() != 2 or neighbours[cells].max() > 2 or tips[3:-3, 3:-3].any():
        return False
    first, last = np.argwhere(tips)
    return bool((abs(last - first) >= np.array(cells.shape) / 2).any()) and len(region_shares(~cells)) == 1


def shows_the_floor(walls: Mask, route: Mask) -> bool:
    """A route joins its ends whichever colour is wall, so the other open cells must tell which is."""
    if has_outer_wall(walls):
        return True
    swapped = ~walls & ~route
    swapped[0, 0] = swapped[-1, -1] = False  # markers are open either way
    return bool(region_shares(walls)[0] > region_shares(swapped)[0] + 0.15)


def greys(ink: Cover) -> Mask:
    return (ink > 0.22) & (ink < 0.78)


def is_grey_route(ink: Cover) -> bool:
    """Whether the cells between floor and wall are a route in one shade, as in a plot of 0, 0.5 and 1."""
    grey = greys(ink)
    if not is_route(grey) or np.ptp(ink[grey]) > 0.15:
        return False
    walls = (ink > 0.5) & ~grey
    # One that leaves by the sides of an open grid is making for gaps in a wall that was cropped off.
    anchored = has_outer_wall(walls) or (grey[:2, :2].any() and grey[-2:, -2:].any())
    return bool(anchored) and shows_the_floor(walls, grey)


def _neighbours(cells: Mask) -> NDArray[np.uint8]:
    padded = np.pad(cells, 1).view(np.uint8)
    return padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
