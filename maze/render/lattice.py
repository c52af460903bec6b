"""Corridor mazes: rooms that alternate with lines of wall, so that the walls can be drawn thin.

An even size doubles one line of wall. It is drawn once, and the rooms after it take up the space,
unless it is nothing but posts, which are just drawn longer.
The functions here take an *outline*: a mask of walls that has its outer wall.
"""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from maze.grid import Mask, Maze

Value = TypeVar("Value", bound=np.generic)

# Anything smaller is more likely an exercise that fits the pattern by chance.
_SHORTEST_SIDE, _SHORTEST_LONG_SIDE = 3, 5


class Doubled(NamedTuple):
    """The rows and columns that repeat the line of wall before them."""

    rows: NDArray[np.intp]
    columns: NDArray[np.intp]


def is_corridor_maze(maze: Maze) -> bool:
    if min(maze.grid.shape) < _SHORTEST_SIDE or max(maze.grid.shape) < _SHORTEST_LONG_SIDE:
        return False
    walls = maze.grid.view(np.bool_)
    outline = walls if has_ring(walls) else ringed(walls, True)
    lattice = _undoubled(_undoubled(outline).T)
    if not lattice[::2, ::2].all() or lattice[1::2, 1::2].any() or lattice.size % 2 == 0:
        return False
    if lattice.size == outline.size:
        return True
    # Two small mazes can share a thin drawing. It goes to one of them, so that a picture reads back exactly.
    drawn = outline.copy()
    widen_rooms(drawn, doubled_lines(outline))
    return np.array_equal(restore_doubled(drawn), outline)


def has_ring(walls: Mask) -> bool:
    """Whether a corridor maze brings its own outer wall: an edge has three walls running."""
    return any(b"\1\1\1" in edge.tobytes() for edge in (walls[0], walls[-1], walls[:, 0], walls[:, -1]))


def ringed(cells: NDArray[Value], ring: int) -> NDArray[Value]:
    larger = np.full((cells.shape[0] + 2, cells.shape[1] + 2), ring, cells.dtype)
    larger[1:-1, 1:-1] = cells
    return larger


def doubled_lines(outline: Mask) -> Doubled:
    rows, columns = _wall_lines(outline), _wall_lines(outline.T)
    return Doubled(*(np.flatnonzero(lines[1:-1] & lines[:-2]) + 1 for lines in (rows, columns)))


def merge_doubled(outline: Mask, doubled: Doubled) -> None:
    """Copy each doubled line onto the one that is drawn, in place: fog may show only the second."""
    outline[doubled.rows - 1] |= outline[doubled.rows]
    outline[:, doubled.columns - 1] |= outline[:, doubled.columns]


def widen_rooms(cells: NDArray[Value], doubled: Doubled) -> None:
    """Give each doubled line to the rooms after it, in place."""
    cells[doubled.rows] = cells[doubled.rows + 1]
    cells[:, doubled.columns] = cells[:, doubled.columns + 1]


def restore_doubled(drawn: Mask) -> Mask:
    """The outline that was drawn like this: the inverse of `widen_rooms`."""
    outline = drawn.copy()
    for lines in (outline, outline.T):
        # Lines of wall have even numbers up to the doubled one, and odd numbers after it.
        even = 2 * np.flatnonzero(_wall_lines(lines[::2]))
        if len(lines) % 2 == 0 and len(even):
            wall, *rooms = lines[even[-1] :][:3]
            if len(rooms) == 2 and np.array_equal(*rooms):
                rooms[0][:] = wall
    return outline


def _undoubled(outline: Mask) -> Mask:
    """Without the repeated row that makes the height even, if there is one."""
    if len(outline) % 2:
        return outline
    # After that row, lines of wall have odd numbers, and rows of rooms even ones.
    shifted = _wall_lines(outline)
    shifted[::2] = ~(outline[::2, :-1] | outline[::2, 1:]).all(axis=1)
    row = int(shifted.argmax()) - 1
    repeats = row > 0 and any(np.array_equal(outline[row], outline[row + side]) for side in (-1, 1))
    return np.delete(outline, row, 0) if repeats else outline


def _wall_lines(walls: Mask) -> Mask:
    """Which rows have three walls running, as no row of rooms can."""
    return np.asarray((walls[:, :-2] & walls[:, 1:-1] & walls[:, 2:]).any(axis=1))
