"""The cells of a sharp picture of under three pixels a cell, too fine to show a period."""

import numpy as np

from maze.read.picture.lattice import Edges, Places

_OWN_REPEATS = 1  # a maze of even size has one doubled row or column
_SLOPES = np.linspace(-1, 1, 41)[:, None]


def crisp_cuts(down: Edges, across: Edges) -> tuple[Places, Places] | None:
    """The boundaries of the rows and of the columns."""
    axes = [
        np.concatenate([[0], np.flatnonzero(each.any(axis=0)), [each.shape[1]]]) for each in (down, across)
    ]
    narrowest = [np.diff(changes).min() for changes in axes]
    if max(narrowest) > 2:
        return None
    rows, columns = (_as_enlarged(changes) for changes in axes)
    if rows is not None and columns is not None and _are_square(rows, columns):
        repeats = [cuts[-1] - (len(cuts) - 1) for cuts in (rows, columns)]
        if min(repeats) > 0 and max(repeats) > _OWN_REPEATS:
            return rows, columns
    if min(narrowest) > 1:
        return None
    return np.arange(axes[0][-1] + 1.0), np.arange(axes[1][-1] + 1.0)


def _as_enlarged(changes: Places) -> Places | None:
    """The boundaries if enlarging made the lines repeat, which it does at even intervals."""
    spans = np.diff(changes)
    single = spans <= spans.min() + 1
    counts = np.where(single, 1, np.rint(spans / spans[single].mean() - 0.01)).astype(int)
    cells = np.append(0, counts.cumsum())
    drift = np.ptp(changes - cells * (changes[-1] + _SLOPES) / cells[-1], axis=1).min()
    if drift > 1.05:
        return None
    return np.asarray(np.interp(np.arange(cells[-1] + 1), cells, changes))


def _are_square(row_cuts: Places, column_cuts: Places) -> bool:
    """Whether the cells of the longer side would fill the shorter one, to within a pixel or so."""
    short, long = sorted((row_cuts, column_cuts), key=len)
    return bool(abs(short[-1] - (len(short) - 1) * long[-1] / (len(long) - 1)) < 1.2)
