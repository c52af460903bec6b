"""Sample mazes, and plain searches to hold the library to."""

from collections import deque

import numpy as np
from hypothesis import strategies as st

import maze


def grid_of(rows):
    """'010/000' as nested lists."""
    return [[int(cell) for cell in row] for row in rows.split("/")]


CLASSIC_ROWS = (
    "000110001000/010000101010/010111101010/010000001110/011111111000/"
    "010000000010/000111010110/010101010100/010101011110/010001001000"
)
CLASSIC = maze.Maze(grid_of(CLASSIC_ROWS))
CLASSIC_MOVES = "DDDDDDRRURRRRRRRURRDDDDD"


@st.composite
def any_maze(draw, max_side=12):
    """Any shape and density, ends anywhere, solvable or not."""
    rows, columns = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    grid = random.random((rows, columns)) < draw(st.sampled_from([0, 0.15, 0.3, 0.5, 0.8]))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    start, end = draw(st.just(((0, 0), (rows - 1, columns - 1))) | st.tuples(cells, cells))
    grid[start] = grid[end] = False
    return maze.Maze(grid, start, end)


def neighbours(cell):
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def distances(m):
    """Moves from the entrance to each cell it can reach."""
    found, queue = {m.start: 0}, deque([m.start])
    while queue:
        cell = queue.popleft()
        for neighbour in neighbours(cell):
            if m.is_open(neighbour) and neighbour not in found:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found
