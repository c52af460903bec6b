"""How much a maze misleads.

Size and route length say little, since a long corridor is easy. What counts is how many cells a
sensible walker visits in vain: one who, at every fork, first tries the way that heads most directly
for the exit.
"""

from dataclasses import dataclass

import numpy as np

from maze.grid import OPEN, Grid, Maze
from maze.kernel import kernel
from maze.solve import solve
from maze.solve.board import MOVE_BITS, REACHED, index_of, new_board, offsets

LEVELS = ("easy", "medium", "hard")

# A level begins where the misled cells reach this share of the grid.
_MEDIUM_SHARE = 0.06
_HARD_SHARE = 0.21


@dataclass(frozen=True)
class Rating:
    misled: int  # cells that the walker visits off its final route
    level: str
    forks: int  # open cells with three or four ways out
    dead_ends: int  # open cells with one way out, other than the entrance and exit
    route_forks: int  # cells of a shortest route that offer a choice, the entrance included


def rate(maze: Maze) -> Rating:
    misled = misled_cells(maze)
    level = next(level for level in LEVELS if not distance_from_level(maze, misled, level))
    ways = _ways_out(maze.grid)
    route = solve(maze, "astar").path[:-1]
    ways_on = ways[route[:, 0], route[:, 1]] - 1
    ways_on[:1] += 1  # nobody came to the entrance by one of its ways
    forks = np.count_nonzero(ways >= 3)
    ways[maze.start] = ways[maze.end] = 0
    return Rating(misled, level, int(forks), int(np.count_nonzero(ways == 1)), int((ways_on >= 2).sum()))


def misled_cells(maze: Maze) -> int:
    width = maze.columns + 2
    return _walk(new_board(maze.grid), width, index_of(maze.start, width), index_of(maze.end, width))


def distance_from_level(maze: Maze, misled: int, level: str) -> int:
    """By how many misled cells the maze misses the level; 0 if it is at that level."""
    cells = maze.grid.size
    medium = max(1, round(cells * _MEDIUM_SHARE))
    hard = max(medium + 1, round(cells * _HARD_SHARE))
    lowest, highest = ((0, medium - 1), (medium, hard - 1), (hard, cells))[LEVELS.index(level)]
    return max(lowest - misled, misled - highest, 0)


def _ways_out(grid: Grid) -> Grid:
    """For each open cell, how many of its neighbours are open; 0 for a wall."""
    floor = 1 - new_board(grid).reshape(len(grid) + 2, -1)
    ways: Grid = (floor[:-2, 1:-1] + floor[2:, 1:-1] + floor[1:-1, :-2] + floor[1:-1, 2:]) * floor[1:-1, 1:-1]
    return ways


@kernel
def _walk(board: Grid, width: int, start: int, end: int) -> int:
    """Search depth first, most direct way first, and count the cells that are backed out of."""
    steps = np.array(offsets(width))
    end_row, end_column = divmod(end, width)
    board[start] = REACHED
    cell, misled = start, 0
    while cell != end:
        row, column = divmod(cell, width)
        gains = (row - end_row, end_row - row, column - end_column, end_column - column)
        best, best_gain = -1, -board.size
        for move in range(4):
            if board[cell + steps[move]] == OPEN and gains[move] > best_gain:
                best, best_gain = move, gains[move]
        if best >= 0:
            cell += steps[best]
            board[cell] = REACHED + best
        elif cell == start:
            break
        else:
            cell -= steps[board[cell] & MOVE_BITS]
            misled += 1
    return misled
