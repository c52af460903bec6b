"""How much ink lies in each rectangle of a lattice."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from maze.grid import MAX_SIDE, Mask
from maze.kernel import kernel
from maze.read.picture.boxes import Box
from maze.read.picture.colours import SOLID, Shades
from maze.read.picture.lattice import Places

Spans = NDArray[np.float64]  # N×2: where each row or column of patches starts and stops
Cover = NDArray[np.float32]  # from 0, bare, to 1, solid ink

MAX_PATCHES = (MAX_SIDE + 200) ** 2  # the largest maze, and some margin


@dataclass(frozen=True)
class Fit:
    """A grid that agrees with the ink, and where its rows and columns lie in the box."""

    walls: Mask
    rows: Spans
    columns: Spans
    thin: bool
    ruled: bool = False  # grid lines part the open cells
    greyed: bool = False  # a route in grey blocks is taken as open

    def wall_and_room(self) -> tuple[float, float]:
        """Their usual heights in pixels, where the two take turns."""
        heights = widths(self.rows)
        return float(np.median(heights[2:-1:2])), float(np.median(heights[1::2]))

    def bounds(self, box: Box) -> Box:
        top, bottom = np.rint(self.rows.flat[[0, -1]]).astype(int)
        left, right = np.rint(self.columns.flat[[0, -1]]).astype(int)
        return box.part(slice(top, bottom), slice(left, right))


def spans_between(cuts: Places) -> Spans:
    return np.column_stack([cuts[:-1], cuts[1:]])


def widths(spans: Spans) -> Places:
    return spans[:, 1] - spans[:, 0]


def cores(spans: Spans, inset: float = 0.2) -> Spans:
    """The middles of the spans, clear of blur and of grid lines."""
    margin = np.minimum(np.maximum(inset * widths(spans), 1), widths(spans) / 2)
    return np.column_stack([spans[:, 0] + margin, spans[:, 1] - margin])


def whole_pixels(spans: Spans, length: int) -> NDArray[np.int64]:
    """Spans inside the box, of at least the pixel in their middle."""
    middle = np.floor(spans.mean(axis=1))
    first = np.minimum(np.rint(spans[:, 0]), middle).clip(0, length - 1)
    last = np.maximum(np.rint(spans[:, 1]), middle + 1).clip(first + 1, length)
    return np.column_stack([first, last]).astype(np.int64)


def cover(shades: Shades, box: Box, rows: Spans, columns: Spans) -> Cover:
    return _means(
        shades,
        box.top + whole_pixels(rows, box.bottom - box.top),
        box.left + whole_pixels(columns, box.right - box.left),
    )


@kernel
def _means(shades: Shades, rows: NDArray[np.int64], columns: NDArray[np.int64]) -> Cover:
    means = np.empty((len(rows), len(columns)), np.float32)
    for row in range(len(rows)):
        top, bottom = rows[row, 0], rows[row, 1]
        for column in range(len(columns)):
            left, right = columns[column, 0], columns[column, 1]
            total = 0
            for y in range(top, bottom):
                for x in range(left, right):
                    total += shades[y, x]
            means[row, column] = total / (SOLID * (bottom - top) * (right - left))
    return means
