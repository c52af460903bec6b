"""Pictures in which something else also fits a grid: a part of the maze, its page, or a blurred mark."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import maze
from maze.read.picture import read_picture
from tests.library.drawings import BLACK, BLUE, WHITE, Style, draw, random_drawing, scattered, walled

PIXELS = Style(room=1, wall=1, resample=Image.Resampling.NEAREST)


def count_right(drawings):
    """Refusals pass, and wrong readings don't."""
    right = 0
    for drawn, style in drawings:
        try:
            read = maze.parse(draw(drawn, style))
        except maze.MazeError:
            continue
        assert np.array_equal(read.grid, drawn.grid), style
        assert {read.start, read.end} == {drawn.start, drawn.end}, style
        right += 1
    return right


def rough(seed):
    saving = {"format": ["JPEG", "WEBP"][seed % 2], "quality": 40 + seed}
    return Style(8 + seed % 15, 1, dots=True, margin=10, route=[BLUE, None, None][seed % 3], saving=saving)


def test_a_blurred_mark_leaves_its_gap_open():
    assert count_right((walled(7, 8, seed), rough(seed)) for seed in range(40)) >= 24


@pytest.mark.parametrize("seed", [2, 5, 950, 1143])
def test_a_gap_in_a_hairline_shows_against_a_dark_page(seed):
    style = Style(room=9, wall=1, margin=6, page=BLACK)
    drawn, style = random_drawing(seed) if seed > 100 else (walled(7, 8, seed), style)
    assert np.array_equal(read_picture(draw(drawn, style)).grid, drawn.grid)


def test_a_mark_beside_the_outer_wall_makes_no_gap():
    drawings = (
        (maze.Maze(walled(7, 8, seed, gaps=False).grid, (1, 5), (9, 15)), rough(seed)) for seed in range(30)
    )
    assert count_right(drawings) >= 20


@pytest.mark.parametrize("colours", [(WHITE, BLACK), (BLACK, WHITE), ((10, 10, 40), (250, 210, 60))])
def test_a_straight_corridor_does_not_cut_the_maze_in_two(colours):
    def drawings():
        for seed in range(16):
            grid, column = walled(6, 12, seed, "kruskal", gaps=False).grid.copy(), [1, 7, 17, 23][seed % 4]
            grid[:, column] = 0
            yield maze.Maze(grid, (0, column), (12, column)), replace(rough(seed), colours=colours)

    assert count_right(drawings()) >= 6


@pytest.mark.parametrize("seed", [2941, 3792, 4635, 4871, 5068, 11825, 13821, 103460])
def test_the_margin_is_no_part_of_a_grid_with_open_edges(seed):
    drawn, style = random_drawing(seed)
    assert count_right([(drawn, style), (drawn, replace(style, surround="", margin=0, route=None))]) >= 1


@pytest.mark.parametrize("seed", [548, 2650, 2715, 3654, 11402, 11407, 21551, 21993, 104541])
def test_neither_a_scrap_nor_a_negative_is_taken_for_the_maze(seed):
    drawn, style = random_drawing(seed)
    assert count_right([(drawn, style), (drawn, Style(margin=0, grid_lines=BLACK))]) >= 1


def test_a_route_in_the_colour_of_our_entrance_is_no_entrance():
    drawn = maze.Maze(walled(12, 5, 883, gaps=False).grid, (21, 3), (5, 1))
    style = Style(17, 2, ((240, 240, 240), (40, 55, 80)), route=BLUE, dots=True, margin=10)
    scales = (1, 1.3, 1.56, 1.8)
    assert count_right(
        (drawn, replace(style, scale=scale, saving={"format": "WEBP", "quality": 75})) for scale in scales
    )


def test_single_pixels_keep_the_lines_that_repeat_by_chance():
    narrow = [walled(3, 35, seed) for seed in range(20)] + [
        scattered(6, 25, seed, 0.25) for seed in range(20)
    ]
    assert count_right((drawn, PIXELS) for drawn in narrow) >= 25


@pytest.mark.parametrize(
    ("scale", "shape", "note"),
    [(1.03, (26, 32), "each pixel is a cell"), (1.07, (25, 31), "repeated lines count once")],
)
def test_a_slight_enlargement_says_how_it_was_taken(scale, shape, note):
    reading = maze.interpret(draw(walled(12, 15, 1), replace(PIXELS, scale=scale)))
    assert (reading.maze.grid.shape, note in reading.notes) == (shape, True)
