"""Carvers that open doors between groups of rooms until one group is left."""

import numpy as np

from maze.generate.chance import Dice, below, shuffle
from maze.generate.rooms import board_width, room_at
from maze.grid import OPEN, Grid
from maze.kernel import kernel
from maze.solve.board import Indices


@kernel
def _leader(groups: Indices, room: int) -> int:
    """Union-find. Rooms are numbered in reading order, and each points toward its group's lowest."""
    while groups[room] != room:
        groups[room] = groups[groups[room]]
        room = groups[room]
    return room


@kernel
def _join(groups: Indices, room: int, other: int) -> bool:
    """Merge two rooms' groups, and say whether they were apart."""
    room, other = _leader(groups, room), _leader(groups, other)
    groups[max(room, other)] = min(room, other)
    return room != other


@kernel
def kruskal(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Take the slots in random order, and open each that joins two groups."""
    width = board_width(columns)
    groups = np.arange(rows * columns, dtype=np.int32)
    # Each room has two slots: an even number for the one on its right, an odd one for the one below.
    slots = np.arange(2 * rows * columns, dtype=np.int32)
    shuffle(dice, slots)
    for slot in slots:
        room, down = int(slot >> 1), slot & 1
        row, column = divmod(room, columns)
        cell = room_at(row, column, width)
        board[cell] = OPEN
        inside = row + down < rows and column + 1 - down < columns
        if inside and _join(groups, room, room + (columns if down else 1)):
            board[cell + (width if down else 1)] = OPEN


@kernel
def eller(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Row by row: join some neighbours, then lead every group down at least once."""
    width = board_width(columns)
    groups = np.arange(rows * columns, dtype=np.int32)
    led_into = np.zeros(rows * columns, np.int32)  # by leader: the last row its group has reached
    order = np.arange(columns, dtype=np.int32)
    for row in range(rows):
        first, last_row = row * columns, row == rows - 1
        for column in range(columns):
            cell = room_at(row, column, width)
            board[cell] = OPEN
            if column and (last_row or below(dice, 2)) and _join(groups, first + column - 1, first + column):
                board[cell - 1] = OPEN
        if last_row:
            return
        shuffle(dice, order)
        for turn in range(columns):
            column = order[turn]
            leader = _leader(groups, first + column)
            if led_into[leader] <= row or below(dice, 4) == 0:
                led_into[leader] = row + 1
                groups[first + columns + column] = leader
                board[room_at(row, column, width) + width] = OPEN


@kernel
def sidewinder(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Cut each row into runs, and give each run one door to the row above. The top row is one run."""
    width = board_width(columns)
    board[room_at(0, 0, width) : room_at(0, columns - 1, width) + 1] = OPEN
    for row in range(1, rows):
        run = 0
        for column in range(columns):
            cell = room_at(row, column, width)
            run += 1
            # One throw says both whether the run ends, as half do, and where its door goes.
            back = below(dice, run if column == columns - 1 else 2 * run)
            door = cell - 2 * back - width if back < run else cell + 1
            board[np.uint32(cell)] = board[np.uint32(door)] = OPEN
            run *= back >= run


@kernel
def comb(board: Grid, rows: int, columns: int, dice: Dice) -> None:
    """Open every line of rooms across a strip, with one door from each to the next."""
    width = board_width(columns)
    for column in range(columns):
        board[room_at(0, column, width) : room_at(rows - 1, column, width) + 1 : width] = OPEN
        if column:
            board[room_at(below(dice, rows), column, width) - 1] = OPEN
