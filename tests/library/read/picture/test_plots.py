"""Mazes as plotting libraries, spreadsheets and windows show them."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import maze
from tests.library.drawings import BLACK, BLUE, GREEN, RED, WHITE, Style, picture, saved, scattered, walled

PURPLE, YELLOW, GREY, PALE = (68, 1, 84), (253, 231, 37), (128, 128, 128), (238, 238, 238)
FONT = ImageFont.load_default(12)
CELL = 24
OPEN = [scattered(12, 14, seed) for seed in range(4)]
WALLED = [walled(6, 8, seed) for seed in range(4)]


def blocks(drawn, colours=(WHITE, BLACK), **style):
    return picture(drawn, Style(CELL, CELL, colours, **style)).convert("RGB")


def fill(image, cells, colour):
    for row, column in cells:
        image.paste(colour, (CELL * column, CELL * row, CELL * (column + 1), CELL * (row + 1)))
    return image


def plotted(image, inset=0):
    """In axes with ticks, labels and a title, off the middle of the page."""
    left, top, right, bottom = 70, 45, 70 + image.width + 2 * inset, 45 + image.height + 2 * inset
    page = Image.new("RGB", (right + 25, bottom + 60), WHITE)
    page.paste(image, (left + inset, top + inset))
    pen = ImageDraw.Draw(page)
    pen.rectangle((left - 1, top - 1, right, bottom), outline=BLACK)
    pen.text((left + 90, 22), "A maze", BLACK, FONT)
    for x in range(left + 12, right, 2 * CELL):
        pen.line((x, bottom, x, bottom + 5), BLACK)
        pen.text((x, bottom + 10), str(x // 10), BLACK, FONT, "mt")
    for y in range(top + 12, bottom, 2 * CELL):
        pen.line((left - 5, y, left, y), BLACK)
        pen.text((left - 10, y), str(y // 10), BLACK, FONT, "rm")
    return page


def windowed(image, bar):
    page = Image.new("RGB", (image.width + 2, image.height + bar + 2), PALE)
    page.paste(image, (1, bar + 1))
    pen = ImageDraw.Draw(page)
    pen.text((8, 6), "maze window", BLACK, FONT)
    pen.rectangle((0, 0, page.width - 1, page.height - 1), outline=GREY)
    return page


def outcome(image, drawn, **saving):
    try:
        read = maze.parse(saved(image, **saving))
    except maze.MazeError:
        return "refused"
    same = np.array_equal(read.grid, drawn.grid) and {read.start, read.end} == {drawn.start, drawn.end}
    return "right" if same else "wrong"


def outcomes(mazes, paint, **saving):
    return {outcome(paint(drawn), drawn, **saving) for drawn in mazes}


@pytest.mark.parametrize("colours", [(WHITE, BLACK), (PURPLE, YELLOW), ((59, 76, 192), (180, 4, 38))])
def test_the_axes_bound_a_plot(colours):
    assert outcomes(OPEN + WALLED, lambda drawn: plotted(blocks(drawn, colours))) == {"right"}


def test_thin_walls_are_read_inside_axes():
    assert outcomes(WALLED, lambda drawn: plotted(picture(drawn, Style(30, 2)), inset=14)) == {"right"}


@pytest.mark.parametrize("style", [Style(), Style(20, 2)], ids=["blocks", "thin"])
@pytest.mark.parametrize("size", [(560, 300), (300, 420)])
def test_rooms_may_be_oblong(style, size):
    assert outcomes(WALLED, lambda drawn: picture(drawn, style).resize(size)) == {"right"}


def test_oblong_cells_with_no_rooms_are_refused():
    assert outcomes(OPEN, lambda drawn: blocks(drawn).resize((560, 300))) == {"refused"}


def test_a_route_may_be_in_grey_blocks():
    def solved(drawn):
        return plotted(fill(blocks(drawn), maze.solve(drawn).path, GREY))

    assert outcomes(WALLED, solved) == {"right"}
    assert outcomes(OPEN, solved) <= {"right", "refused"}
    assert outcomes([scattered(7, 7, seed) for seed in range(8)], solved) <= {"right", "refused"}


def test_grey_walls_among_black_are_no_route():
    assert "wrong" not in outcomes(WALLED, lambda d: fill(blocks(d), np.argwhere(d.grid)[20:50], GREY))


@pytest.mark.parametrize("bar", [CELL, 2 * CELL, 35])
@pytest.mark.parametrize("saving", [{}, {"format": "JPEG", "quality": 80}], ids=["PNG", "JPEG"])
def test_a_title_bar_is_no_row(bar, saving):
    seen = outcomes(OPEN + WALLED, lambda drawn: windowed(blocks(drawn), bar), **saving)
    assert "right" in seen and "wrong" not in seen


def test_the_headings_of_a_spreadsheet_are_no_cells():
    def sheet(drawn):
        grid = np.pad(drawn.grid, ((1, 0), (1, 0)))
        image = blocks(maze.Maze(grid, (0, 0), (0, 1)), grid_lines=(210, 210, 210))
        pen = ImageDraw.Draw(image)
        for column in range(1, drawn.columns + 1):
            pen.text((CELL * (column + 0.5), CELL / 2), chr(64 + column), BLACK, FONT, "mm")
        for row in range(1, drawn.rows + 1):
            pen.text((CELL / 2, CELL * (row + 0.5)), str(row), BLACK, FONT, "mm")
        return image

    assert outcomes(OPEN + WALLED, sheet) == {"right"}


def test_a_route_along_the_edges_is_no_heading():
    grid = OPEN[0].grid.copy()
    grid[0] = grid[:, -1] = 0
    edges = [(0, column) for column in range(14)] + [(row, 13) for row in range(12)]
    for colour in PALE, YELLOW:
        assert outcome(plotted(fill(blocks(maze.Maze(grid)), edges, colour)), maze.Maze(grid)) == "right"


@pytest.mark.parametrize("colours", [(WHITE, BLACK), (PURPLE, YELLOW)])
def test_a_legend_does_not_open_the_walls_under_it(colours):
    def with_legend(drawn):
        image = blocks(drawn, colours)
        pen, left = ImageDraw.Draw(image, "RGBA"), image.width - 70
        pen.rectangle((left, 3, left + 66, 58), (*WHITE, 204))
        for line, (word, colour) in enumerate([("Path", RED), ("Start", GREEN), ("Goal", BLUE)]):
            pen.circle((left + 12, 14 + 16 * line), 3, colour)
            pen.text((left + 30, 7 + 16 * line), word, BLACK, FONT)
        return plotted(image)

    assert "wrong" not in outcomes([scattered(12, 14, seed, 0.25) for seed in range(8)], with_legend)


def test_two_plots_are_not_one_maze():
    def twice(drawn):
        return blocks(maze.Maze(np.hstack([drawn.grid, np.zeros((drawn.rows, 2), int), drawn.grid])))

    assert outcomes(OPEN, twice) == {"refused"}


def test_a_toolbar_a_room_away_is_no_further_part_of_the_maze():
    def under_toolbar(drawn):
        image = blocks(drawn, margin=12)
        page = Image.new("RGB", (image.width, image.height + 52), WHITE)
        page.paste((50, 70, 90), (0, 0, page.width, 40))
        page.paste(image, (0, 52))
        return page

    assert outcomes(WALLED, under_toolbar) == {"right"}


def test_a_thick_spot_in_a_thin_route_is_no_end():
    def solved(drawn):
        image = picture(drawn, replace(Style(22, 2), margin=10))
        points = [(11 + 12 * column, 11 + 12 * row) for row, column in maze.solve(drawn).path]
        pen = ImageDraw.Draw(image)
        pen.line(points, GREEN, 3)
        for point in points[3], points[7]:
            pen.circle(point, 4, GREEN)
        return image

    assert outcomes(WALLED, solved) == {"right"}


def numbered(drawn, cell):
    image = picture(drawn, Style(cell, cell, grid_lines=(212, 212, 212))).convert("RGB")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(cell // 2)
    for row, column in np.argwhere(drawn.grid == 0):
        pen.text(((column + 0.5) * cell, (row + 0.5) * cell), "0", BLACK, font, "mm")
    return image


@pytest.mark.parametrize("cell", [30, 42, 48])
def test_a_digit_in_every_cell_does_not_split_the_cells(cell):
    assert "wrong" not in outcomes(OPEN, lambda drawn: numbered(drawn, cell))


def test_the_edge_of_a_card_is_no_row_of_tiles():
    def on_a_card(drawn):
        tiles = blocks(drawn, ((225, 225, 235), BLACK), grid_lines=GREY)
        card = picture(maze.Maze(np.zeros((13, 15))), Style(CELL, CELL, grid_lines=GREY)).convert("RGB")
        card.paste(tiles)
        return card

    assert "wrong" not in outcomes(OPEN, on_a_card)
