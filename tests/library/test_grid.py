import numpy as np
import pytest

import maze


def test_a_maze_is_an_immutable_copy():
    source = np.zeros((2, 3), np.uint8)
    m = maze.Maze(source)
    source[0, 1] = 1
    assert (m.grid.tolist(), m.start, m.end) == ([[0, 0, 0], [0, 0, 0]], (0, 0), (1, 2))
    with pytest.raises(ValueError, match="read-only"):
        m.grid[0, 0] = 1
    with pytest.raises(AttributeError):
        m.start = (1, 1)


def test_mazes_compare_by_cells_and_ends():
    assert len({maze.Maze([[0, 0]]), maze.Maze([[False, False]]), maze.Maze([[0.0, 0.0]])}) == 1
    assert maze.Maze([[0, 0]]) != maze.Maze([[0, 0]], start=(0, 1))


@pytest.mark.parametrize(
    ("grid", "ends", "says"),
    [
        ([[0, 0], [0]], {}, "same length"),
        ([0, 0], {}, "rows of the numbers"),
        ([[]], {}, "rows of the numbers"),
        ([["0"]], {}, "rows of the numbers"),
        ([[0, 256], [0, 0]], {}, r"\(0, 1\) is 256"),
        ([[0, 0.5], [0, 0]], {}, r"\(0, 1\) is 0.5"),
        ([[0, 0], [-1, 0]], {}, r"\(1, 0\) is -1"),
        (np.zeros((2, 2002)), {}, "2001 cells a side"),
        ([[1, 0]], {}, r"entrance \(0, 0\) is a wall"),
        ([[0, 0]], {"end": (0, -1)}, r"exit \(0, -1\) is outside"),
        ([[0, 0]], {"start": (0.5, 0)}, "a row and a column"),
    ],
)
def test_refusals_name_the_cause(grid, ends, says):
    with pytest.raises(maze.MazeError, match=says):
        maze.Maze(grid, **ends)
