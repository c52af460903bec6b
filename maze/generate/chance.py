"""Random numbers that depend on the seed alone, whatever the platform or numpy version."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from maze.grid import Grid
from maze.kernel import kernel
from maze.solve.board import Indices

Dice = NDArray[np.uint64]  # the four words of an SFC64 generator


def new_dice(seed: int) -> Dice:
    """Hashing makes every bit of a seed count, however long it is."""
    digest = hashlib.sha256(seed.to_bytes((seed.bit_length() + 7) // 8, "little")).digest()
    return np.frombuffer(digest, "<u8").astype(np.uint64)


@kernel
def below(dice: Dice, limit: int) -> int:
    """A number from 0 to `limit` - 1, for a limit under 2**31."""
    a, b, c, count = dice[0], dice[1], dice[2], dice[3]
    bits = a + b + count
    dice[0] = b ^ (b >> np.uint64(11))
    dice[1] = c + (c << np.uint64(3))
    dice[2] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + bits
    dice[3] = count + np.uint64(1)
    return int(np.int64(bits >> np.uint64(32)) * limit >> 32)


@kernel
def shuffle(dice: Dice, items: Indices) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(dice, last + 1)
        items[last], items[other] = items[other], items[last]


@kernel
def coin_flips(dice: Dice, rows: int, columns: int, percent: int) -> Grid:
    """A grid whose cells are each 1 with the given chance."""
    grid = np.empty((rows, columns), np.uint8)
    for row in range(rows):
        for column in range(columns):
            grid[row, column] = below(dice, 100) < percent
    return grid
