import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze
from maze.render import palette
from maze.render.play import render_board, render_heat
from maze.walk import Walk
from tests.library.render.pixels import cells_in, cells_of, coloured, decoded, middles, showing
from tests.mazes import CLASSIC, grid_of

WANDER = Walk(CLASSIC).follow("RRD").undo().follow("DDDDDDRRU")


def test_a_board_shows_the_trail_the_player_and_where_they_have_been():
    pixels = decoded(render_board(CLASSIC, WANDER.trail, walked=WANDER.walked))
    assert showing(pixels, CLASSIC, palette.PLAYER) == cells_of(WANDER.trail)
    assert showing(pixels, CLASSIC, palette.WALKED) == cells_in(WANDER.walked)
    assert showing(pixels, CLASSIC, palette.WHITE) == {CLASSIC.start, WANDER.position, CLASSIC.end}
    assert np.array_equal(coloured(middles(pixels, CLASSIC), palette.WALL), CLASSIC.grid)


def test_a_trail_may_cross_itself_and_turn_back():
    m = maze.Maze(np.zeros((6, 6)))
    walk = Walk(m).follow("DDRRRRLLUDDD")
    assert showing(decoded(render_board(m, walk.trail)), m, palette.PLAYER) == cells_of(walk.trail)


def test_fog_covers_exactly_what_is_unseen():
    pixels = decoded(render_board(CLASSIC, WANDER.trail, seen=WANDER.seen))
    assert showing(pixels, CLASSIC, palette.FOG) == cells_in(~WANDER.seen)
    assert showing(pixels, CLASSIC, palette.WALL) == cells_in(WANDER.seen & CLASSIC.grid)


@given(
    shape=st.tuples(st.integers(5, 26), st.integers(5, 26)),
    algorithm=st.sampled_from(["kruskal", "backtracker", "scatter"]),
    seed=st.integers(0, 999),
    presses=st.text("UDLR", max_size=12),
    corridors=st.sampled_from([True, False, None]),
    density=st.sampled_from([0, 0.5, 1]),
)
def test_a_foggy_board_depends_on_no_unseen_cell(shape, algorithm, seed, presses, corridors, density):
    m = maze.generate(*shape, algorithm, seed)
    walk = Walk(m)
    for move in presses:
        walk = walk.run(move)
    other = np.where(walk.seen, m.grid, np.random.default_rng(seed).random(shape) < density)
    other[m.end] = 0
    view = {"walked": walk.walked, "seen": walk.seen, "corridors": corridors}
    assert render_board(maze.Maze(other), walk.trail, **view) == render_board(m, walk.trail, **view)


@pytest.mark.parametrize("turned", [False, True])
def test_fog_shows_a_doubled_wall_that_was_seen_from_behind(turned):
    grid = np.array(grid_of("0000000/1111110/1111110/0000000/0111111/0000000"))
    seen = np.ones(grid.shape, bool)
    seen[:2, :3] = False
    m = maze.Maze(grid.T if turned else grid)
    trail = np.zeros((1, 2), np.int32)
    pixels = decoded(render_board(m, trail, seen=seen.T if turned else seen, corridors=True))
    walls = coloured(middles(pixels, m), palette.WALL)
    assert (walls.T if turned else walls)[1, :6].all()


@pytest.mark.parametrize("most", [1, 2, 6, 7, 5000])
def test_heat_deepens_with_visits(most):
    m = maze.Maze(np.zeros((10, 12)))
    visits = np.linspace(0, most, m.grid.size).round().astype(int).reshape(m.grid.shape)
    pixels = decoded(render_heat(m, visits))
    heat = np.zeros_like(visits)
    for level, colour in enumerate(palette.HEAT, 1):
        for cell in showing(pixels, m, colour):
            heat[cell] = level
    assert np.array_equal(heat > 0, visits > 0)
    assert (np.diff(heat.ravel()) >= 0).all()
    assert heat.max() == len(palette.HEAT)
    assert len(np.unique(heat[heat > 0])) == min(most, len(palette.HEAT))


def test_a_heat_map_that_nobody_walked_still_shows_the_route():
    solution = maze.solve(CLASSIC)
    pixels = decoded(render_heat(CLASSIC, np.zeros(CLASSIC.grid.shape, int), solution))
    assert showing(pixels, CLASSIC, palette.ROUTE) >= cells_of(solution.path[:-1])
    assert not any(showing(pixels, CLASSIC, colour) for colour in palette.HEAT)


def test_visits_of_another_shape_are_refused():
    with pytest.raises(maze.MazeError, match="10×12"):
        render_heat(CLASSIC, np.zeros((12, 10), int))
