import re
import tomllib
from pathlib import Path

import pytest

import maze
from tests.mazes import grid_of

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))
REFUSALS = {
    "ragged": (maze.MazeError, "Row 2 of 3 has 3 cells, and the others have 4"),
    "stray value": (maze.MazeError, "(1, 1) is `7`"),
    "spaced rows, newlines lost: several shapes": (maze.AmbiguousShapeError, "2×6, 3×4, 4×3 or 6×2"),
    "entrance is a wall": (maze.EndsError, "entrance (0, 0) is a wall"),
    "exit is a wall": (maze.EndsError, "exit (1, 1) is a wall"),
    "two gaps, or 1 is open": (maze.AmbiguousWallsError, "Either 1 or 0 could be the wall"),
    "two entrances": (maze.EndsError, "two entrances, at (0, 0) and (2, 0)"),
    "numpy left rows out": (maze.MazeError, "print(array.tolist())"),
    "no maze": (maze.MazeError, "such as 010 000 110"),
    "empty": (maze.MazeError, "such as 010 000 110"),
}


def name_of(case):
    return case["name"]


def expected(case):
    return maze.Maze(grid_of(case["grid"]), case["start"], case["end"])


@pytest.mark.parametrize("case", CASES["read"], ids=name_of)
def test_is_read(case):
    m = maze.parse(case["text"])
    assert m == expected(case)
    assert len(maze.solve(m, "bfs").path) - 1 == case["shortest"]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert maze.parse(case["text"].encode(encoding)) == m


@pytest.mark.parametrize("case", CASES["read"], ids=name_of)
def test_is_never_misread_without_its_newlines(case):
    flat = re.sub(r"\r?\n", " ", case["text"])
    try:
        m = maze.parse(flat)
    except maze.AmbiguousShapeError as question:
        assert expected(case).grid.shape in question.shapes
        m = maze.parse(flat, columns=expected(case).columns)
    except maze.MazeError as refusal:
        assert "line breaks" in str(refusal)
        assert case["name"] == "spaces are cells, right edge trimmed"
        return
    assert m == expected(case)


@pytest.mark.parametrize("case", CASES["refused"], ids=name_of)
def test_is_refused(case):
    kind, words = REFUSALS[case["name"]]
    with pytest.raises(kind, match=re.escape(words)):
        maze.parse(case["text"])
