"""Caves: a cellular automaton makes the caverns, and tunnels join them all."""

import numpy as np

from maze.generate.chance import Dice, below, coin_flips
from maze.generate.loops import with_loops
from maze.grid import OPEN, WALL, Grid, Maze
from maze.kernel import kernel
from maze.solve import solve
from maze.solve.board import MOVE_BITS, REACHED, index_of, inner, new_board, offsets

_ROCK_PERCENT = 53
_ROUNDS = 3
_CHIPPED_PERCENT = 45

_IN_ROCK = 8
_DUG = 16


def caves(rows: int, columns: int, dice: Dice, loops: int, _density: int) -> Grid:
    rock = coin_flips(dice, rows + 2 * _ROUNDS, columns + 2 * _ROUNDS, _ROCK_PERCENT)
    for _ in range(_ROUNDS):
        rock = _weathered(rock)
    rock[0, 0] = rock[-1, -1] = OPEN
    tunnels = _tunnels(rock, dice)
    # Chipping and weathering their sides makes the tunnels look worn, not drilled.
    chipped = (_count_nearby(np.pad(tunnels, 1)) > 0) & coin_flips(dice, rows, columns, _CHIPPED_PERCENT)
    rock &= _weathered(np.pad(rock & ~(tunnels | chipped), 1, "edge")) & ~tunnels
    sealed = ~solve(Maze(rock), "astar").reachable
    return with_loops(sealed.view(np.uint8), loops, dice)


def _count_nearby(grid: Grid) -> Grid:
    """The sum of each 3×3 block, so the result is a cell smaller on every side."""
    lines = grid[:-2] + grid[1:-1] + grid[2:]
    counts: Grid = lines[:, :-2] + lines[:, 1:-1] + lines[:, 2:]
    return counts


def _weathered(rock: Grid) -> Grid:
    """Each cell becomes what most of its block is."""
    return (_count_nearby(rock) >= 5).view(np.uint8)


def _tunnels(rock: Grid, dice: Dice) -> Grid:
    """1 for each cell of rock that is dug to join every cavern to the entrance."""
    width = rock.shape[1] + 2
    board = new_board(rock, ring=REACHED)
    _seep(board, width, index_of((0, 0), width), dice)
    return (inner(board, width) >= _DUG).view(np.uint8)


@kernel
def _seep(board: Grid, width: int, start: int, dice: Dice) -> None:
    """Fill caverns at once and soak into rock at random; dig out the way by which each cavern is found."""
    steps = np.array(offsets(width))
    floor, rock = np.empty(board.size, np.int32), np.empty(board.size, np.int32)
    board[start] = REACHED
    floor[0] = start
    floor_size, rock_size = 1, 0
    while floor_size or rock_size:
        if floor_size:
            floor_size -= 1
            cell = floor[floor_size]
        else:
            chosen = below(dice, rock_size)
            rock_size -= 1
            cell = rock[chosen]
            rock[chosen] = rock[rock_size]
        for move in range(4):
            neighbour = cell + steps[move]
            if board[neighbour] == WALL:
                board[neighbour] = REACHED + move + _IN_ROCK
                rock[rock_size] = neighbour
                rock_size += 1
            elif board[neighbour] == OPEN:
                board[neighbour] = REACHED + move
                floor[floor_size] = neighbour
                floor_size += 1
                behind = cell
                while board[behind] & _IN_ROCK:
                    board[behind] += _DUG - _IN_ROCK
                    behind -= steps[board[behind] & MOVE_BITS]
