"""The fewest walls that stand between two cells."""

import numpy as np

from maze.grid import OPEN, WALL, Cell, Cells, Grid
from maze.kernel import kernel
from maze.solve.board import REACHED, index_of, new_board, offsets, trace_back


def fewest_walls(grid: Grid, start: Cell, end: Cell) -> Cells:
    """The smallest set of walls whose removal joins two open cells, in order from `start`."""
    width = grid.shape[1] + 2
    board = new_board(grid, ring=REACHED)
    source, target = index_of(start, width), index_of(end, width)
    _flood_through_walls(board, width, source, target)
    path = trace_back(board, width, source, target)
    walls: Cells = path[grid[path[:, 0], path[:, 1]] == WALL]
    return walls


@kernel
def _flood_through_walls(board: Grid, width: int, start: int, end: int) -> None:
    """Flood all that is free to reach, then go on from the walls met, one wall deeper each round."""
    steps = offsets(width)
    free, walls = np.empty(board.size, np.int32), np.empty(board.size, np.int32)
    board[start] = REACHED
    free[0] = start
    done, free_size, walls_size = 0, 1, 0
    while board[end] < REACHED:
        if done == free_size:
            free, walls, done, free_size, walls_size = walls, free, 0, walls_size, 0
        cell = free[done]
        done += 1
        for move in range(4):
            neighbour = cell + steps[move]
            if board[neighbour] == OPEN:
                free[free_size] = neighbour
                free_size += 1
            elif board[neighbour] == WALL:
                walls[walls_size] = neighbour
                walls_size += 1
            else:
                continue
            board[neighbour] = REACHED + move
