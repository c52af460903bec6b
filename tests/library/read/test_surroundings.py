"""What stands round a grid: its ends and its legend in words, stray lines, bullets, labels and pointers."""

import pytest

import maze
from tests.mazes import grid_of

ROWS = "001000/101011/100010/011000/000110"
GRID = grid_of(ROWS)
PLAIN, MARKED = maze.Maze(GRID), maze.Maze(GRID, (0, 3), (4, 0))
PACKED = ROWS.replace("/", "\n")
SPACED = "\n".join(" ".join(row) for row in ROWS.split("/"))
DOTS = PACKED.translate(str.maketrans("01", ".#"))
LIST = str(PLAIN.grid.tolist())

WALLED = maze.Maze(grid_of("1011111/1000101/1110101/1000001/1111101"), (0, 1), (4, 5))
BLOCKS = "# #####\n#   # #\n### # #\n#     #\n##### #"
THIN = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +"


def each_row(text, form):
    rows = text.split("\n")
    return "\n".join(form.format(row, len(rows) - index) for index, row in enumerate(rows))


@pytest.mark.parametrize(
    "words",
    [
        "start, goal = (0, 3), (4, 0)",
        "src = Point(0, 3)\ndest = Point(4, 0)",
        "start  = (0, 3)\nend    = (4, 0)",
        "The start is at (0, 3) and the exit is at (4, 0).",
        "Start: row 0, column 3\nEnd: row 4, column 0",
        "start 0 3\nend 4 0",
        "Start position: (0,3)\nGoal position: (4,0)",
        "Find a path from cell (0,3) to cell (4,0).",
        '"start": [\n  0,\n  3\n],\n"end": {"row": 4, "col": 0}',
        "Go from (1, 4) to (5, 1)",
    ],
)
def test_the_text_names_the_ends(words):
    assert maze.parse(f"{LIST}\n{words}") == maze.parse(f"{SPACED}\n{words}") == MARKED


@pytest.mark.parametrize(
    "text", [f"5 6\n{SPACED}\n0 3\n4 0", f"5 6\n1 4 5 1\n{DOTS}", f"{LIST}\n[0,3]\n[4,0]"]
)
def test_unnamed_ends_are_asked_about(text):
    with pytest.raises(maze.EndsError, match="two pairs of numbers"):
        maze.parse(text)
    assert maze.parse(text, start=(0, 3), end=(4, 0)) == MARKED


@pytest.mark.parametrize("legend", ["walls are 0", "WALL = 0", "0 denotes a wall", "'1' = empty"])
def test_the_legend_says_which_digit_is_the_wall(legend):
    swapped = BLOCKS.translate(str.maketrans(" #", "10"))
    assert maze.parse(f"{legend}\n{swapped}") == WALLED


@pytest.mark.parametrize(("floor", "wall"), ["XO", "⬛⬜"])
def test_the_legend_says_which_symbol_is_the_wall(floor, wall):
    drawn = PACKED.replace("0", floor).replace("1", wall)
    assert maze.parse(f"{floor} = path, {wall} = wall\n{drawn}") == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        f"5 6 2\n{PACKED}",
        f"5 6\n{DOTS}\n0 0",
        f"2)\n{PACKED}\n???",
        f"Values from {{0, 1}}, n from 1 to 1,000\n{SPACED}",
        f"5x6: {' '.join(SPACED.split())}",
        f'{{"width": 6, "height": 5, "cells": {PLAIN.grid.ravel().tolist()}}}',
        each_row(SPACED, "• {}"),
        each_row(DOTS, '  - "{}"'),
        each_row(SPACED, "{1} {0}") + "\n  a b c d e f",
        each_row(SPACED.replace(" ", " & "), "{} \\\\ \\hline"),
        each_row(SPACED, "⎢{}⎥"),
        "M = [ ...\n" + each_row(SPACED, "{}; ...") + "\n];",
        "m = {\n" + each_row(DOTS, '"{}".toCharArray(),') + "\n};",
        "m =\n" + each_row(DOTS, '"{}\\n" +')[:-2] + ";",
        "m = {\n" + each_row(PACKED, "  0b{},") + "\n};",
        ">>> m = " + LIST.replace("], ", "],\n... "),
        "+------+\n" + each_row(DOTS.replace(".", " "), "|{}|") + "\n+------+",
        SPACED.replace(" ", "E+00,").replace("\n", "E+00\n") + "E+00",
        DOTS.replace("#", "1"),
    ],
)
def test_what_is_not_the_grid_is_skipped(text):
    assert maze.parse(text) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        f" ↓\n{BLOCKS}\n     ↓",
        f" S\n{BLOCKS}\n     E",
        f" S\n{THIN}\n        E",
        f"---\n{BLOCKS}\n---",
        f"  0  1  2\n{THIN}",
        THIN.replace("-", "="),
        BLOCKS.replace("\n", "  <- start\n", 1) + "  <- exit",
        BLOCKS.replace("#", "O"),
        BLOCKS.replace("#", "###").replace(" ", "   "),
        BLOCKS.replace("#", "##").replace(" ", ".."),
    ],
)
def test_the_outer_wall_bounds_the_maze(text):
    assert maze.parse(text) == WALLED


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"#1\n{PACKED}", "skipped the line `#1`"),
        (f"maze = {LIST}, ball = [0,3], hole = [4,0]", "ignored the coordinates in the text"),
        (each_row(SPACED.replace(" ", ","), "{},"), "skipped the empty columns"),
        (f"{SPACED}\nfrom (1,1) to (5,6)", "the text counts from 1"),
        (f"🚗{DOTS[1:-1]}🏠", "took `🚗` as the entrance and `🏠` as the exit"),
    ],
)
def test_what_was_assumed_is_said(text, note):
    reading = maze.interpret(text)
    assert reading.maze == PLAIN
    assert note in reading.notes
