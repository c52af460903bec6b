"""The maze itself, and the size limits."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from maze.errors import EndsError, MazeError, TooLargeError

MAX_SIDE = 2001
MAX_BYTES = 20 * 2**20
MAX_PIXELS = 25_000_000

OPEN = 0
WALL = 1

Cell = tuple[int, int]
Grid = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Cells = NDArray[np.int32]  # N×2: row, column


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Maze:
    """An immutable 0/1 grid, 1 being a wall, with an open entrance and exit."""

    grid: Grid
    start: Cell
    end: Cell

    def __init__(
        self, grid: ArrayLike, start: Sequence[int] | None = None, end: Sequence[int] | None = None
    ) -> None:
        cells = _checked_grid(grid)
        rows, columns = cells.shape
        vars(self).update(
            grid=cells,
            start=_checked_end(cells, "entrance", start, (0, 0)),
            end=_checked_end(cells, "exit", end, (rows - 1, columns - 1)),
        )

    @property
    def rows(self) -> int:
        return int(self.grid.shape[0])

    @property
    def columns(self) -> int:
        return int(self.grid.shape[1])

    def is_open(self, cell: Cell) -> bool:
        """Whether the cell is on the grid and no wall."""
        row, column = cell
        return 0 <= row < self.rows and 0 <= column < self.columns and not self.grid[row, column]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        return (self.start, self.end) == (other.start, other.end) and np.array_equal(self.grid, other.grid)

    def __hash__(self) -> int:
        return hash((self.grid.shape, self.grid.tobytes(), self.start, self.end))

    def __repr__(self) -> str:
        return f"<Maze {self.rows}×{self.columns} from {self.start} to {self.end}>"


def adopt(grid: Grid) -> Maze:
    """`Maze(grid)` for a generator's own grid. The checks would take a fifth of the time of a small maze."""
    maze, cells = object.__new__(Maze), np.ascontiguousarray(grid)
    cells.setflags(write=False)
    rows, columns = cells.shape
    vars(maze).update(grid=cells, start=(0, 0), end=(rows - 1, columns - 1))
    return maze


def check_size(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_SIDE:
        raise TooLargeError(f"That maze is {rows}×{columns}, and the limit is {MAX_SIDE} cells a side.")


def _checked_grid(grid: ArrayLike) -> Grid:
    try:
        values = np.asarray(grid)
    except ValueError:
        raise MazeError("The rows of a grid must all be the same length.") from None
    if values.ndim != 2 or values.size == 0 or values.dtype.kind not in "buif":
        raise MazeError("A grid is rows of the numbers 0 and 1, such as [[0, 1], [0, 0]].")
    check_size(*values.shape)
    # On a small grid, argmax takes a quarter of the time of max.
    if values.dtype.kind in "if" or values.item(values.argmax()) > WALL:
        stray = (values != OPEN) & (values != WALL)
        if stray.any():
            row, column = divmod(int(stray.argmax()), values.shape[1])
            raise MazeError(f"Cell ({row}, {column}) is {values[row, column]}; cells must be 0 or 1.")
    cells = values.astype(np.uint8, order="C")
    cells.setflags(write=False)
    return cells


def _checked_end(grid: Grid, name: str, given: Sequence[int] | None, default: Cell) -> Cell:
    try:
        row, column = default if given is None else map(operator.index, given)
    except (TypeError, ValueError):
        raise EndsError(f"The {name} must be a row and a column, such as (0, 0).") from None
    rows, columns = grid.shape
    if not (0 <= row < rows and 0 <= column < columns):
        raise EndsError(
            f"The {name} ({row}, {column}) is outside the {rows}×{columns} grid, "
            f"whose cells run from (0, 0) to ({rows - 1}, {columns - 1})."
        )
    if grid[row, column]:
        raise EndsError(f"The {name} ({row}, {column}) is a wall.")
    return row, column
