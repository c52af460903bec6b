"""Where in the picture the maze might be."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze.grid import Mask
from maze.kernel import kernel
from maze.read.picture.colours import FLOOR, INK, PAINT, Shades
from maze.read.picture.shape import extent

_MAX_DEPTH = 6
_MIN_SIDE = 4
_STUB = 8  # pixels: longer than a tick on an axis


class Box(NamedTuple):
    top: int
    bottom: int
    left: int
    right: int

    def grown(self, by: int, shape: tuple[int, ...]) -> "Box":
        top, bottom, left, right = self
        return Box(max(top - by, 0), min(bottom + by, shape[0]), max(left - by, 0), min(right + by, shape[1]))

    def holds(self, other: "Box") -> bool:
        top, bottom, left, right = other
        return self.top <= top and bottom <= self.bottom and self.left <= left and right <= self.right

    def part(self, rows: slice, columns: slice) -> "Box":
        top, left = self.top, self.left
        return Box(top + rows.start, top + rows.stop, left + columns.start, left + columns.stop)


class _Lines(NamedTuple):
    """For each row of pixels, or each column, the share that is bare floor and the share that is ink."""

    floor: NDArray[np.float32]
    ink: NDArray[np.float32]


def likely_boxes(shades: Shades) -> Iterator[Box]:
    """From the outside in, so that the whole of a maze comes before any part of it."""
    seen = set()
    for box in _narrowing(shades):
        if box not in seen and min(box.bottom - box.top, box.right - box.left) >= _MIN_SIDE:
            seen.add(box)
            if not _cuts_a_wall(shades, box):
                yield box


def stands_alone(shades: Shades, box: Box, reach: int) -> bool:
    """Whether each side has margin beyond it, not more maze."""
    outer = box.grown(reach, shades.shape)
    bands = [
        shades[outer.top : box.top, box.left : box.right],
        shades[box.bottom : outer.bottom, box.left : box.right],
        shades[box.top : box.bottom, outer.left : box.left],
        shades[box.top : box.bottom, box.right : outer.right],
    ]
    # A sliver is the blurred frame of a plot.
    return not any(0.06 < (band >= INK).mean() < 0.9 for band in bands if min(band.shape) > reach // 16)


def margins_round(shades: Shades, box: Box) -> list[int]:
    """How many lines of bare floor lie beyond each side, up to the edge of whatever it is drawn on."""
    inside = shades[box.top : box.bottom : 1 + (box.bottom - box.top) // 200, box.left : box.right]
    # The colour picked for the floor can be that of the fringe round the walls, and a shade off.
    floor = np.bincount(inside.ravel(), minlength=INK)[:INK].argmax()
    margins = []
    for side in beyond(shades, box):
        sample = side[:, :: 1 + side.shape[1] // 200]
        drawn = ((sample == PAINT) | (abs(sample - floor) > 15)).mean(axis=1) > 0.8
        margins.append(int(np.append(drawn, True).argmax()))
    return margins


def merges_with_page(shades: Shades, box: Box, frame: float = 0) -> bool:
    """Whether all that lies beyond the box, on two sides or more, is in the colour of the walls."""
    pages = [side for side in beyond(shades, box) if len(side) > frame]
    return sum(bool((side >= INK).mean() > 0.9) for side in pages) >= 2


def has_wall_on_some_sides(shades: Shades, box: Box, thickness: float) -> bool:
    """Whether a bar of about that thickness lies against the box, and is no frame all round it."""
    solid = [(side[: round(2 * thickness) + 1] >= INK).mean(axis=1) > 0.9 for side in beyond(shades, box)]
    depths = np.array([np.append(lines, False).argmin() for lines in solid])
    return bool(depths.min() == 0 and (abs(depths - thickness) < 0.5 + 0.3 * thickness).any())


def lines_run_on(shades: Shades, box: Box, reach: int) -> bool:
    """Whether grid lines go on past a side of the box."""
    sides = [side[:reach] for side in beyond(shades, box) if len(side) >= reach]
    return any(0 < (side.min(axis=0) > FLOOR).mean() < 0.9 for side in sides)


def wall_beyond(shades: Shades, box: Box, wall: float, room: float) -> bool:
    """Whether, a room beyond some side, there are walls in line with both its ends, and no further out."""
    reach, post = max(2, round(room) - 1), round(wall) + 1
    top, bottom, left, right = box
    for lines, start, stop in (
        (shades[:top][::-1], left, right),
        (shades[bottom:], left, right),
        (shades[:, :left].T[::-1], top, bottom),
        (shades[:, right:].T, top, bottom),
    ):
        band = lines[max(1, round(room) - 1) : round(room) + post] >= INK
        ends = (band, start), (band[:, ::-1], band.shape[1] - stop)
        if all(_is_post(ink[:, at : at + post], ink[:, max(0, at - reach) : at], wall) for ink, at in ends):
            return True
    return False


def _is_post(ink: Mask, outside: Mask, wall: float) -> bool:
    """The label on an axis is not solid, and a frame or a toolbar runs on outside."""
    runs_on = outside.shape[1] >= min(ink.shape[1], 4) and outside.any(axis=0).all()
    return bool(ink.sum() > 0.6 * max(0, wall - 1) ** 2 and not runs_on)


def beyond(shades: Shades, box: Box) -> list[Shades]:
    """What lies past each side, the nearest line first."""
    top, bottom, left, right = box
    return [
        shades[:top, left:right][::-1],
        shades[bottom:, left:right],
        shades[top:bottom, :left].T[::-1],
        shades[top:bottom, right:].T,
    ]


def _cuts_a_wall(shades: Shades, box: Box) -> bool:
    """Whether a wall runs on past a corner of the box, which then holds only part of a maze."""
    touching = [side[:_STUB].min(axis=0) >= INK for side in beyond(shades, box) if len(side) >= _STUB]
    return any(ink.mean() < 0.9 and (ink[:2].any() or ink[-2:].any()) for ink in touching)


def _narrowing(shades: Shades) -> Iterator[Box]:
    box = Box(0, shades.shape[0], 0, shades.shape[1])
    for _ in range(_MAX_DEPTH):
        rows, columns = tally(shades, box)
        if not rows.ink.any():
            return
        drawn = box.part(extent(rows.floor < 1), extent(columns.floor < 1))
        inked = box.part(extent(rows.ink > 0), extent(columns.ink > 0))
        # With no outer wall, an open first row looks like margin. An even margin tells them apart.
        for content in drawn, inked:
            yield box.grown(-min(abs(a - b) for a, b in zip(box, content, strict=True)), shades.shape)
            yield content

        # Pale grid lines reach further than the ink does.
        yield box.part(_main_run(rows, rows.floor < 1), _main_run(columns, columns.floor < 1))

        rows, columns = tally(shades, inked)
        # Arrows and labels may touch the outer wall.
        yield inked.part(extent(rows.ink > 0.6), extent(columns.ink > 0.6))

        # Captions and toolbars lie across blank lines; frames and dark pages, across solid ones.
        inner = inked.part(_main_run(rows, rows.ink > 0), _main_run(columns, columns.ink > 0))
        if inner == inked:
            inner = inked.part(_main_run(rows, rows.ink < 0.995), _main_run(columns, columns.ink < 0.995))
            yield inner.grown(1, shades.shape)  # a margin in the walls' colour is the outer wall too
        if inner == box:
            return
        box = inner


def _main_run(lines: _Lines, chosen: Mask) -> slice:
    return main_run(np.minimum(lines.ink, 1 - lines.ink), chosen)


def main_run(detail: NDArray[np.float32], chosen: Mask) -> slice:
    """The run of chosen lines that has clearly the most detail; everything if none does."""
    runs = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
    so_far = np.append(0, detail.cumsum())
    weights = so_far[runs[:, 1]] - so_far[runs[:, 0]]
    if not len(runs) or (weights > weights.max() / 1.5).sum() > 1:
        return slice(0, len(chosen))
    first, last = runs[weights.argmax()]
    return slice(int(first), int(last))


def tally(shades: Shades, box: Box) -> tuple[_Lines, _Lines]:
    rows, columns = _count(shades, *box)
    return _Lines(*(rows / columns.shape[1])), _Lines(*(columns / rows.shape[1]))


@kernel
def _count(
    shades: Shades, top: int, bottom: int, left: int, right: int
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    rows, columns = np.zeros((2, bottom - top), np.int32), np.zeros((2, right - left), np.int32)
    for y in range(bottom - top):
        line = shades[top + y, left:right]
        floors = inks = 0
        for x in range(len(line)):
            floors += line[x] == FLOOR
            inks += line[x] >= INK
            columns[0, x] += line[x] == FLOOR
            columns[1, x] += line[x] >= INK
        rows[0, y], rows[1, y] = floors, inks
    return rows, columns
