import numpy as np
import pytest
from hypothesis import given

import maze
from maze.render import palette
from maze.render.geometry import PITCHES
from maze.render.lattice import is_corridor_maze
from maze.render.picture import render_check
from maze.route import STEPS, cells_along
from tests.library.render.pixels import cells_in, cells_of, coloured, decoded, middles, showing, squares
from tests.mazes import CLASSIC, any_maze, distances, grid_of

UPLOAD_LIMIT = 10 * 2**20


def solved(m):
    return decoded(maze.render_png(m, maze.solve(m)))


def walls_drawn(pixels, m):
    return coloured(middles(pixels, m), palette.WALL)


@given(any_maze())
def test_a_puzzle_shows_its_walls_and_ends_and_no_route(m):
    pixels = decoded(maze.render_png(m))
    assert np.array_equal(walls_drawn(pixels, m), m.grid)
    assert showing(pixels, m, palette.ENTRANCE) == {m.start}
    assert showing(pixels, m, palette.EXIT) == {m.end}
    assert not coloured(pixels, palette.ROUTE).any()


@given(any_maze())
def test_a_solution_shows_its_route_or_else_what_bars_it(m):
    solution, pixels, ends = maze.solve(m), solved(m), {m.start, m.end}
    assert showing(pixels, m, palette.ROUTE) - ends == cells_of(solution.path) - ends
    assert showing(pixels, m, palette.BLOCKING) == cells_of(solution.blocking_walls)
    assert showing(pixels, m, palette.REACHABLE) == (set() if solution.found else set(distances(m)))


@pytest.mark.parametrize("algorithm", ["kruskal", "scatter"])
@pytest.mark.parametrize("side", [side - 1 | 1 for side, _ in PITCHES[1:]])
def test_every_scale_shows_each_wall_and_the_whole_route(algorithm, side):
    m = maze.generate(min(side, 41), side, algorithm, seed=1)
    pixels, ends = solved(m), {m.start, m.end}
    assert np.array_equal(walls_drawn(pixels, m), m.grid)
    assert showing(pixels, m, palette.ROUTE) - ends == cells_of(maze.solve(m).path) - ends


@pytest.mark.parametrize("algorithm", maze.ALGORITHMS)
@pytest.mark.parametrize("shape", [(15, 15), (16, 18), (15, 20)])
def test_corridor_mazes_have_thin_walls_and_others_solid_cells(algorithm, shape):
    m = maze.generate(*shape, algorithm, seed=2, loops=30 * maze.ALGORITHMS[algorithm].perfect)
    filled = coloured(squares(decoded(maze.render_png(m)), m)[m.grid == 1], palette.WALL).mean()
    assert is_corridor_maze(m) == maze.ALGORITHMS[algorithm].perfect
    assert 0.1 < filled < 0.4 if is_corridor_maze(m) else filled > 0.85


def test_an_even_size_draws_its_doubled_wall_once():
    m = maze.Maze(grid_of("00000/11110/11110/00000/01111/00000"))
    expected = grid_of("00000/11110/00000/00000/01111/00000")
    assert walls_drawn(solved(m), m).astype(int).tolist() == expected


def test_a_maze_with_its_own_outer_wall_gets_no_frame():
    ringed = np.pad(maze.generate(9, 9, seed=1).grid, 1, constant_values=1)
    ringed[0, 1] = ringed[10, 9] = 0
    m = maze.Maze(ringed, (0, 1), (10, 9))
    assert np.array_equal(walls_drawn(solved(m), m), m.grid)
    assert not coloured(solved(m), palette.FRAME).any()


def test_only_the_cell_style_is_numbered():
    rows, columns = np.nonzero(coloured(solved(CLASSIC), palette.LABEL))
    frame_top, frame_left = np.argwhere(coloured(solved(CLASSIC), palette.FRAME)).min(axis=0)

    def numbers(places):
        return 1 + np.count_nonzero(np.diff(np.unique(places)) > 15)

    assert (numbers(rows[columns < frame_left]), numbers(columns[rows < frame_top])) == (10, 12)
    assert not coloured(solved(maze.generate(15, 15, seed=1)), palette.LABEL).any()


@pytest.mark.parametrize("move", STEPS)
def test_arrowheads_point_the_way_of_the_route(move):
    vertical, forward = move in "UD", move in "DR"
    ends = [(0, 0), (4, 0) if vertical else (0, 4)]
    m = maze.Maze(np.zeros((5, 1) if vertical else (1, 5)), *(ends if forward else ends[::-1]))
    green = coloured(squares(solved(m), m), palette.ROUTE).sum(axis=3 if vertical else 2).reshape(5, -1)
    widths = green[green.max(axis=1).argmax()]
    # An arrowhead is widest behind its middle.
    assert widths.max() > 2 * widths.min()
    assert (widths.argmax() < len(widths) / 2) == forward


def test_emblems_stay_white_on_shaded_floor():
    m = maze.Maze(grid_of("001/010/100"))
    assert showing(solved(m), m, palette.WHITE) >= {m.start, m.end}


@pytest.mark.parametrize("side", [201, 499, 1001])
def test_ends_and_route_survive_a_phone_preview(side):
    pixels = solved(maze.generate(side, side, "kruskal", seed=1))
    step = len(pixels) // 300
    red, green, blue = np.moveaxis(pixels[::step, ::step].astype(int), -1, 0)
    assert np.count_nonzero(blue > np.maximum(red, green) + 60) > 100
    assert np.count_nonzero(red > np.maximum(green, blue) + 60) > 100
    assert np.count_nonzero(green > np.maximum(red, blue) + 40) > 900


def test_many_blocking_walls_are_all_marked():
    grid = np.zeros((301, 301), bool)
    grid[10:300:10] = True
    m = maze.Maze(grid)
    walls, pixels = cells_of(maze.solve(m).blocking_walls), solved(m)
    assert cells_in(coloured(middles(pixels, m), palette.BLOCKING)) == walls
    assert showing(pixels, m, palette.BLOCKING_HALO) >= {(row + 1, column) for row, column in walls}


def test_another_mazes_solution_is_refused():
    with pytest.raises(maze.MazeError, match="another maze"):
        maze.render_png(maze.generate(10, 12, seed=1), maze.solve(CLASSIC))


def test_a_check_shows_the_good_steps_and_crosses_the_bad_one():
    path = cells_along((0, 0), "DDDDDDRRUR")
    pixels = decoded(render_check(CLASSIC, path, (4, 3)))
    assert showing(pixels, CLASSIC, palette.ROUTE) == cells_of(path)
    assert showing(pixels, CLASSIC, palette.BLOCKING) == {(4, 3), (5, 3)}
    assert not coloured(decoded(render_check(CLASSIC, path, None)), palette.BLOCKING).any()


@pytest.mark.parametrize("bad_cell", [(0, -1), (-1, 0), (10, 11), (10**12, -(10**12))])
@pytest.mark.parametrize("steps", [0, 1])
def test_a_step_off_the_grid_is_crossed_in_the_margin(bad_cell, steps):
    pixels = decoded(render_check(CLASSIC, np.zeros((steps, 2), np.int32), bad_cell))
    on_grid = coloured(squares(pixels, CLASSIC), palette.BLOCKING).sum()
    assert coloured(pixels, palette.BLOCKING).sum() - on_grid > 500


def test_the_largest_and_noisiest_maze_fits_an_upload_in_every_picture():
    grid = np.random.default_rng(1).random((2001, 2001)) < 0.3
    grid[:9, :9] = grid[-9:, -9:] = False
    m = maze.Maze(grid)
    solution = maze.solve(m)
    assert solution.found
    for file in (
        maze.render_png(m, solution),
        render_check(m, solution.path[:-9], (0, -1)),
        maze.render_comparison(m),
        maze.render_animation(m, "bfs"),
    ):
        assert len(file) < UPLOAD_LIMIT


def test_the_route_through_the_largest_empty_grid_is_drawn_whole():
    m = maze.Maze(np.zeros((2001, 2001), bool))
    file = maze.render_png(m, maze.solve(m))
    assert len(file) < UPLOAD_LIMIT
    assert coloured(middles(decoded(file), m), palette.ROUTE).sum() == m.grid.size - 2
