"""What to generate: the options, checked and with nothing left to chance."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from maze.difficulty import LEVELS, distance_from_level, misled_cells
from maze.errors import MazeError, TooLargeError
from maze.generate.algorithms import ALGORITHMS, DEFAULT_ALGORITHM
from maze.generate.chance import Dice, new_dice
from maze.grid import MAX_SIDE, Maze, adopt

MIN_SIDE = 2
DEFAULT_SIDE = 15
DEFAULT_DENSITY = 50

_WHOLE_TYPES = (int, np.integer)
_FRESH_SEEDS = 1_000_000  # short enough to type back
_SUITED = {"easy": "backtracker", "medium": "kruskal", "hard": "wilson"}

# A search for a maze ends at the first of these. A tiny grid has few mazes to offer, and a huge one is slow.
_MAX_DRAWS = 1000
_MAX_DRAWS_A_CELL = 4
_MAX_DRAWN_CELLS = 80_000_000


@dataclass(frozen=True)
class Recipe:
    """All that decides a maze. Passing these fields to `generate` gives the same maze again."""

    rows: int
    columns: int
    algorithm: str
    seed: int
    loops: int = 0
    density: int | None = None
    difficulty: str | None = None

    def __post_init__(self) -> None:
        # Kernels trust these numbers, so a recipe made by hand is checked too.
        vars(self).update(
            rows=_whole("rows", self.rows, MIN_SIDE, MAX_SIDE),
            columns=_whole("columns", self.columns, MIN_SIDE, MAX_SIDE),
            loops=_whole("loops", self.loops, 0, 100),
            seed=_whole("seed", self.seed, 0, None),
        )
        if self.difficulty is not None and self.difficulty not in LEVELS:
            raise MazeError(f"There is no such difficulty. Choose from {', '.join(LEVELS)}.")
        if self.algorithm not in ALGORITHMS:
            raise MazeError(f"There is no such algorithm. Choose from {', '.join(ALGORITHMS)}.")
        if self.algorithm == "scatter":
            density = DEFAULT_DENSITY if self.density is None else self.density
            vars(self).update(density=_whole("density", density, 0, 100))
        elif self.density is not None:
            raise MazeError(f"Density is for the scatter algorithm only, not {self.algorithm}.")

    def build(self) -> Maze:
        level = self.difficulty
        if level is None:
            return self._draw(new_dice(self.seed))
        return self.best_draw(lambda maze: (distance_from_level(maze, misled_cells(maze), level),))

    def best_draw(self, flaws: Callable[[Maze], tuple[int, ...]]) -> Maze:
        """The seed's first maze without flaws or, when the draws run out, the least flawed."""
        dice, cells, least = new_dice(self.seed), self.rows * self.columns, None
        for _ in range(min(_MAX_DRAWS, _MAX_DRAWS_A_CELL * cells, _MAX_DRAWN_CELLS // cells)):
            maze = self._draw(dice)
            found = flaws(maze)
            if least is None or found < least:
                best, least = maze, found
            if not any(found):
                break
        return best

    def _draw(self, dice: Dice) -> Maze:
        draw = ALGORITHMS[self.algorithm].draw
        return adopt(draw(self.rows, self.columns, dice, self.loops, self.density or 0))


def recipe(
    rows: int = DEFAULT_SIDE,
    columns: int = DEFAULT_SIDE,
    algorithm: str | None = None,
    seed: int | None = None,
    *,
    loops: int = 0,
    density: int | None = None,
    difficulty: str | None = None,
) -> Recipe:
    """Check the options, and choose the algorithm and seed if they are left out. Nothing is drawn yet."""
    if algorithm is None:
        algorithm = "scatter" if density is not None else _SUITED.get(difficulty or "", DEFAULT_ALGORITHM)
    if seed is None:
        seed = secrets.randbelow(_FRESH_SEEDS)
    return Recipe(rows, columns, algorithm, seed, loops, density, difficulty)


def generate(
    rows: int = DEFAULT_SIDE,
    columns: int = DEFAULT_SIDE,
    algorithm: str | None = None,
    seed: int | None = None,
    *,
    loops: int = 0,
    density: int | None = None,
    difficulty: str | None = None,
) -> Maze:
    """A solvable maze of exactly that size. `loops` and `density` are percentages."""
    return recipe(rows, columns, algorithm, seed, loops=loops, density=density, difficulty=difficulty).build()


def _whole(name: str, value: object, lowest: int, highest: int | None) -> int:
    refusal = MazeError
    if isinstance(value, _WHOLE_TYPES) and value >= lowest:
        if highest is None or value <= highest:
            return int(value)
        refusal = TooLargeError if highest == MAX_SIDE else MazeError
    span = f"from {lowest} up" if highest is None else f"from {lowest} to {highest}"
    raise refusal(f"{name.capitalize()} must be a whole number {span}.")
