"""Carvers that grow one tree, room by room. They differ in where they go on from."""

import numpy as np

from maze.generate.chance import Dice, below
from maze.generate.rooms import any_step, board_width, moves_to, room_at
from maze.grid import OPEN, WALL, Grid
from maze.kernel import kernel
from maze.solve.board import offsets

_FRONTIER = 3


@kernel
def backtracker(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Wander into new rooms; when stuck, back up to the last room that has a new neighbour."""
    width = board_width(columns)
    trail = np.empty(rows * columns, np.int32)
    room = room_at(below(dice, rows), below(dice, columns), width)
    board[room] = OPEN
    depth = 0
    while True:
        moves = moves_to(board, width, room, 2, WALL)
        if moves:
            # A room left by its only way on is not worth coming back to.
            trail[np.uint32(depth)] = room
            depth += moves & (moves - 1) != 0
            step = any_step(dice, moves, width)
            board[np.uint32(room + step)] = board[np.uint32(room + 2 * step)] = OPEN
            room += 2 * step
        elif depth:
            depth -= 1
            room = trail[np.uint32(depth)]
        else:
            return


@kernel
def hunt_and_kill(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Wander into new rooms; when stuck, hunt in reading order for a new room beside the maze.

    The first walk starts in the first room, so the first new room always lies beside the maze, and
    the hunt never has to look back.
    """
    width = board_width(columns)
    for row in range(rows):
        for column in range(columns):
            room = room_at(row, column, width)
            if board[room] == OPEN:
                continue
            board[room] = OPEN
            if row or column:
                board[room + any_step(dice, moves_to(board, width, room, 2, OPEN), width)] = OPEN
            while True:
                moves = moves_to(board, width, room, 2, WALL)
                if not moves:
                    break
                step = any_step(dice, moves, width)
                board[np.uint32(room + step)] = board[np.uint32(room + 2 * step)] = OPEN
                room += 2 * step


@kernel
def prim(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Join a random room of the frontier to the maze, until there is no frontier."""
    width = board_width(columns)
    frontier = np.empty(rows * columns, np.int32)
    frontier[0] = room_at(below(dice, rows), below(dice, columns), width)
    size = 1
    while size:
        chosen = below(dice, size)
        size -= 1
        room = int(frontier[chosen])
        frontier[chosen] = frontier[size]
        board[room] = OPEN
        moves = moves_to(board, width, room, 2, OPEN)
        if moves:
            board[room + any_step(dice, moves, width)] = OPEN
        for step in offsets(width):
            if board[room + 2 * step] == WALL:
                board[room + 2 * step] = _FRONTIER
                frontier[size] = room + 2 * step
                size += 1
