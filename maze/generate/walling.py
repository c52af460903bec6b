"""Carvers that clear the floor and then put up walls."""

import numpy as np

from maze.generate.chance import Dice, below
from maze.generate.rooms import board_width, room_at, step_of
from maze.grid import OPEN, WALL, Grid
from maze.kernel import kernel


@kernel
def _clear(board: Grid, rows: int, columns: int) -> None:
    width = board_width(columns)
    for line in range(2 * rows - 1):
        first = room_at(0, 0, width) + line * width
        board[first : first + 2 * columns - 1] = OPEN


@kernel
def wilson(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Loop-erased random walks, which make every possible maze equally likely.

    The walks lay walls, from post to post until they meet a wall or the edge. A uniform tree of walls
    leaves a uniform tree of corridors, and on a long strip the edge is always near, where a walk
    through the rooms would take quadratic time to find the maze.
    """
    width = board_width(columns)
    _clear(board, rows, columns)
    left_by = np.empty(board.size, np.uint8)  # keeping only the last way out erases the loops
    for row in range(rows - 1):
        for column in range(columns - 1):
            post = first = room_at(row, column, width) + width + 1
            while board[post] == OPEN:
                left_by[post] = move = below(dice, 4)
                post += 2 * step_of(move, width)
            post = first
            while board[post] == OPEN:
                step = step_of(left_by[post], width)
                board[post] = board[post + step] = WALL
                post += 2 * step


@kernel
def division(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Split the floor with a wall that has one door, then split both halves in the same way."""
    width = board_width(columns)
    _clear(board, rows, columns)
    chambers = [(room_at(0, 0, width), rows, columns)]
    while chambers:
        corner, tall, wide = chambers.pop()
        if tall == 1 or wide == 1:
            continue
        if tall > wide or (tall == wide and below(dice, 2)):
            cut = 1 + below(dice, tall - 1)
            first, along, length = corner + (2 * cut - 1) * width, 1, wide
            chambers.append((corner, cut, wide))
            chambers.append((first + width, tall - cut, wide))
        else:
            cut = 1 + below(dice, wide - 1)
            first, along, length = corner + 2 * cut - 1, width, tall
            chambers.append((corner, tall, cut))
            chambers.append((first + 1, tall, wide - cut))
        for cell in range(2 * length - 1):
            board[first + cell * along] = WALL
        board[first + 2 * below(dice, length) * along] = OPEN
