from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings

import maze
from tests.mazes import CLASSIC, CLASSIC_MOVES, any_maze, distances, neighbours


def plain_recursion(m, cell, marked):
    if not m.is_open(cell) or cell in marked:
        return []
    marked.add(cell)
    if cell == m.end:
        return [cell]
    for neighbour in neighbours(cell):
        if rest := plain_recursion(m, neighbour, marked):
            return [cell, *rest]
    return []


def cells(array):
    return [tuple(cell) for cell in array.tolist()]


def solvable_without(m, walls):
    grid = m.grid.copy()
    for wall in walls:
        grid[wall] = 0
    return m.end in distances(maze.Maze(grid, m.start, m.end))


def test_classic_example():
    assert maze.solve(CLASSIC).moves == CLASSIC_MOVES


@settings(max_examples=300)
@given(any_maze())
def test_recursive_solver_is_the_plain_recursive_function(m):
    marked = set()
    solution = maze.solve(m)
    assert cells(solution.path) == plain_recursion(m, m.start, marked)
    assert solution.visited == len(marked)


@pytest.mark.parametrize("solver", [name for name, row in maze.SOLVERS.items() if row.shortest])
@settings(max_examples=300)
@given(m=any_maze(max_side=24))
def test_shortest_solvers_agree_with_an_independent_search(solver, m):
    solution = maze.solve(m, solver=solver)
    assert solution.length == distances(m).get(m.end)
    if solution.found:
        path = cells(solution.path)
        assert (path[0], path[-1]) == (m.start, m.end)
        assert all(m.is_open(b) and b in neighbours(a) for a, b in pairwise(path))
        assert solution.moves == "".join("UDLR"[neighbours(a).index(b)] for a, b in pairwise(path))


def test_recursion_has_no_depth_limit():
    assert maze.solve(maze.Maze(np.zeros((2001, 2001), np.uint8))).length == 2001 * 2001 - 1


@given(any_maze(max_side=4))
def test_blocking_walls_are_the_fewest_that_open_a_route(m):
    solution = maze.solve(m)
    blocking = cells(solution.blocking_walls)
    assert set(cells(np.argwhere(solution.reachable))) == set(distances(m))
    assert solvable_without(m, blocking)
    assert bool(blocking) != solution.found
    if blocking:
        fewer = combinations(cells(np.argwhere(m.grid)), len(blocking) - 1)
        assert not any(solvable_without(m, walls) for walls in fewer)


def test_unknown_solver_lists_the_known_ones():
    with pytest.raises(maze.MazeError, match="recursive, bfs, astar"):
        maze.solve(CLASSIC, solver="dijkstra")
