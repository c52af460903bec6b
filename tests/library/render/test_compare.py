from itertools import groupby

import numpy as np
import pytest

import maze
from maze.render import palette
from maze.solve import search
from tests.library.render.pixels import cells_of, coloured, decoded, framed_cells, visit_order
from tests.mazes import grid_of

OPEN_GROUND = maze.Maze(grid_of("000000/001000/001010/000010"))


def quarters(m):
    halves = np.vsplit(decoded(maze.render_comparison(m)), 2)
    return [quarter for half in halves for quarter in np.hsplit(half, 2)]


def bar_shares(chart, colour):
    lengths = [length for length, _ in groupby(coloured(chart, colour).sum(axis=1)) if length > 20]
    return np.divide(lengths, max(lengths))


def test_each_panel_shows_what_its_solver_visited_and_found():
    for solver, panel in zip(maze.SOLVERS, quarters(OPEN_GROUND), strict=False):
        run, route = search(OPEN_GROUND, solver), maze.solve(OPEN_GROUND, solver).path
        assert framed_cells(panel, OPEN_GROUND, palette.REACHABLE) == cells_of(visit_order(run))
        assert framed_cells(panel, OPEN_GROUND, palette.ROUTE) == cells_of(route)


def test_the_bars_are_to_scale():
    chart = quarters(OPEN_GROUND)[-1]
    solutions = [maze.solve(OPEN_GROUND, solver) for solver in maze.SOLVERS]
    visited, lengths = np.array([(each.visited, each.length) for each in solutions]).T
    assert bar_shares(chart, palette.REACHABLE) == pytest.approx(visited / visited.max(), abs=0.01)
    assert bar_shares(chart, palette.ROUTE) == pytest.approx(lengths / lengths.max(), abs=0.01)


def test_with_no_route_nothing_is_green():
    pixels = decoded(maze.render_comparison(maze.Maze(grid_of("001/010/100"))))
    assert coloured(pixels, palette.REACHABLE).any()
    assert not coloured(pixels, palette.ROUTE).any()


@pytest.mark.parametrize("shape", [(2, 2), (2, 2001), (2001, 2), (400, 400)])
def test_every_panel_has_a_route_at_any_shape(shape):
    assert all(coloured(panel, palette.ROUTE).any() for panel in quarters(maze.generate(*shape, seed=1)))
