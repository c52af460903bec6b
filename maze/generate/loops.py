"""Opening dead ends into loops."""

import numpy as np

from maze.generate.chance import Dice, shuffle
from maze.generate.rooms import MARGIN, any_step, moves_to, solid_board
from maze.grid import OPEN, WALL, Grid
from maze.kernel import kernel


def with_loops(grid: Grid, percent: int, dice: Dice) -> Grid:
    """The grid with that share of its dead ends opened, each through a wall one cell thick."""
    if not percent:
        return grid
    board, looped = solid_board(*grid.shape)
    looped[:] = grid
    _open_dead_ends(board, grid.shape[1] + 2 * MARGIN, percent, dice)
    return looped


@kernel
def _is_dead_end(board: Grid, width: int, cell: int) -> bool:
    return board[cell] == OPEN and moves_to(board, width, cell, 1, OPEN) in (1, 2, 4, 8)


@kernel
def _open_dead_ends(board: Grid, width: int, percent: int, dice: Dice) -> None:
    dead_ends = np.empty(board.size, np.int32)
    count = 0
    for cell in range(board.size):
        if _is_dead_end(board, width, cell):
            dead_ends[count] = cell
            count += 1
    shuffle(dice, dead_ends[:count])
    wanted = (count * percent + 99) // 100
    for index in range(count):
        cell = int(dead_ends[index])
        moves = moves_to(board, width, cell, 1, WALL) & moves_to(board, width, cell, 2, OPEN)
        if wanted > 0 and moves and _is_dead_end(board, width, cell):
            step = any_step(dice, moves, width)
            wanted -= 1 + _is_dead_end(board, width, cell + 2 * step)
            board[cell + step] = OPEN
