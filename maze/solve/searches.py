"""The searches.

Each marks the board, writes the cells it stands on into `order`, stops at `end`, and returns how
many cells it stood on. Indices are unsigned in the hottest lines, which spares numba a test for a
negative one at every look-up.
"""

import numpy as np

from maze.grid import OPEN, Grid
from maze.kernel import kernel
from maze.solve.board import MOVE_BITS, REACHED, Indices, offsets

_POSTPONED = 8
_EXPANDED = 16


@kernel
def depth_first(board: Grid, width: int, start: int, end: int, order: Indices) -> int:
    """The recursive solver. The marks on the board are its stack: backing out follows them."""
    steps = np.array(offsets(width))
    board[start] = REACHED
    order[0] = cell = start
    visited = 1
    while cell != end:
        for move in range(4):
            if board[cell + steps[move]] == OPEN:
                cell += steps[move]
                board[cell] = REACHED + move
                order[visited] = cell
                visited += 1
                break
        else:
            if cell == start:
                break
            cell -= steps[board[cell] & MOVE_BITS]
    return visited


@kernel
def breadth_first(board: Grid, width: int, start: int, end: int, order: Indices) -> int:
    """`order` doubles as the queue."""
    steps = offsets(width)
    board[start] = REACHED
    order[0] = start
    visited, queued = 0, 1
    while visited < queued:
        cell = order[visited]
        visited += 1
        if cell == end:
            break
        for move in range(4):
            neighbour = np.uint32(cell + steps[move])
            if board[neighbour] == OPEN:
                board[neighbour] = REACHED + move
                order[queued] = neighbour
                queued += 1
    return visited


@kernel
def a_star(board: Grid, width: int, start: int, end: int, order: Indices) -> int:
    """A* by Manhattan distance.

    A move toward the exit keeps the estimated total and any other adds two, so a stack for `now`
    and one for `later` replace the heap.
    """
    steps = offsets(width)
    end_row, end_column = divmod(end, width)
    # A postponed cell can be pushed once more, when a cheaper way to it turns up.
    now, later = np.empty(2 * board.size, np.int32), np.empty(2 * board.size, np.int32)
    board[start] = REACHED
    now[0] = start
    now_size, later_size, visited = 1, 0, 0
    while now_size:
        while now_size:
            now_size -= 1
            cell = np.uint32(now[np.uint32(now_size)])
            if board[cell] & _EXPANDED:
                continue
            board[cell] = (board[cell] & MOVE_BITS) | REACHED | _EXPANDED
            order[np.uint32(visited)] = cell
            visited += 1
            if cell == end:
                return visited
            row, column = divmod(cell, np.uint32(width))
            toward = (row > end_row, row < end_row, column > end_column, column < end_column)
            for move in range(4):
                neighbour = np.uint32(cell + steps[move])
                mark = board[neighbour]
                if toward[move] and (mark == OPEN or mark & _POSTPONED):
                    board[neighbour] = REACHED + move
                    now[np.uint32(now_size)] = neighbour
                    now_size += 1
                elif mark == OPEN:
                    board[neighbour] = REACHED + move + _POSTPONED
                    later[np.uint32(later_size)] = neighbour
                    later_size += 1
        now, later, now_size, later_size = later, now, later_size, 0
    return visited
