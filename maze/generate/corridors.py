"""A corridor maze of any size, from a carver that only knows rooms."""

import numpy as np

from maze.generate.chance import Dice, below
from maze.generate.joining import comb
from maze.generate.loops import with_loops
from maze.generate.rooms import Carver, solid_board
from maze.grid import Grid


def corridors(carve: Carver, rows: int, columns: int, dice: Dice, loops: int, _density: int) -> Grid:
    if rows == columns == 2:
        corner = np.array([[0, loops == 0], [0, 0]], np.uint8)
        return corner.T if below(dice, 2) else corner
    if columns == 2:
        return corridors(carve, columns, rows, dice, loops, _density).T
    if rows == 2:
        # No row is left for walls, so the two rows of rooms touch.
        return corridors(comb, 3, columns, dice, loops, _density)[::2]
    down, across = (rows + 1) // 2, (columns + 1) // 2
    board, grid = solid_board(2 * down - 1, 2 * across - 1)
    carve(board, down, across, dice)
    grid = with_loops(grid.copy(), loops, dice)  # numpy is much quicker on a copy without the margin
    if rows % 2 == 0:
        grid = _stretched(grid, dice)
    return grid if columns % 2 else _stretched(grid.T, dice).T


def _stretched(grid: Grid, dice: Dice) -> Grid:
    """Reach an even count of rows by repeating a row of walls, which only lengthens its doors."""
    repeated = 2 * below(dice, len(grid) // 2) + 1
    return np.concatenate([grid[: repeated + 1], grid[repeated:]])
