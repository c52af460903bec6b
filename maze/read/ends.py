"""Settle a grid's entrance and exit, and with them whether 1 is the wall."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from maze.errors import AmbiguousWallsError, EndsError, MazeError
from maze.grid import Cell, Mask, Maze
from maze.solve import solve

# Up to this side, grids in which 1 means open often have a border with two gaps by chance.
_CHANCE_BORDER = 8


@dataclass(frozen=True)
class Reading:
    maze: Maze
    notes: tuple[str, ...]  # a short phrase for each thing assumed
    walls: int  # 1 for the usual reading, 0 if walls and passages were swapped


@dataclass(frozen=True, eq=False)
class Sketch:
    """A grid as it was found, before its ends are settled."""

    ones: Mask  # the walls, in the usual reading
    start: Cell | None = None  # as marked
    end: Cell | None = None
    kept_open: Mask | None = None  # open in either reading
    may_swap: bool = True  # whether the corners may show that the ones are the passages
    symbol: str | None = None  # what the ones were drawn with, unless it was 1
    is_goal_digit: bool = False  # the only mark is a digit for the exit, as in interview problems


def settle(
    sketch: Sketch,
    notes: list[str],
    walls: int | None = None,
    start: Sequence[int] | None = None,
    end: Sequence[int] | None = None,
) -> Reading:
    marks = [cell for cell in (sketch.start, sketch.end) if cell]
    if start is None and end is None and len(marks) == 2:
        notes = [*notes, "the ends are as marked"]
    start, end = sketch.start if start is None else start, sketch.end if end is None else end
    may_swap = walls is None and sketch.may_swap and not marks
    ones = sketch.ones
    if may_swap and ones[0, 0] and ones[-1, -1] and not has_border(ones) and _are_open(~ones, start, end):
        walls, notes = 0, [*notes, f"{sketch.symbol or 1} is open, since it is in both corners"]
    elif walls is None and sketch.is_goal_digit:
        walls = _walls_by_entrance(ones, start)
        notes = [*notes, "1 is a wall" if walls else "1 is open, since the entrance is a 1"]
    elif sketch.symbol:
        notes = [*notes, f"{sketch.symbol} is {'open' if walls == 0 else 'a wall'}"]
    walls = 1 if walls is None else walls

    grid = ones if walls else ~ones
    if marks or sketch.kept_open is not None:
        grid = grid.copy() if sketch.kept_open is None else grid & ~sketch.kept_open
        for mark in marks:
            grid[mark] = False

    if start is not None and end is not None:
        return Reading(Maze(grid, start, end), tuple(notes), walls)
    maze, note = _by_border(grid, may_swap) if start is None and end is None else _other_end(grid, start, end)
    return Reading(maze, (*notes, note) if note else tuple(notes), walls)


def reads_unmarked(maze: Maze) -> bool:
    """Whether the bare digits are read as this very maze."""
    try:
        return settle(Sketch(maze.grid.view(bool)), []).maze == maze
    except MazeError:
        return False


def joins(passable: Mask, start: Cell, end: Cell) -> bool:
    return bool(passable[start] and passable[end]) and solve(Maze(~passable, start, end), "astar").found


def is_enclosed(grid: Mask) -> bool:
    """Whether these cells wall in a maze, as against being an open field round a few obstacles."""
    if min(grid.shape) < 5 or not has_border(grid):
        return False
    gaps = _gaps(grid)
    ends = gaps or [(1, 1), (grid.shape[0] - 2, grid.shape[1] - 2)]
    return len(ends) == 2 and joins(~grid, *ends)


def _walls_by_entrance(ones: Mask, start: Sequence[int] | None) -> int:
    """Problems with a digit for the goal start at the top left, and in most of them 1 is open."""
    if start is not None:
        return int(not ones[Maze(np.zeros_like(ones), start, start).start])
    if not has_border(ones):
        return int(not ones[0, 0])
    if len(_gaps(ones)) > (2 if max(ones.shape) > _CHANCE_BORDER else 0):
        raise AmbiguousWallsError(
            "Either 1 or 0 could be the wall here: the 1s may be a border, or a way from the top left "
            "to the goal. Say which is the wall."
        )
    return 1


def _are_open(grid: Mask, start: Sequence[int] | None, end: Sequence[int] | None) -> bool:
    try:
        Maze(grid, start, end)
    except EndsError:
        return False
    return True


def has_border(grid: Mask) -> bool:
    return bool(min(grid.shape) > 1 and grid[0, 0] and grid[0, -1] and grid[-1, 0] and grid[-1, -1])


def _gaps(grid: Mask) -> list[Cell]:
    """The first cell of each opening in a border, in reading order."""
    gaps = []
    for row in (0, grid.shape[0] - 1):
        gaps += [(row, column + 1) for column in np.flatnonzero(grid[row, :-1] & ~grid[row, 1:]).tolist()]
    for column in (0, grid.shape[1] - 1):
        gaps += [(row + 1, column) for row in np.flatnonzero(grid[:-1, column] & ~grid[1:, column]).tolist()]
    return sorted(gaps)


def _by_border(grid: Mask, may_swap: bool) -> tuple[Maze, str | None]:
    if not has_border(grid):
        return Maze(grid), None
    gaps = _gaps(grid)
    if not gaps and min(grid.shape) > 2 and not grid[1, 1] and not grid[-2, -2]:
        return Maze(grid[1:-1, 1:-1]), "dropped the outer ring of walls"
    if len(gaps) != 2:
        found = f"only one gap, at {gaps[0]}" if len(gaps) == 1 else f"{len(gaps) or 'no'} gaps"
        swap = ", or set walls to 0 if 1 means open" if may_swap and len(gaps) > 1 else ""
        raise EndsError(f"The border has {found}, so I can't tell the ends. Give a start and an end{swap}.")
    if may_swap and max(grid.shape) <= _CHANCE_BORDER and _could_be_chance(grid, gaps):
        raise AmbiguousWallsError(
            "Either 1 or 0 could be the wall here: the border has two gaps, but the 1s also make a route "
            "from corner to corner. Say which is the wall."
        )
    return Maze(grid, *gaps), "the two gaps in the border are the ends"


def _could_be_chance(grid: Mask, gaps: list[Cell]) -> bool:
    """Whether the 1s join the corners, while the gaps are wide or have no route between them."""
    are_narrow = (~grid).sum() - (~grid[1:-1, 1:-1]).sum() == len(gaps)
    far_corner = (grid.shape[0] - 1, grid.shape[1] - 1)
    return not (are_narrow and joins(~grid, *gaps)) and joins(grid, (0, 0), far_corner)


def _other_end(grid: Mask, start: Sequence[int] | None, end: Sequence[int] | None) -> tuple[Maze, str]:
    """One end is known. Any ring stays, so that it counts on the grid as given."""
    known = _checked(grid, start, end)
    name = "exit" if end is None else "entrance"
    inset = int(has_border(grid))
    candidates = [(inset, inset), (grid.shape[0] - 1 - inset, grid.shape[1] - 1 - inset)]
    if inset and (gaps := _gaps(grid)):
        candidates = gaps
    others = [cell for cell in candidates if cell != known]
    other = others[-1 if end is None else 0] if others and len(candidates) <= 2 else None
    if other is None or grid[other]:
        raise EndsError(f"I can't tell where the {name} is. Give both a start and an end.")
    maze = Maze(grid, start, other) if end is None else Maze(grid, other, end)
    return maze, f"took {other} as the {name}"


def _checked(grid: Mask, start: Sequence[int] | None, end: Sequence[int] | None) -> Cell:
    """The one end that was given, refused under its own name if it is unusable."""
    if end is None:
        return Maze(grid, start, start).start
    anywhere = divmod(int(grid.argmin()), grid.shape[1])
    return Maze(grid, anywhere, end).end
