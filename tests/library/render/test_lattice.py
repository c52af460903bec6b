import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.render.lattice import is_corridor_maze
from tests.mazes import CLASSIC, grid_of

PERFECT = [name for name, algorithm in maze.ALGORITHMS.items() if algorithm.perfect]


@pytest.mark.parametrize("rows", ["00000/01010/01010/00000/01111/00000", "00000/11110/11110/00000"])
def test_a_doubled_line_of_wall_or_of_bare_posts_is_still_a_corridor_maze(rows):
    grid = np.array(grid_of(rows))
    assert is_corridor_maze(maze.Maze(grid))
    assert is_corridor_maze(maze.Maze(grid.T))


@pytest.mark.parametrize(
    "grid",
    [
        CLASSIC.grid,
        np.zeros((9, 9)),
        np.zeros((8, 8)),
        grid_of("000/010/000"),
        grid_of("00000/11110/01110/00000"),
        grid_of("00000/11110/11110/00000/01111/01111/00000"),
    ],
)
def test_other_grids_are_not(grid):
    assert not is_corridor_maze(maze.Maze(grid))


@settings(max_examples=40)
@given(st.integers(3, 12), st.integers(5, 12), st.sampled_from(PERFECT), st.sampled_from([0, 100]))
def test_different_mazes_never_share_a_picture(rows, columns, algorithm, loops):
    mazes = {maze.generate(rows, columns, algorithm, seed, loops=loops) for seed in range(12)}
    assert len(set(map(maze.render_png, mazes))) == len(mazes)
