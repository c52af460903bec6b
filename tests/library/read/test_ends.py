import re

import pytest

import maze
from maze.read import parse_cell
from tests.mazes import CLASSIC, grid_of

RING = "1111/1001/1001/1111"


@pytest.mark.parametrize(
    ("text", "options", "rows", "start", "end", "note"),
    [
        (RING, {}, "00/00", (0, 0), (1, 1), "ring"),
        (RING, {"start": (1, 2), "end": (2, 1)}, RING, (1, 2), (2, 1), None),
        (RING, {"start": (1, 2)}, RING, (1, 2), (2, 2), "took (2, 2) as the exit"),
        ("010/000", {"end": (0, 2)}, "010/000", (0, 0), (0, 2), "took (0, 0) as the entrance"),
        ("S10/00E", {"start": (1, 0), "end": (0, 2)}, "010/000", (1, 0), (0, 2), None),
        ("f1s/000", {}, "010/000", (0, 2), (0, 0), "marked"),
        ("G1S/000", {"walls": 0}, "000/111", (0, 2), (0, 0), "marked"),
        ("🏁🧱🚩/⬜⬜⬜", {}, "010/000", (0, 2), (0, 0), "marked"),
        ("⬜🧱🚩/🚩⬜⬜", {}, "010/000", (0, 2), (1, 0), "marked"),
        ("🟥⬛🟩/⬜⬜⬜", {}, "010/000", (0, 2), (0, 0), "marked"),
        ("SXO/OOX/XOD", {}, "010/001/100", (0, 0), (2, 2), "marked"),
        ("#####/#$ @#/#####", {}, "11111/10001/11111", (1, 3), (1, 1), "marked"),
        ("#S###/#   #/### #", {}, "10111/10001/11101", (0, 1), (2, 3), "took (2, 3) as the exit"),
        ("#  ##/#   #/##  #", {}, "10011/10001/11001", (0, 1), (2, 2), "two gaps"),
        ("101/111/001", {}, "010/000/110", (0, 0), (2, 2), "1 is open"),
        ("101/111/001", {"start": (0, 2), "end": (1, 0)}, "010/000/110", (0, 2), (1, 0), "1 is open"),
        ("1111/0111/1011/1101", {"walls": 0}, "0000/1000/0100/0010", (0, 0), (3, 3), None),
        ("1111/0111/1011/1101", {"walls": 1}, "1111/0111/1011/1101", (1, 0), (3, 2), "two gaps"),
        ("m = [[0,1,0],[0,0,0]]/start = (0, 2)/end = (1, 0)", {}, "010/000", (0, 2), (1, 0), "text gives"),
        ("010/000/from 0,2 to 1,0", {}, "010/000", (0, 2), (1, 0), "text gives"),
        (
            "⬜⬜⬜⬜⬜/⬜⬛⬛⬛⬜/⬜⬜⬜⬛⬜/⬜⬛⬛⬛⬜/⬜⬜⬜⬜⬜",
            {},
            "000/110/000",
            (0, 0),
            (2, 2),
            "`⬜` is a wall",
        ),
    ],
)
def test_ends(text, options, rows, start, end, note):
    reading = maze.interpret(text.replace("/", "\n"), **options)
    assert reading.maze == maze.Maze(grid_of(rows), start, end)
    assert note in ", ".join(reading.notes) if note else reading.notes == ()


@pytest.mark.parametrize(
    ("text", "options", "kind", "words"),
    [
        ("11011/10001/11111", {}, maze.EndsError, "only one gap, at (0, 2)"),
        ("11011/00000/11111", {}, maze.EndsError, "3 gaps"),
        ("1111/1101/1001/1111", {}, maze.EndsError, "no gaps"),
        ("S00/1E0/00G", {}, maze.EndsError, "two exits"),
        ("#.#/..#", {}, maze.EndsError, "entrance (0, 0) is a wall"),
        ("101/111/001", {"walls": 1}, maze.EndsError, "entrance (0, 0) is a wall"),
        ("010/000", {"end": (0, 1)}, maze.EndsError, "exit (0, 1) is a wall"),
        ("010/000", {"start": (2, 0)}, maze.EndsError, "outside the 2×3 grid"),
        ("1001/1100/1100/1111", {}, maze.AmbiguousWallsError, "Either 1 or 0"),
        ("🍎🍏🍏/🍎🍎🍏", {}, maze.AmbiguousWallsError, "could be the wall"),
    ],
)
def test_questions(text, options, kind, words):
    with pytest.raises(kind, match=re.escape(words)):
        maze.parse(text.replace("/", "\n"), **options)


@pytest.mark.parametrize("text", ["S10/01E", "S#./.#E", "S⬛⬜/⬜⬛E", "S🍎🍏/🍏🍏E"])
def test_the_other_value_of_walls_swaps_them(text):
    usual = maze.interpret(text, walls=1)
    swapped = maze.interpret(text, walls=1 - usual.walls)
    assert (usual.walls, swapped.walls) == (1, 0)
    assert (usual.maze.grid != swapped.maze.grid).tolist() == [[False, True, True], [True, True, False]]


def test_a_clean_grid_has_no_notes():
    assert maze.interpret(maze.render_grid(CLASSIC)) == maze.Reading(CLASSIC, (), 1)


def test_pictures_take_the_same_options():
    picture = maze.render_png(CLASSIC)
    assert maze.parse(picture) == CLASSIC
    assert maze.parse(picture, start=(0, 1), end=(2, 0)) == maze.Maze(CLASSIC.grid, (0, 1), (2, 0))
    assert maze.parse(picture, walls=0).grid[0].tolist() == [0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1]


@pytest.mark.parametrize("text", ["3,4", "(3, 4)", " 3 4 ", "[3;4]", "r3c4", "Row 3, column 4", "３，４"])
def test_a_cell(text):
    assert parse_cell(text) == (3, 4)


@pytest.mark.parametrize("text", ["", "34", "3.4", "3,4,5", "a,b", "9" * 5000 + ",1"], ids=len)
def test_not_a_cell(text):
    with pytest.raises(maze.EndsError, match="such as 3,4"):
        parse_cell(text)
