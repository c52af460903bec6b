"""Recognising a live challenge's maze, however it is ringed, padded, cropped, mirrored, turned or inverted.

A maze is known by its patches: every 9×9 square in it, hashed alike in each position. The few lowest hashes
are its prints. They find the candidates among all live mazes, and `resembles` decides.
A maze too small to have patches is known by its core.
"""

from hashlib import blake2b, shake_128

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bot.challenges.rules import MAX_PLAY_SIDE
from maze.grid import OPEN, Grid

_PATCH = 9
# More are sought than kept, since whatever surrounds a maze adds low hashes of its own.
_PRINTS_KEPT, _PRINTS_SOUGHT = 12, 160
# Fewer shared patches could be chance.
_CONVINCING = 40
_LARGEST_DISGUISE = MAX_PLAY_SIDE + 30
_MAX_GAPS_IN_A_RING = 4


def prints_to_keep(grid: Grid) -> set[int]:
    return {*_cores(grid), *_patches(grid)[:_PRINTS_KEPT].tolist()}


def prints_to_seek(grid: Grid) -> set[int]:
    return {*_cores(grid, 1 - grid), *_patches(grid)[:_PRINTS_SOUGHT].tolist()}


def resembles(grid: Grid, live: Grid) -> bool:
    """A third of the patches is enough, so changing a few walls is no disguise."""
    patches = _patches(live)
    needed = max(len(patches) // 3, min(len(patches), _CONVINCING), 1)
    shared = int(np.isin(patches, _patches(grid)).sum())
    return shared >= needed or bool(_cores(live) & _cores(grid, 1 - grid))


def _turns(grid: NDArray[np.generic]) -> list[NDArray[np.generic]]:
    return [side[::down, ::across] for side in (grid, grid.T) for down in (1, -1) for across in (1, -1)]


# Prints are stored, so these must never change.
_WEIGHTS = np.frombuffer(shake_128(b"maze").digest(8 * _PATCH**2), "<u8").reshape(_PATCH, _PATCH)
_TURNED_WEIGHTS = np.stack([turn.ravel() for turn in _turns(_WEIGHTS)], axis=1).astype(np.uint64)


def _patches(grid: Grid) -> NDArray[np.int64]:
    """Distinct hashes, lowest first."""
    if max(grid.shape) > _LARGEST_DISGUISE:
        grid = _without_margins(grid)
    if min(grid.shape) < _PATCH or max(grid.shape) > _LARGEST_DISGUISE:
        return np.empty(0, np.int64)
    squares = sliding_window_view(grid, (_PATCH, _PATCH)).reshape(-1, _PATCH**2)
    sums = squares.astype(np.uint64) @ _TURNED_WEIGHTS
    lowest = np.minimum(sums, _WEIGHTS.sum() - sums).min(axis=1)
    return np.unique((lowest >> np.uint64(1)).astype(np.int64))


def _without_margins(grid: Grid) -> Grid:
    """Lines that are all wall or all floor."""
    rows, columns = (np.flatnonzero(grid.min(axis) != grid.max(axis)) for axis in (1, 0))
    return grid[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] if len(rows) and len(columns) else grid


def _cores(*grids: Grid) -> set[int]:
    """A hash of each, without solid margins, or rings whose only gaps are ways in and out."""
    hashes = set()
    for grid in grids:
        rows, columns = (np.flatnonzero(grid.min(axis) == OPEN) for axis in (1, 0))
        if len(rows):
            grid = grid[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        if max(grid.shape) > _LARGEST_DISGUISE:
            continue
        while min(grid.shape) > 2 and _gaps(grid) <= _MAX_GAPS_IN_A_RING:
            grid = grid[1:-1, 1:-1]
        shape, cells = min((turn.shape, turn.tobytes()) for turn in _turns(grid))
        hashes.add(int.from_bytes(blake2b(bytes(shape) + cells, digest_size=8).digest(), signed=True))
    return hashes


def _gaps(grid: Grid) -> int:
    return int(np.count_nonzero(grid == OPEN) - np.count_nonzero(grid[1:-1, 1:-1] == OPEN))
