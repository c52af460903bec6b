"""The table of algorithms."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from maze.generate.caves import caves
from maze.generate.chance import Dice
from maze.generate.corridors import corridors
from maze.generate.growing import backtracker, hunt_and_kill, prim
from maze.generate.joining import eller, kruskal, sidewinder
from maze.generate.rooms import Carver
from maze.generate.scatter import scatter
from maze.generate.walling import division, wilson
from maze.grid import Grid


class Algorithm(NamedTuple):
    draw: Callable[[int, int, Dice, int, int], Grid]  # rows, columns, dice, loops, density
    summary: str
    perfect: bool  # without loops, exactly one route joins any two open cells


def _perfect(carve: Carver, summary: str) -> Algorithm:
    return Algorithm(partial(corridors, carve), summary, perfect=True)


ALGORITHMS = {
    "backtracker": _perfect(backtracker, "long winding corridors, few forks"),
    "kruskal": _perfect(kruskal, "many forks and short dead ends"),
    "prim": _perfect(prim, "bristly branches that spread from one spot"),
    "wilson": _perfect(wilson, "unbiased: every maze is equally likely"),
    "hunt-and-kill": _perfect(hunt_and_kill, "winding passages, few dead ends"),
    "eller": _perfect(eller, "woven one row at a time"),
    "sidewinder": _perfect(sidewinder, "branches that hang from an open top row"),
    "division": _perfect(division, "long straight walls, boxes within boxes"),
    "caves": Algorithm(caves, "rounded caverns and winding tunnels", perfect=False),
    "scatter": Algorithm(scatter, "each cell a coin flip, like a homework grid", perfect=False),
}
DEFAULT_ALGORITHM = "backtracker"
