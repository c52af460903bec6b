import hashlib
from collections import Counter
from dataclasses import asdict
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze
from maze.generate.chance import below, new_dice
from tests.mazes import distances

PERFECT = [name for name, row in maze.ALGORITHMS.items() if row.perfect]
SIDES, SEEDS = st.integers(2, 40), st.integers(0, 2**128)

# People share seeds, so a change here changes mazes that they have kept.
PINNED = {
    "backtracker": "2e2d680f73ab",
    "kruskal": "f4563f0fb9b9",
    "prim": "55e6ae8e7bd5",
    "wilson": "f2de0600e656",
    "hunt-and-kill": "28312e79a7fd",
    "eller": "1a39f8401ca8",
    "sidewinder": "2cb065cd1e97",
    "division": "76a3ad6ffdd9",
    "caves": "3f3489045d46",
    "scatter": "551fa653d9d9",
}


def loops_in(m):
    """Links beyond those of a tree, if the open cells are all joined."""
    floor = m.grid == 0
    return (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum() - floor.sum() + 1


def dead_ends(m):
    floor = np.pad(1 - m.grid, 1)
    ways = floor[:-2, 1:-1] + floor[2:, 1:-1] + floor[1:-1, :-2] + floor[1:-1, 2:]
    return int(((ways == 1) & (m.grid == 0)).sum())


def unstretched(grid):
    """Each way to an odd count of rows by dropping an inner row that repeats the one above."""
    if len(grid) % 2:
        return [grid]
    return [np.delete(grid, r, 0) for r in range(2, len(grid) - 1, 2) if (grid[r] == grid[r - 1]).all()]


def fingerprint(algorithm):
    mazes = [maze.generate(31, 31, algorithm, 0), maze.generate(10, 12, algorithm, 7, loops=30)]
    return hashlib.sha256(b"".join(m.grid.tobytes() for m in mazes)).hexdigest()[:12]


@pytest.mark.parametrize("algorithm", maze.ALGORITHMS)
class TestEveryAlgorithm:
    @given(rows=SIDES, columns=SIDES, seed=SEEDS, loops=st.sampled_from([0, 1, 50, 100]))
    def test_any_size_is_exact_and_solvable(self, algorithm, rows, columns, seed, loops):
        m = maze.generate(rows, columns, algorithm, seed, loops=loops)
        assert (m.grid.shape, m.start, m.end) == ((rows, columns), (0, 0), (rows - 1, columns - 1))
        assert m.is_open(m.start) and m.is_open(m.end)
        assert m.end in distances(m)

    @pytest.mark.parametrize("size", [(2001, 2001), (2000, 2000), (2, 2001), (2001, 3), (4, 2000)])
    def test_the_largest_sizes(self, algorithm, size):
        m = maze.generate(*size, algorithm, 1)
        solution = maze.solve(m, "astar")
        assert m.grid.shape == size
        assert solution.found
        if algorithm in PERFECT:
            assert np.array_equal(solution.reachable, m.grid == 0)
            assert loops_in(m) == 0

    def test_a_seed_keeps_its_maze(self, algorithm):
        assert fingerprint(algorithm) == PINNED[algorithm]

    def test_seeds_give_different_mazes(self, algorithm):
        assert len({maze.generate(21, 21, algorithm, seed) for seed in range(30)}) == 30


@pytest.mark.parametrize("algorithm", PERFECT)
class TestCorridors:
    def test_one_route_joins_any_two_cells(self, algorithm):
        for rows, columns, seed in product(range(2, 13), range(2, 13), range(3)):
            m = maze.generate(rows, columns, algorithm, seed)
            assert len(distances(m)) == (m.grid == 0).sum()
            assert loops_in(m) == 0

    @given(rows=st.integers(3, 40), columns=st.integers(3, 40), seed=SEEDS)
    def test_an_even_size_is_stretched_and_never_padded(self, algorithm, rows, columns, seed):
        grid = maze.generate(rows, columns, algorithm, seed).grid
        shrunk = [odd.T for half in unstretched(grid) for odd in unstretched(half.T)]
        assert any(not odd[::2, ::2].any() and odd[1::2, 1::2].all() for odd in shrunk)

    def test_two_rows_are_both_used(self, algorithm):
        grid = maze.generate(2, 41, algorithm, 1).grid
        assert not grid[:, ::2].any()
        assert grid[0].any() and grid[1].any()

    @pytest.mark.parametrize("percent", [10, 50, 100])
    def test_loops_open_that_share_of_dead_ends(self, algorithm, percent):
        plain, looped = (maze.generate(61, 61, algorithm, 5, loops=loops) for loops in (0, percent))
        assert dead_ends(looped) == pytest.approx(dead_ends(plain) * (1 - percent / 100), abs=2)
        assert (looped.grid <= plain.grid).all()
        assert loops_in(looped) == (looped.grid != plain.grid).sum() > 0


@pytest.mark.parametrize(
    ("algorithm", "share"),
    [("backtracker", 0.10), ("kruskal", 0.306), ("prim", 0.356), ("wilson", 0.294), ("sidewinder", 0.277)],
)
def test_each_algorithm_has_its_known_share_of_dead_ends(algorithm, share):
    assert dead_ends(maze.generate(399, 399, algorithm, 2)) / 200**2 == pytest.approx(share, abs=0.006)


def test_sidewinder_has_an_open_top_row_and_division_a_wall_right_across():
    assert not maze.generate(41, 41, "sidewinder", 3).grid[0].any()
    assert maze.generate(41, 61, "division", 3).grid.sum(axis=0).max() == 40


@pytest.mark.parametrize(("algorithm", "uniform"), [("wilson", True), ("prim", False)])
def test_wilson_makes_every_maze_equally_likely(algorithm, uniform):
    trees, each = 192, 50  # 3×3 rooms have 192 spanning trees
    counts = Counter(maze.generate(5, 5, algorithm, seed) for seed in range(trees * each))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert (len(counts) == trees and chi_squared < 257) == uniform  # p = 0.001


@given(SIDES, SIDES, SEEDS)
def test_caves_have_no_sealed_pockets(rows, columns, seed):
    m = maze.generate(rows, columns, "caves", seed)
    assert len(distances(m)) == (m.grid == 0).sum()


@pytest.mark.parametrize("density", [0, 25, 50, 80, 100])
def test_density_is_the_share_of_walls(density):
    m = maze.generate(301, 301, density=density, seed=1)
    assert m.grid.mean() == pytest.approx(density / 100, abs=0.01)
    assert maze.solve(m).found


def test_scatter_opens_no_more_walls_than_a_route_needs():
    assert (maze.generate(10, 12, density=100, seed=1).grid == 0).sum() == 10 + 12 - 1


def test_the_dice_are_sfc64():
    dice, reference = new_dice(7), np.random.SFC64()
    reference.state = reference.state | {"state": {"state": dice.copy()}}
    assert [below(dice, 2**30) for _ in range(100)] == (reference.random_raw(100) >> 34).tolist()


@pytest.mark.parametrize("options", [{}, {"seed": 0}, {"density": 0}, {"difficulty": "hard", "loops": 10}])
def test_a_recipe_names_all_that_decides_the_maze(options):
    plan = maze.recipe(**options)
    assert options.items() <= asdict(plan).items()
    assert maze.generate(**asdict(plan)) == plan.build()


def test_defaults():
    assert maze.recipe(seed=0) == maze.Recipe(15, 15, "backtracker", 0)
    assert maze.generate(np.int16(301), np.uint8(255), seed=np.int64(3)) == maze.generate(301, 255, seed=3)
    assert len({maze.generate() for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": 1}, "Rows must be a whole number from 2 to 2001"),
        ({"columns": 9.5}, "Columns must be a whole number"),
        ({"seed": -1}, "Seed must be a whole number from 0 up"),
        ({"seed": "7"}, "Seed must be a whole number"),
        ({"loops": 101}, "Loops must be a whole number from 0 to 100"),
        ({"density": -1}, "Density must be a whole number from 0 to 100"),
        ({"density": 30, "algorithm": "prim"}, "scatter algorithm only, not prim"),
        ({"algorithm": "spiral"}, "backtracker, kruskal"),
        ({"difficulty": "brutal"}, "easy, medium, hard"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(maze.MazeError, match=message):
        maze.generate(**options)


def test_an_oversized_maze_is_refused():
    with pytest.raises(maze.TooLargeError):
        maze.generate(15, 2002)
