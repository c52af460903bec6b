import numpy as np
import pytest
from PIL.PdfParser import PdfParser

import maze
from maze.render import palette
from maze.render.pdf import MAX_PRINT_SIDE, can_print
from tests.library.render.pixels import decoded
from tests.mazes import CLASSIC, grid_of


def pages(pdf):
    """Each page's size in points, and its pixels."""
    with PdfParser(buf=pdf) as parser:
        found = [parser.read_indirect(page) for page in parser.pages]
        images = [parser.read_indirect(page.Resources.XObject.image) for page in found]
        return [(page.MediaBox[2:], decoded(each.buf)) for page, each in zip(found, images, strict=True)]


def shows(pixels, colour):
    return np.count_nonzero((abs(pixels[::4, ::4].astype(np.int16) - colour) < 12).all(axis=-1)) > 50


def test_the_puzzle_comes_first_and_gives_nothing_away():
    (_, puzzle), (_, answer) = pages(maze.render_pdf(CLASSIC, maze.solve(CLASSIC)))
    assert all(shows(puzzle, colour) for colour in (palette.WALL, palette.ENTRANCE, palette.EXIT))
    assert not shows(puzzle, palette.ROUTE)
    assert shows(answer, palette.ROUTE)
    ((_, alone),) = pages(maze.render_pdf(CLASSIC))
    assert np.array_equal(alone, puzzle)


def test_with_no_route_the_second_page_marks_the_walls():
    m = maze.Maze(grid_of("001/010/100"))
    assert [shows(pixels, palette.BLOCKING) for _, pixels in pages(maze.render_pdf(m, maze.solve(m)))] == [
        0,
        1,
    ]


@pytest.mark.parametrize("algorithm", ["kruskal", "scatter"])
@pytest.mark.parametrize("shape", [(2, 2), (21, 61), (MAX_PRINT_SIDE, 3), (MAX_PRINT_SIDE, MAX_PRINT_SIDE)])
def test_a_page_fits_a4_and_letter_with_white_margins(shape, algorithm):
    m = maze.generate(*shape, algorithm, seed=1)
    pdf = maze.render_pdf(m, maze.solve(m))
    (width, height), pixels = pages(pdf)[1]
    assert (min(width, height), max(width, height)) == pytest.approx((595, 792), abs=0.5)
    assert (width > height) == (m.columns > m.rows)
    quarter_inch = round(18 * len(pixels) / height)
    for turned in (pixels, pixels[::-1], pixels.swapaxes(0, 1), pixels.swapaxes(0, 1)[::-1]):
        assert (turned[:quarter_inch] == 255).all()
    assert len(pdf) < 10 * 2**20


def test_a_maze_too_fine_for_a_pencil_is_refused():
    m = maze.generate(3, MAX_PRINT_SIDE + 1, seed=1)
    assert can_print(CLASSIC)
    assert not can_print(m)
    with pytest.raises(maze.TooLargeError, match=r"3×152.*151"):
        maze.render_pdf(m)
