"""The scratch grid that searches run on.

It is flat and ringed with walls, so a move is one addition and needs no bounds check. A search
overwrites each cell it reaches with the move that entered it, which is all a route needs.
"""

import numpy as np
from numpy.typing import NDArray

from maze.grid import WALL, Cell, Cells, Grid
from maze.kernel import kernel

Indices = NDArray[np.int32]

# A reached cell holds REACHED plus the code of the move that entered it.
REACHED = 4
MOVE_BITS = 3


def index_of(cell: Cell, width: int) -> int:
    return (cell[0] + 1) * width + cell[1] + 1


def inner(board: Grid, width: int) -> Grid:
    """The board without its ring, as rows and columns."""
    return board.reshape(-1, width)[1:-1, 1:-1]


def new_board(grid: Grid, ring: int = WALL) -> Grid:
    board = np.empty((grid.shape[0] + 2, grid.shape[1] + 2), np.uint8)
    board.fill(ring)
    board[1:-1, 1:-1] = grid
    return board.ravel()


@kernel
def offsets(width: int) -> tuple[int, int, int, int]:
    """What each move adds to an index, by move code."""
    return -width, width, -1, 1


@kernel
def trace_back(board: Grid, width: int, start: int, end: int) -> Cells:
    """The route by which a search reached `end`."""
    steps = np.array(offsets(width))
    moves = np.empty(board.size, np.uint8)
    length, cell = 0, end
    while cell != start:
        moves[length] = board[cell] & MOVE_BITS
        cell -= steps[moves[length]]
        length += 1
    path = np.empty((length + 1, 2), np.int32)
    row, column = start // width - 1, start % width - 1
    path[0, 0], path[0, 1] = row, column
    for step in range(1, length + 1):
        move = moves[length - step]
        row += (move == 1) - (move == 0)
        column += (move == 3) - (move == 2)
        path[step, 0], path[step, 1] = row, column
    return path
