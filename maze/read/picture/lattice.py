"""The evenly spaced lines on which the edges of the ink lie."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from maze.kernel import kernel
from maze.read.picture.boxes import Box
from maze.read.picture.colours import INK, Shades

Places = NDArray[np.float64]  # in pixels from the start of the box
Edges = NDArray[np.float64]  # 2×N: before each pixel, how much ink begins and how much ends

_MIN_PERIOD = 2.2
_MIN_COHERENCE = 0.6
_MAX_LATTICES = 3
_LONG_EDGE = 24
_MIN_STRETCHED = 8  # pixels
_MAX_STRETCH = 5


@dataclass(frozen=True)
class Ruling:
    """One axis of a lattice: ink begins at `rises` and ends at `falls`, each once a period.

    Both run past the ends of the box, and `falls[k]` is the first after `rises[k]`.
    """

    length: int
    period: float
    ink_width: float
    rises: Places
    falls: Places


def find_edges(shades: Shades, box: Box) -> tuple[Edges, Edges]:
    """Going down the box, and going across it."""
    down, across = _straight_edges(shades, *box)
    return down.astype(np.float64), across.astype(np.float64)


def likely_lattices(down: Edges, across: Edges) -> Iterator[tuple[Ruling, Ruling]]:
    """Square lattices, the coarsest first, since every finer one fits too."""
    heights, widths = _periods(down), _periods(across)
    square = [(height, width) for height in heights for width in widths if abs(height / width - 1) < 0.06]
    for height, width in square[:_MAX_LATTICES]:
        rows, columns = _ruling(down, height), _ruling(across, width)
        if rows and columns:
            yield rows, columns


def stretched_lattice(down: Edges, across: Edges) -> tuple[Ruling, Ruling] | None:
    """The coarsest ruling of each axis, where the two make oblong cells."""
    heights, widths = _periods(down), _periods(across)
    if not heights or not widths:
        return None
    short, long = sorted((heights[0], widths[0]))
    if short < _MIN_STRETCHED or not 1.06 <= long / short <= _MAX_STRETCH:
        return None
    rows, columns = _ruling(down, heights[0]), _ruling(across, widths[0])
    return (rows, columns) if rows and columns else None


def _slack(period: float) -> float:
    """How far an edge may lie from its line."""
    return max(0.9, 0.15 * period)


def _periods(edges: Edges) -> list[float]:
    """The spacings at which the edges fall in step, the longest first."""
    length = edges.shape[1]
    if not edges.any():
        return []
    size = 1 << (32 * length).bit_length()
    coherence = np.abs(np.fft.rfft(edges, size)).sum(axis=0) / edges.sum()
    inner = coherence[1:-1]
    peaks = 1 + np.flatnonzero((inner > _MIN_COHERENCE) & (inner > coherence[:-2]) & (inner >= coherence[2:]))
    return [float(period) for period in size / peaks if _MIN_PERIOD <= period < length / 2][:12]


def _ruling(edges: Edges, period: float) -> Ruling | None:
    length = edges.shape[1]
    turns = np.exp(2j * np.pi * np.arange(length) / period)
    rise, fall = np.angle((edges * turns).sum(axis=1)) / (2 * np.pi) * period
    ink_width = (fall - rise) % period
    lines = rise + period * np.arange(-2, length / period + 2)
    rises, on_rises = _snapped(lines, edges[0], period)
    falls, on_falls = _snapped(lines + ink_width, edges[1], period)
    if on_rises + on_falls < 0.85 * edges.sum():
        return None
    return Ruling(length, period, ink_width, rises, falls)


def _snapped(lines: Places, weights: NDArray[np.float64], period: float) -> tuple[Places, float]:
    """Each line moved onto the edges near it, and the weight of all those edges."""
    places = np.arange(len(weights))
    nearest = np.rint((places - lines[0]) / period).astype(int)
    near = weights * (np.abs(places - lines[nearest]) <= _slack(period))
    pull = np.bincount(nearest, near**2, len(lines))
    centres = np.bincount(nearest, near**2 * places, len(lines)) / np.maximum(pull, 1)
    return np.where(pull > pull.max() / 400, centres, lines), float(near.sum())


@kernel
def _straight_edges(
    shades: Shades, top: int, bottom: int, left: int, right: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """A pixel of edge weighs as much as the edge is long so far, so letters and dots count for little."""
    down, across = np.zeros((2, bottom - top), np.int64), np.zeros((2, right - left), np.int64)
    upright_runs = np.zeros(right - left, np.int64)
    for y in range(bottom - top):
        line, above = shades[top + y, left:right], shades[top + max(y - 1, 0), left:right]
        level_run = 0
        before = line[0] >= INK
        for x in range(len(line)):
            ink = line[x] >= INK
            if ink != before:
                upright_runs[x] += 1
                across[0 if ink else 1, x] += min(upright_runs[x], _LONG_EDGE)
            else:
                upright_runs[x] = 0
            if ink != (above[x] >= INK):
                level_run += 1
                down[0 if ink else 1, y] += min(level_run, _LONG_EDGE)
            else:
                level_run = 0
            before = ink
    return down, across
