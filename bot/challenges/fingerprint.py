"""Recognising a live challenge's maze, however it is ringed, mirrored, turned or inverted."""

from hashlib import blake2b

import numpy as np

from bot.challenges.rules import MAX_PLAY_SIDE
from maze.grid import OPEN, Grid

# From this size, half of a generated maze is too varied to match another by chance.
_MIN_SIDE_FOR_HALVES = 21
_MAX_GAPS_IN_A_RING = 2


def prints_to_keep(grid: Grid, *, generated: bool) -> set[str]:
    """A generated maze is known by its halves too, so changing a wall or two doesn't disguise it.

    A moderator's is not: half of it could be as plain as an empty room.
    """
    core = _core(grid)
    return {_digest(part) for part in ([core, *_halves(core)] if generated else [core])}


def prints_to_seek(grid: Grid) -> set[str]:
    cores = (_core(grid), _core(1 - grid))
    return {
        _digest(part) for core in cores if max(core.shape) <= MAX_PLAY_SIDE for part in (core, *_halves(core))
    }


def _core(grid: Grid) -> Grid:
    """The grid without solid margins, or rings whose only gaps are an entrance and an exit."""
    rows, columns = np.flatnonzero(grid.min(axis=1) == OPEN), np.flatnonzero(grid.min(axis=0) == OPEN)
    if len(rows):
        grid = grid[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    while min(grid.shape) > 2:
        ring = np.concatenate([grid[0], grid[-1], grid[1:-1, 0], grid[1:-1, -1]])
        if np.count_nonzero(ring == OPEN) > _MAX_GAPS_IN_A_RING:
            break
        grid = grid[1:-1, 1:-1]
    return grid


def _halves(core: Grid) -> list[Grid]:
    if min(core.shape) < _MIN_SIDE_FOR_HALVES:
        return []
    rows, columns = core.shape[0] // 2, core.shape[1] // 2
    return [core[:rows], core[-rows:], core[:, :columns], core[:, -columns:]]


def _digest(grid: Grid) -> str:
    views = (side[::down, ::across] for side in (grid, grid.T) for down in (1, -1) for across in (1, -1))
    shape, cells = min((view.shape, view.tobytes()) for view in views)
    return blake2b(bytes(shape) + cells, digest_size=16).hexdigest()
