"""An entrance and an exit that are marked in colour."""

import numpy as np

from maze.grid import Cell, Mask
from maze.read.picture.colours import distance
from maze.read.picture.decode import Colours, Pixels, colours_of

_SAME_PAINT = 90
_MIN_VIVIDNESS = 70
_MAX_PAINTS = 5


def marked_ends(centres: Pixels, painted: Mask) -> tuple[Cell, Cell] | None:
    """Given the pixel in the middle of each cell: two spots of paint, apart from any route.

    Green is the entrance and red the exit; failing those, the entrance comes first in reading order.
    """
    spots = _spots(centres, painted)
    if len(spots) != 2:
        return None
    (first, colour), (second, other) = sorted(spots, key=lambda spot: spot[0])
    return (second, first) if _greenness(other) > _greenness(colour) + _SAME_PAINT else (first, second)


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
