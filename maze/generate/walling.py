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
        for cell in range(np.uint64(first), np.uint64(first + 2 * columns - 1)):
            board[cell] = OPEN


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
    # A chamber is its corner, its two sides in rooms, and the step that leads along the first side.
    chambers = np.empty((rows + columns, 4), np.int64)
    chambers[0] = room_at(0, 0, width), rows, columns, width
    waiting = int(min(rows, columns) > 1)
    while waiting:
        waiting -= 1
        top = np.uint32(waiting)
        corner, span, length, across = chambers[top, 0], chambers[top, 1], chambers[top, 2], chambers[top, 3]
        along = width + 1 - across
        if span < length + below(dice, 2):  # the wall cuts the longer side, and a coin settles a tie
            span, length, across, along = length, span, along, across
        cut = 1 + below(dice, span - 1)
        wall = corner + (2 * cut - 1) * across
        cell, beyond = wall, wall + (2 * length - 1) * along
        while cell < beyond:
            board[np.uint32(cell)] = WALL
            cell += along
        board[np.uint32(wall + 2 * below(dice, length) * along)] = OPEN
        for half_corner, half_span in ((corner, cut), (wall + across, span - cut)):
            top = np.uint32(waiting)
            chambers[top, 0], chambers[top, 1] = half_corner, half_span
            chambers[top, 2], chambers[top, 3] = length, across
            waiting += half_span > 1
