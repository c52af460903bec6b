"""Whether a grid looks like a maze. Any sharp picture is a grid of pixels, so fitting one isn't enough."""

import numpy as np
from numpy.typing import NDArray

from maze.grid import Mask
from maze.kernel import kernel

MIN_SIDE = 4


def has_outer_wall(walls: Mask) -> bool:
    """Walls in the corners and all the way round, but for a few gaps."""
    cornered = walls[0, 0] & walls[0, -1] & walls[-1, 0] & walls[-1, -1]
    return bool(cornered) and count_gaps(walls) <= 2 + min(sum(walls.shape) // 10, 6)


def has_rooms(walls: Mask) -> bool:
    """Whether rooms alternate with posts, inside an outer wall."""
    return has_outer_wall(walls) and bool(walls[::2, ::2].all() and not walls[1::2, 1::2].any())


def is_gap_to_gap(walls: Mask) -> bool:
    """Rooms, a way in and a way out. Neither a frame nor a page makes those by chance."""
    return has_rooms(walls) and count_gaps(walls) == 2


def extent(chosen: Mask) -> slice:
    """From the first chosen line to the last; everything if there is none."""
    return slice(int(chosen.argmax()), len(chosen) - int(chosen[::-1].argmax()))


def extents(chosen: Mask) -> tuple[slice, slice]:
    return extent(np.asarray(chosen.any(axis=1))), extent(np.asarray(chosen.any(axis=0)))


def without_spare_walls(walls: Mask) -> tuple[slice, slice]:
    """The rows and columns left when an outer wall of several cells, or a dark page, is pared to one."""

    def spare(lines: Mask) -> int:
        gaps = (~lines).sum(axis=1)
        repeated = (lines[1:] == lines[:-1]).all(axis=1)
        solid = gaps <= min(2, lines.shape[1] // 5)
        return int(np.append(solid[1:] & (repeated | (gaps[:-1] == 0)), False).argmin())

    rows, columns = (slice(spare(lines), len(lines) - spare(lines[::-1])) for lines in (walls, walls.T))
    return rows, columns


def likeness(walls: Mask, ruled: bool) -> float:
    """0 for what is no maze; past 1 where these cells, not the others, are surely the walls."""
    open_corners = not (walls[0, 0] or walls[-1, -1])
    exercise = (
        ruled and open_corners and walls.mean() > 0.1 and not _is_subdivided(walls)
    )  # these may have few walls
    if min(walls.shape) < MIN_SIDE or not (exercise or _is_intricate(walls)):
        return 0
    walled = has_outer_wall(walls)
    inside = walls[1:-1, 1:-1] if walled else walls
    if (not is_gap_to_gap(walls) and _has_moat(inside)) or (not walled and _has_title_bar(walls)):
        return 0
    regions = region_shares(walls)
    # Noise, chessboards and QR codes fall into many small pieces; a blocked maze, into two or three.
    if regions[: 3 if walled else 2].sum() < 0.7:
        return 0
    # Passages join up better than inner walls do. If not, the colours are the wrong way round.
    if not has_rooms(walls):
        sure = open_corners or (walled and regions[0] == 1)
        outdone = not sure and region_shares(~inside)[0] >= regions[0]
        if outdone or inside.mean() > 0.6 or not (walled or open_corners or regions[0] > 0.9):
            return 0
    return float(0.7 * regions[0] + (0.5 if walled else 0.2 if open_corners else 0))


def _is_subdivided(walls: Mask) -> bool:
    """Whether every wall lies on a coarser lattice. A digit in each cell can pass for finer grid lines."""
    changes = (np.flatnonzero((lines[1:] != lines[:-1]).any(axis=1)) + 1 for lines in (walls, walls.T))
    return all(np.gcd.reduce(places) > 1 for places in changes)


def _is_intricate(walls: Mask) -> bool:
    """Logos and letters are broad shapes, and text leaves blank lines."""
    for lines in walls, walls.T:
        changes = lines[1:] != lines[:-1]
        repeated = (~changes.any(axis=1)).sum()
        blank = ~np.asarray(lines.any(axis=1))
        if lines.shape[1] > 5 and (blank[2:-3] & blank[3:-2]).any():
            return False  # the space between two plots
        if changes.mean() < 0.15 or repeated > 1 + len(lines) // 8 or blank.sum() > 1 + len(lines) // 8:
            return False
    return True


def _has_moat(inside: Mask) -> bool:
    """Whether the grid takes in some of the page round the maze, where a route could stray."""
    sides = inside[0], inside[-1], inside[:, 0], inside[:, -1]
    if not any(side.any() for side in sides):
        return True
    rows, columns = extent(inside.mean(axis=1) > 0.6), extent(inside.mean(axis=0) > 0.6)
    core = inside[rows, columns]
    if min(core.shape) < 5 or core.size == inside.size or not has_outer_wall(core):
        return False
    return bool(inside.sum() - core.sum() < 0.2 * (inside.size - core.size))


def _has_title_bar(walls: Mask) -> bool:
    """Whether solid lines along some side give way to a blank one, which is the page under the bar."""
    for lines in walls, walls[::-1], walls.T, walls.T[::-1]:
        past_bar = int((lines.mean(axis=1) > 0.8).argmin())
        if past_bar and not lines[past_bar].any():
            return True
    return False


def is_inside_out(walls: Mask) -> bool:
    """Whether the floor could be the outer wall of a maze, and all that is joined to it."""
    walled = has_outer_wall(walls)
    if walled and count_gaps(walls):
        return False
    inverse = ~(walls[1:-1, 1:-1] if walled else walls)
    if not has_outer_wall(inverse) or count_gaps(inverse) > 2:
        return False
    return bool(inverse.mean() < 0.75 and region_shares(inverse)[:3].sum() > 0.8)


def count_gaps(walls: Mask) -> int:
    return int((~walls[[0, -1]]).sum() + (~walls[:, [0, -1]]).sum())


def region_shares(walls: Mask) -> NDArray[np.float64]:
    """How the open cells divide among separate regions, the largest first."""
    sizes = np.bincount(regions_of(walls)[~walls])[1:]
    return np.asarray(np.sort(sizes)[::-1] / sizes.sum())


def regions_of(walls: Mask) -> NDArray[np.int32]:
    """Each open cell's region, numbered from 1. Walls are 0."""
    return _numbered(np.pad(np.ascontiguousarray(walls), 1, constant_values=True))[1:-1, 1:-1]


@kernel
def _numbered(taken: Mask) -> NDArray[np.int32]:
    """Of a grid that is ringed by walls. Fills the grid."""
    width = taken.shape[1]
    cells = taken.ravel()
    stack, numbers = np.empty(len(cells), np.int32), np.zeros(len(cells), np.int32)
    regions = 0
    for seed in range(len(cells)):
        if cells[seed]:
            continue
        cells[seed], stack[0], depth = True, seed, 1
        regions += 1
        while depth:
            depth -= 1
            cell = stack[depth]
            numbers[cell] = regions
            for neighbour in (cell - width, cell + width, cell - 1, cell + 1):
                if not cells[neighbour]:
                    cells[neighbour], stack[depth] = True, neighbour
                    depth += 1
    return numbers.reshape(taken.shape)
