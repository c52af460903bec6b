"""Mazes that have no rooms: scattered walls, and caves."""

import numpy as np

from maze.generate.chance import Dice, coin_flips
from maze.generate.loops import with_loops
from maze.grid import OPEN, Grid
from maze.solve.breach import fewest_walls


def scatter(rows: int, columns: int, dice: Dice, loops: int, density: int) -> Grid:
    """Flip a coin for each cell, then open the fewest walls that make a route."""
    return with_loops(_breached(coin_flips(dice, rows, columns, density)), loops, dice)


def caves(rows: int, columns: int, dice: Dice, loops: int, _density: int) -> Grid:
    rock = coin_flips(dice, rows + 8, columns + 8, 48)
    for _ in range(4):
        rock = _smoothed(rock)
    return with_loops(_breached(rock), loops, dice)


def _smoothed(rock: Grid) -> Grid:
    lines = rock[:-2] + rock[1:-1] + rock[2:]
    return (lines[:, :-2] + lines[:, 1:-1] + lines[:, 2:] >= 5).astype(np.uint8)


def _breached(grid: Grid) -> Grid:
    rows, columns = grid.shape
    grid[0, 0] = grid[-1, -1] = OPEN
    walls = fewest_walls(grid, (0, 0), (rows - 1, columns - 1))
    grid[walls[:, 0], walls[:, 1]] = OPEN
    return grid
