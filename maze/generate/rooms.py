"""The scratch board that corridor mazes are carved on.

Rooms sit at the even rows and columns of the grid, with a slot for a wall or a door between each two,
and a post where four slots meet. The board is that grid, flat, inside a margin two cells deep, so the
next room is always one addition away and needs no bounds check.

Each carver takes a board of solid wall, the count of rooms down and across, and the dice. The hottest indices
are unsigned, for the same reason as in `maze.solve.searches`.
"""

from collections.abc import Callable

import numpy as np

from maze.generate.chance import Dice, below
from maze.grid import WALL, Grid
from maze.kernel import kernel
from maze.solve.board import offsets

Carver = Callable[[Grid, int, int, Dice], None]

MARGIN = 2
OUTSIDE = 2

# For each set of moves, written as bits: its members, repeated to fill a row that any set's size divides.
_PICKS = np.array(
    [np.resize([move for move in range(4) if bits >> move & 1], 12) for bits in range(16)], np.uint8
)


def solid_board(rows: int, columns: int) -> tuple[Grid, Grid]:
    """A board for a grid of that many cells, and the grid as a view into it."""
    board = np.empty((rows + 2 * MARGIN, columns + 2 * MARGIN), np.uint8)
    board.fill(OUTSIDE)
    grid = board[MARGIN:-MARGIN, MARGIN:-MARGIN]
    grid.fill(WALL)
    return board.ravel(), grid


@kernel
def board_width(columns: int) -> int:
    return 2 * columns - 1 + 2 * MARGIN


@kernel
def room_at(row: int, column: int, width: int) -> int:
    return (2 * row + MARGIN) * width + 2 * column + MARGIN


@kernel
def moves_to(board: Grid, width: int, cell: int, reach: int, mark: int) -> int:
    """The moves, as bits, that find `mark` at `reach` cells away."""
    steps = offsets(width)
    moves = 0
    for move in range(4):
        moves |= (board[np.uint32(cell + reach * steps[move])] == mark) << move
    return moves


@kernel
def step_of(move: int, width: int) -> int:
    return (2 * (move & 1) - 1) * (width if move < 2 else 1)


@kernel
def any_step(dice: Dice, moves: int, width: int) -> int:
    """The offset of a random one of the moves."""
    return step_of(_PICKS[np.uint32(moves), np.uint32(below(dice, _PICKS.shape[1]))], width)
