"""Other people's pictures of mazes."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

import maze
from maze.read.picture import read_picture
from tests.library import impostors
from tests.library.drawings import (
    BLACK,
    BLUE,
    CLEAR,
    RED,
    WHITE,
    Style,
    draw,
    picture,
    random_drawing,
    saved,
    scattered,
    walled,
    without_closed_ring,
)

GAP_TO_GAP = walled(9, 12, seed=3)
THIN = Style(room=18, wall=2, margin=15)

STYLES = {
    "one pixel a cell": Style(room=1, wall=1),
    "one pixel a cell, with a margin": Style(room=1, wall=1, margin=7),
    "blocks": Style(),
    "blocks with grid lines": Style(room=16, wall=16, grid_lines=(128, 128, 128), margin=9),
    "blocks at an odd scale": Style(room=4, wall=4, scale=1.7, resample=Image.Resampling.NEAREST),
    "thin walls": THIN,
    "hairlines, shrunk": replace(THIN, wall=1, scale=0.83),
    "round caps": replace(THIN, wall=6, caps="round"),
    "a heavy outer wall": replace(THIN, outer_extra=4),
    "light on dark": replace(THIN, colours=(BLACK, WHITE)),
    "on a dark page": replace(THIN, page=BLACK),
    "dark on clear": replace(THIN, colours=(CLEAR, BLACK)),
    "light on clear": replace(THIN, colours=(CLEAR, WHITE)),
    "solved": replace(THIN, route=RED),
    "solved, as a rough JPEG": replace(THIN, route=BLUE, scale=1.3, saving={"format": "JPEG", "quality": 50}),
    "WebP": replace(THIN, saving={"format": "WEBP"}),
    "GIF": replace(THIN, saving={"format": "GIF"}),
    **{name: replace(THIN, surround=name) for name in ("caption", "window", "frame", "arrows")},
}


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_style_gives_the_maze_from_gap_to_gap(style):
    read = maze.parse(draw(GAP_TO_GAP, style))
    assert np.array_equal(read.grid, GAP_TO_GAP.grid)
    assert [read.start, read.end] == sorted([GAP_TO_GAP.start, GAP_TO_GAP.end])


def test_random_styles_are_read_right_or_refused():
    right = 0
    for seed in range(40):
        drawn, style = random_drawing(seed)
        try:
            grid = read_picture(draw(drawn, style)).grid
        except maze.MazeError:
            continue
        assert np.array_equal(without_closed_ring(grid), without_closed_ring(drawn.grid)), seed
        right += 1
    assert right >= 33


@pytest.mark.parametrize("style", [Style(margin=12), Style(margin=40), THIN, replace(THIN, surround="frame")])
@pytest.mark.parametrize("seed", range(3))
def test_no_route_goes_round_the_outside(style, seed):
    drawn = walled(11, 11, seed, "kruskal")
    grid, path = drawn.grid.copy(), maze.solve(drawn).path
    grid[tuple(path[len(path) // 4 * 2])] = 1
    read = maze.parse(draw(maze.Maze(grid, drawn.start, drawn.end), style))
    assert np.array_equal(read.grid, grid)
    assert not maze.solve(read).found


@pytest.mark.parametrize("grid_lines", [(200, 200, 200), BLACK])
def test_a_homework_grid_keeps_its_open_edges(grid_lines):
    grid = scattered(9, 11, seed=2).grid.copy()
    grid[0] = 0
    drawn = maze.Maze(grid)
    assert maze.parse(draw(drawn, Style(room=24, wall=24, grid_lines=grid_lines, margin=30))) == drawn


def test_green_and_red_spots_are_the_ends():
    drawn = maze.Maze(walled(8, 8, gaps=False).grid, start=(11, 5), end=(3, 13))
    reading = read_picture(draw(drawn, replace(THIN, dots=True)))
    assert maze.Maze(reading.grid, reading.start, reading.end) == drawn
    assert "the coloured marks are the ends" in reading.notes


def test_the_notes_say_how_it_was_read():
    assert read_picture(draw(GAP_TO_GAP, Style())).notes == ("read from a picture of blocks",)
    light = read_picture(draw(GAP_TO_GAP, STYLES["light on dark"]))
    assert light.notes == ("read from a picture of thin walls", "light is wall")
    assert "coloured cells are open" in read_picture(draw(GAP_TO_GAP, Style(route=RED))).notes


@pytest.mark.parametrize("style", [Style(), replace(THIN, wall=4)], ids=["blocks", "thin"])
def test_walls_of_a_second_colour_are_not_taken_for_floor(style):
    pixels = np.array(picture(GAP_TO_GAP, style).convert("RGB"))
    band = pixels[60:120, 40:-40]
    band[(band == BLACK).all(axis=2)] = RED
    with pytest.raises(maze.MazeError):
        maze.parse(saved(Image.fromarray(pixels)))


@pytest.mark.parametrize("colour", [BLACK, RED])
def test_a_blot_that_hides_walls_is_refused(colour):
    image = picture(GAP_TO_GAP, THIN)
    ImageDraw.Draw(image).circle((130, 100), 30, colour)
    with pytest.raises(maze.MazeError):
        maze.parse(saved(image))


def test_a_coloured_block_that_is_no_route_and_no_end_is_refused():
    pixels = np.array(picture(GAP_TO_GAP, Style()).convert("RGB"))
    column = 4 + 2 * int(GAP_TO_GAP.grid[9, 4::2].argmax())
    pixels[12 * 9 : 12 * 10, 12 * column : 12 * (column + 1)] = RED
    with pytest.raises(maze.MazeError, match="coloured parts"):
        maze.parse(saved(Image.fromarray(pixels)))


@pytest.mark.parametrize("seed", [810261, 9300341], ids=["a part looks whole", "lines repeat"])
def test_a_narrow_maze_of_single_pixels_is_read_whole(seed):
    drawn, style = random_drawing(seed)
    assert np.array_equal(read_picture(draw(drawn, style)).grid, drawn.grid)


def test_marked_corners_do_not_let_the_floor_pass_for_walls():
    drawn, style = random_drawing(5550176)
    assert maze.parse(draw(drawn, style)) == drawn


def test_coloured_noise_is_not_taken_for_our_own_picture():
    noise = np.random.default_rng(0).integers(0, 256, (300, 300, 3), np.uint8)
    with pytest.raises(maze.MazeError, match="can't find a grid"):
        maze.parse(saved(Image.fromarray(noise), format="JPEG", quality=50))


@pytest.mark.parametrize("kind", impostors.KINDS)
def test_what_is_no_square_maze_is_refused(kind):
    for seed in range(3):
        with pytest.raises(maze.MazeError, match=r"can't find a grid|blank"):
            maze.parse(saved(impostors.impostor(kind, seed)))
