"""How many shortest routes a maze has."""

import math
from dataclasses import dataclass
from decimal import MAX_EMAX, Context, Decimal

import numpy as np

from maze.grid import Maze
from maze.kernel import kernel
from maze.solve import search
from maze.solve.board import Indices, index_of, offsets

# Floats hold every whole number below this.
_EXACT_BELOW = 10**15
# Counts outgrow a float, so each keeps a power of two beside it, raised in steps of this size.
_SHIFT = 512


@dataclass(frozen=True)
class RouteCount:
    number: Decimal

    @property
    def exact(self) -> bool:
        return self.number < _EXACT_BELOW

    def __str__(self) -> str:
        if self.exact:
            return f"{int(self.number):,}"
        return f"about {self.number:.1e}".replace("e+", " × 10^")


def count_shortest_routes(maze: Maze) -> RouteCount:
    run = search(maze, "bfs")
    if run.order[-1] != index_of(maze.end, run.width):
        return RouteCount(Decimal(0))
    count, power = _count(run.order, run.width, run.board.size)
    wide = Context(Emax=MAX_EMAX)
    return RouteCount(wide.multiply(Decimal(count), wide.power(2, power)))


@kernel
def _count(order: Indices, width: int, size: int) -> tuple[float, int]:
    """The routes to the last cell of a breadth-first order, as count × 2 ** power.

    A cell's neighbours are one move nearer or one farther, and the farther ones still count 0, so
    its count is the sum of all four.
    """
    counts, powers = np.zeros(size), np.zeros(size, np.int32)
    counts[order[0]] = 1
    for cell in order[1:]:
        count, power = 0.0, 0
        for step in offsets(width):
            power = max(power, powers[cell + step])
        for step in offsets(width):
            gap = powers[cell + step] - power
            count += math.ldexp(counts[cell + step], gap) if gap else counts[cell + step]
        if count > 2.0**_SHIFT:
            count, power = count / 2.0**_SHIFT, power + _SHIFT
        counts[cell], powers[cell] = count, power
    return counts[order[-1]], powers[order[-1]]
