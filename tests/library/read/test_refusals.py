import re
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.grid import MAX_BYTES, MAX_SIDE


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("010\n0O0\n000", "(1, 1) is `O`"),
        ("0 1 0\n0 2 0\n0 0 0", "(1, 1) is `2`"),
        ("0 1 0\n0 0.5 0\n1 0 0", "(1, 1) is `0.5`"),
        ("0,-1,0\n0,0,0", "(0, 1) is `-1`"),
        ("0 1 0 0\n0 0 0 0\n1 nan 0 0", "(2, 1) is `nan`"),
        ("[[0,1,0],[0,None,0],[1,0,0]]", "(1, 1) is `None`"),
        ("0,1,0\n0,n/a,0\n1,0,0", "(1, 1) is `n/a`"),
        ("#DIV/0!,1,0\n0,0,0\n1,0,0\n1,1,0", "(0, 0) is `#DIV/0!`"),
        ("0 1 0 0\n0 0 0 0\n1 1 0 0\n0 1 x", "Row 4 of 4 has 3 cells"),
        ("3 3\n010\n000\n110\n000", "size as 3×3, but the grid is 4×3"),
        ("0,1,0\n0,,0\n1,0,0", "(1, 1) is empty"),
        ("#####\n#S?E#\n#####", "(1, 2) is `?`"),
        ("0,1,\n0,0,0\n1,0,0", "Row 1 of 3 has 2 cells"),
        ("11\n010\n000", "Row 1 of 3 has 2 cells"),
        ("0100 000 1100 0000", "Row 2 of 4 has 3 cells"),
        ("#####\n#S  #\n###  #\n#E  #\n#####", "Row 3 of 5 has 6 cells"),
        ("4 5\n010\n000", "size as 4×5, but the grid is 2×3"),
        ("[[0,1,0],\n[0,0,0],\n[1,0", "cut off"),
        ("[[0,1,0],\n[0,0,0],\n", "cut off"),
        ("[[0,1,0,\n[0,0,0],\n[1,0,0]]", "bracket is missing"),
        ("010\n000\nMaze 2\n000\n110", "more than one grid"),
        ("[[0,1,0],[0,0,0]]\n[[0,0,0],[1,1,0]]", "more than one grid"),
        ("111\n101\n111\n\n111\n101\n111", "more than one grid"),
        ("Row 1: 0 1 0 0 Row 2: 0 0 0 0", "more than one grid"),
        ("0 1 0 0 0 0 0 1 1 0 0", "11 cells make no rectangle"),
        ("+--+--+\n| | |\n+ + +\n| |\n+--+--+", "don't line up"),
        ("→ 0 1 0\n  0 0 0 →", "arrows make no route"),
        ("...", "no grid"),
        ("I have 2 cats and 3 dogs", "no grid"),
        ("__import__('os').getcwd()", "no grid"),
    ],
)
def test_the_cause_and_place_are_named(text, words):
    with pytest.raises(maze.MazeError, match=re.escape(words)):
        maze.parse(text)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("0 1 0 0 0 0", {"columns": 4}, "6 cells don't make whole rows of 4"),
        ("010\n000", {"columns": 2}, "3 cells each, but columns is 2"),
        ("010\n000", {"columns": 0}, "Columns must be"),
        ("010\n000", {"walls": 2}, "Walls must be"),
        ([[0]], {}, "text or bytes"),
    ],
)
def test_options_that_do_not_fit(text, options, words):
    with pytest.raises(maze.MazeError, match=words):
        maze.parse(text, **options)


@pytest.mark.parametrize("text", ["0 1 0 0 0 0", "010000", "0\n1\n0\n0\n0\n0", "0 1 0 0\n0 0"])
def test_columns_gives_the_shape(text):
    assert maze.parse(text, columns=3).grid.tolist() == [[0, 1, 0], [0, 0, 0]]


def test_only_a_few_characters_are_quoted():
    with pytest.raises(maze.MazeError, match=r"is `@everyon…`;"):
        maze.parse("0 1 0 0\n0 0 0 0\n0 @everyone 0 0\n0 0 0 0")


def test_the_largest_grid_is_read():
    grid = np.random.default_rng(0).integers(0, 2, (MAX_SIDE, MAX_SIDE), np.uint8)
    grid[0, 0] = grid[-1, -1] = 0
    page = np.full((MAX_SIDE, 2 * MAX_SIDE), ord(","), np.uint8)
    page[:, ::2], page[:, -1] = grid + ord("0"), ord("\n")
    assert maze.parse(page.tobytes()) == maze.Maze(grid)


@pytest.mark.parametrize(
    ("piece", "times"),
    [
        (b"0", MAX_BYTES + 1),
        (b"0,", MAX_BYTES // 2),
        (b"0\n", MAX_BYTES // 2),
        (b"0\n", MAX_SIDE + 1),
        (b"0" * (MAX_SIDE + 1) + b"\n", 2),
        (b"[", 100_000),
        (b"[0],", 100_000),
        (b'"01",', 100_000),
        (b"01 ", 100_000),
    ],
    ids=lambda value: str(value)[:9],
)
def test_too_much_is_refused_in_little_memory(piece, times):
    data = piece * times
    tracemalloc.start()
    try:
        with pytest.raises(maze.TooLargeError):
            maze.parse(data)
        assert tracemalloc.get_traced_memory()[1] < 7 * MAX_BYTES
    finally:
        tracemalloc.stop()


PIECES = [*"0011  \n\n,;\t\r\f[]{}()#.|+-_\"'SE23→↓◎⬛🧱/\\`=:xo", "```", "abc", "4 5\n", "[[0,0],", "+--+\n"]


@settings(max_examples=600)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_anything_gives_a_maze_or_a_short_refusal(source):
    try:
        m = maze.parse(source)
    except maze.MazeError as refusal:
        assert len(str(refusal)) < 250
    else:
        assert m.is_open(m.start)
