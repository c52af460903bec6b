"""Pictures that `render_png` drew."""

import io

import numpy as np
import pytest
from hypothesis import given, settings
from PIL import Image

import maze
from maze.generate import ALGORITHMS, generate
from maze.read.picture import read_picture
from maze.render.geometry import PITCHES
from maze.render.picture import render_check, render_png
from tests.library.drawings import saved, walled
from tests.mazes import CLASSIC, any_maze


def blocked(drawn):
    """With a wall across the route, between two rooms."""
    grid = drawn.grid.copy()
    sides = [cell for cell in maze.solve(drawn).path[1:-1].tolist() if sum(cell) % 2]
    grid[tuple(sides[len(sides) // 2])] = 1
    return maze.Maze(grid, drawn.start, drawn.end)


def with_ends_inside(drawn):
    cells = np.argwhere(drawn.grid == 0)
    return maze.Maze(drawn.grid, cells[len(cells) * 2 // 3], cells[len(cells) // 4])


def screenshot(data):
    image = Image.open(io.BytesIO(data)).convert("RGB")
    screen = Image.new("RGB", (image.width, image.height + 200), (49, 51, 56))
    screen.paste(image.resize((image.width * 7 // 10, image.height * 7 // 10)), (30, 120))
    return saved(screen, format="JPEG", quality=80)


@settings(max_examples=40)
@given(any_maze())
def test_any_grid_reads_back_with_its_ends(drawn):
    assert maze.parse(render_png(drawn)) == drawn
    assert maze.parse(render_png(drawn, maze.solve(drawn))) == drawn


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_generator_reads_back_at_odd_and_even_sizes(algorithm):
    for rows, columns in (11, 15), (10, 12), (2, 7):
        drawn = with_ends_inside(generate(rows, columns, algorithm=algorithm, seed=1))
        assert maze.parse(render_png(drawn, maze.solve(drawn))) == drawn


@pytest.mark.parametrize("algorithm", ["backtracker", "scatter"])
@pytest.mark.parametrize("side", [side for side, _ in PITCHES])
def test_each_pitch_reads_back_with_a_route_and_with_none(algorithm, side):
    drawn = generate(min(side, 9), side, algorithm=algorithm, seed=side)
    for each in drawn, blocked(drawn):
        assert maze.parse(render_png(each, maze.solve(each))) == each


@pytest.mark.parametrize("gaps", [True, False])
def test_an_outer_wall_stays(gaps):
    drawn = walled(6, 8, gaps=gaps)
    assert maze.parse(render_png(drawn)) == drawn


@pytest.mark.parametrize(
    "drawn",
    [CLASSIC, with_ends_inside(generate(14, 20, seed=1)), generate(31, 31, seed=2), walled(8, 9)],
    ids=repr,
)
def test_a_screenshot_reads_back(drawn):
    reading = read_picture(screenshot(render_png(drawn, maze.solve(drawn))))
    assert reading.framed
    assert maze.Maze(reading.grid, reading.start, reading.end) == drawn


def test_crosses_in_a_screenshot_are_not_taken_for_floor():
    drawn = blocked(generate(15, 15, seed=1))
    with pytest.raises(maze.MazeError, match="Crosses hide"):
        maze.parse(screenshot(render_png(drawn, maze.solve(drawn))))


def test_the_cross_on_a_bad_step_is_not_taken_for_a_wall():
    drawn = generate(40, 40, algorithm="scatter", seed=1)
    path = maze.solve(drawn).path
    with pytest.raises(maze.MazeError, match="Crosses hide"):
        maze.parse(render_check(drawn, path[:5], tuple(path[20].tolist())))
