import math
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given

import maze
from tests.mazes import any_maze, distances, neighbours


def plain_count(m):
    """In Python's own whole numbers."""
    moves, counts = distances(m), {}
    for cell, distance in moves.items():
        nearer = [each for each in neighbours(cell) if moves.get(each) == distance - 1]
        counts[cell] = sum(counts[each] for each in nearer) if nearer else 1
    return counts.get(m.end, 0)


@given(any_maze(max_side=20))
def test_the_count_matches_a_plain_one(m):
    count = maze.count_shortest_routes(m)
    assert count.exact
    assert count.number == plain_count(m)


@pytest.mark.parametrize("shape", [(30, 30), (300, 310), (2001, 2001)])
def test_an_empty_grid_has_a_binomial_count_even_past_the_largest_float(shape):
    count = maze.count_shortest_routes(maze.Maze(np.zeros(shape, bool)))
    assert not count.exact
    assert abs(count.number / math.comb(sum(shape) - 2, shape[0] - 1) - 1) < Decimal("1e-10")


def test_a_lone_route_keeps_its_count_beside_a_vast_number_that_lead_nowhere():
    grid = np.zeros((700, 700), bool)
    grid[1, 1:-1] = grid[1:, -2] = True
    assert maze.count_shortest_routes(maze.Maze(grid)).number == 1


@pytest.mark.parametrize(
    ("side", "words"), [(2, "2"), (10, "48,620"), (27, "495,918,532,948,104"), (28, "about 1.9 × 10^15")]
)
def test_a_count_in_words(side, words):
    assert str(maze.count_shortest_routes(maze.Maze(np.zeros((side, side))))) == words
