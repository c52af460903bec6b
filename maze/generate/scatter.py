"""Scattered walls, as in a homework grid."""

from maze.generate.chance import Dice, coin_flips
from maze.generate.loops import with_loops
from maze.grid import OPEN, Grid
from maze.solve.breach import fewest_walls


def scatter(rows: int, columns: int, dice: Dice, loops: int, density: int) -> Grid:
    """Flip a coin for each cell, then open the fewest walls that make a route."""
    grid = coin_flips(dice, rows, columns, density)
    grid[0, 0] = grid[-1, -1] = OPEN
    walls = fewest_walls(grid, (0, 0), (rows - 1, columns - 1))
    grid[walls[:, 0], walls[:, 1]] = OPEN
    return with_loops(grid, loops, dice)
