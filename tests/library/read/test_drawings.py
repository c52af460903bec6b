"""Mazes in which spaces are cells: thin walls, and blocks."""

import numpy as np
import pytest

import maze

INNER = [maze.generate(rows, columns, seed=rows).grid for rows, columns in ((3, 5), (7, 9), (11, 7))]


def bordered(inner, doors):
    grid = np.pad(inner, 1, constant_values=1)
    rows, columns = grid.shape
    ends = {"ring": [], "top": [(0, 1), (rows - 1, columns - 2)], "sides": [(1, 0), (rows - 2, columns - 1)]}
    for cell in ends[doors]:
        grid[cell] = 0
    return grid, maze.Maze(grid, *ends[doors]) if ends[doors] else maze.Maze(inner)


def thin(grid, post="+", across="--", upright="|", height=1):
    lines = []
    for index, row in enumerate(grid):
        pieces = (upright, "") if index % 2 else (post, across)
        line = "".join(
            pieces[at % 2] if cell else " " * (len(across) if at % 2 else 1) for at, cell in enumerate(row)
        )
        lines += [line] * (height if index % 2 else 1)
    return "\n".join(lines)


def blocks(grid, wall, gap=""):
    return "\n".join(gap.join(wall if cell else " " * len(wall) for cell in row) for row in grid)


def underscores(grid):
    lines = ["".join("_" if cell and at % 2 else " " for at, cell in enumerate(grid[0]))]
    for rooms, below in zip(grid[1::2], grid[2::2], strict=True):
        lines.append("".join(" _"[below[at]] if at % 2 else " |"[rooms[at]] for at in range(len(rooms))))
    return "\n".join(lines)


STYLES = {
    "+--+": thin,
    "+-+": lambda grid: thin(grid, across="-"),
    "o---o": lambda grid: thin(grid, "o", "---"),
    "tall rooms": lambda grid: thin(grid, across="----", height=2),
    "box drawing": lambda grid: thin(grid, "┼", "───", "│"),
    "underscores": underscores,
    "#": lambda grid: blocks(grid, "#"),
    "X": lambda grid: blocks(grid, "X"),
    "1": lambda grid: blocks(grid, "1"),
    "██": lambda grid: blocks(grid, "██"),
    "# #": lambda grid: blocks(grid, "#", " "),
}
SAVED = {
    "as drawn": lambda text: text,
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.split("\n")),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "fenced": lambda text: f"Is this solvable?\n```\n{text}\n```",
    "windows": lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("style", STYLES)
def test_drawing(style, saved):
    for inner in INNER:
        for doors in ("ring", "top", "sides"):
            grid, m = bordered(inner, doors)
            assert maze.parse(SAVED[saved](STYLES[style](grid))) == m


@pytest.mark.parametrize("style", STYLES)
def test_lost_newlines_are_restored_or_refused(style):
    for inner in INNER:
        for doors in ("ring", "top", "sides"):
            grid, m = bordered(inner, doors)
            try:
                found = maze.parse(STYLES[style](grid).replace("\n", " "))
            except maze.MazeError:
                assert style not in ("+--+", "o---o", "#", "X", "██")
            else:
                assert found == m


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("o---o---o/|   | G |/o   o   o/| S   * |/o---o---o", "11111/101E1/10101/1S001/11111"),
        ("┌──┬──┐/│  │  │/│  ╵  │/│     │/└─────┘", "010/010/000"),
        ("+-----+/|S# #E|/| # # |/|     |/+-----+", "S101E/01010/00000"),
        ("#S###/#**##/##**E/#####", "1S111/10011/1100E/11111"),
        ("🚩🧱⬜/🟩🧱⬜/🟩🟩🏁", "S10/010/00E"),
        ("2 1 0/2 1 0/2 2 2", "010/010/000"),
    ],
)
def test_marks_frames_and_drawn_routes(text, plain):
    assert maze.parse(text.replace("/", "\n")) == maze.parse(plain)
