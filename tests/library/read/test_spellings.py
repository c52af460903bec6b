"""Known mazes, written out in the ways that people type, paste and save them."""

import json
import pprint

import numpy as np
import pytest

import maze
from tests.mazes import CLASSIC, grid_of

MAZES = [
    maze.Maze(grid_of("01000/00010/11010/00010")),
    maze.Maze(grid_of("001/100/110")),
    maze.Maze(grid_of("00010/11000/00011/01000/01110/00010/11010/00010/01110/00000/11110")),
    CLASSIC,
]


def rows(grid, gap="", symbols="01", line="{}", between="\n"):
    return between.join(
        line.format(gap.join(symbols[cell] for cell in row), index, index + 1)
        for index, row in enumerate(grid)
    )


def labels(grid, gap, first=0, form="{}"):
    return gap.join(form.format(first + column) for column in range(len(grid[0])))


def size(grid, form="{} {}"):
    return form.format(len(grid), len(grid[0]))


def ruled(grid, symbols="01"):
    rule = "+" + "---+" * len(grid[0])
    return f"{rule}\n" + rows(grid, " | ", symbols, "| {} |\n" + rule)


def printed(grid, show=str, dtype=int, width=75):
    with np.printoptions(linewidth=width):
        return show(np.array(grid, dtype))


# These keep their shape when the newlines become spaces.
SHAPED = {
    "packed": rows,
    "indented": lambda g: rows(g, line="    {}"),
    "commas": lambda g: rows(g, ","),
    "commas and spaces": lambda g: rows(g, ", "),
    "trailing commas": lambda g: rows(g, ",", line="{},"),
    "tabs": lambda g: rows(g, "\t"),
    "semicolons": lambda g: rows(g, ";"),
    "trailing spaces": lambda g: rows(g, " ", line="{} "),
    "double spaced": lambda g: rows(g, " ", between="\n\n"),
    "padded": lambda g: rows(g, "     ", line="     {}"),
    "quoted csv": lambda g: rows(g, '","', line='"{}"'),
    "pipes": lambda g: rows(g, "|"),
    "slashes and spaces": lambda g: rows(g, " ", between=" / "),
    "pipes between rows": lambda g: rows(g, between="|"),
    "commas between rows": lambda g: rows(g, between=", "),
    "escaped newlines": lambda g: '"' + rows(g, between="\\n") + '"',
    "list": str,
    "pprint": lambda g: "maze = " + pprint.pformat(g),
    "json indented": lambda g: json.dumps({"name": "lab 1", "maze": g}, indent=2),
    "tuples": lambda g: str(tuple(map(tuple, g))),
    "rows in brackets": lambda g: rows(g, ", ", line="[{}]"),
    "numpy": printed,
    "numpy wrapped": lambda g: printed(g, repr, width=20),
    "numpy floats": lambda g: printed(g, repr, float),
    "numpy booleans": lambda g: printed(g, str, bool),
    "numpy scalars": lambda g: str([list(row) for row in np.array(g)]),
    "numpy call": lambda g: f"import numpy as np\ngrid1 = np.array({g}, dtype=np.int32)\nprint(grid1[0][1])",
    "reshape": lambda g: f"np.array({np.ravel(g).tolist()}).reshape({size(g, '{}, {}')})",
    "floats": lambda g: rows(g, ",", ["0.0", "1.0"]),
    "javascript": lambda g: f"const maze = {json.dumps(np.array(g, bool).tolist())};",
    "python remarks": lambda g: "m = [\n" + rows(g, ", ", line="  [{0}],  # row {1} (of many)") + "\n]",
    "java": lambda g: "int[][] m = new int[][] {\n" + rows(g, ", ", line="  new int[] {{{}}},") + "\n};",
    "c": lambda g: f"int m{size(g, '[{}][{}]')} = {{\n" + rows(g, ",", line="{{{0}}}, /* {1} */") + "\n};",
    "c remarks": lambda g: "int m[N][M] = {\n" + rows(g, ", ", line="  {{ {0} }}, // row {1}") + "\n};",
    "c flat": lambda g: f"int m{size(g, '[{}][{}]')} = {{" + rows(g, ", ", between=", ") + "};",
    "rust": lambda g: "let m = vec![\n" + rows(g, ", ", line="    vec![{}],") + "\n];",
    "kotlin": lambda g: "val m = arrayOf(\n" + rows(g, ", ", line="  intArrayOf({}),") + "\n)",
    "lisp": lambda g: "(define m '(" + rows(g, " ", line="({})") + "))",
    "matlab": lambda g: "M = [" + rows(g, " ", between=";\n     ") + "];",
    "matlab commas": lambda g: "M = [" + rows(g, ", ", between="; ") + "]",
    "latex": lambda g: "\\begin{bmatrix}\n" + rows(g, " & ", line="{} \\\\") + "\n\\end{bmatrix}",
    "strings": lambda g: "String[] m = {\n" + rows(g, line='  "{}",') + "\n};",
    "symbol strings": lambda g: str(rows(g, symbols=".#").split()),
    "strings with spaces": lambda g: "m = [\n" + rows(g, symbols=" #", line='  "{}",') + "\n]",
    "characters": lambda g: str([[" #"[cell] for cell in row] for row in g]),
    "java characters": lambda g: "char[][] m = {\n" + rows(g, "', '", ".X", "{{'{}'}},") + "\n};",
    "triple quotes": lambda g: 'MAZE = """\n' + rows(g, symbols=".#") + '\n"""',
    "with directions": lambda g: f"dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = {pprint.pformat(g)}",
    "fence": lambda g: f"help pls, lab 10\n```text\n{rows(g)}\n```\nthanks 100",
    "tight fence": lambda g: f"```{rows(g, ',')}```",
    "backticks": lambda g: f"try `{rows(g)}` please",
    "backticks a row": lambda g: rows(g, line="`{}`"),
    "quoted message": lambda g: rows(g, line="> {}"),
    "spoiler": lambda g: f"||{rows(g)}||",
    "chat": lambda g: f"<@123456789012345678> can you solve this? {rows(g)} thanks!",
    "title": lambda g: f"Maze 1\n{rows(g)}",
    "title with colon": lambda g: f"Problem 10:\n{rows(g, ',')}\nFind the path.",
    "size": lambda g: f"{size(g)}\n{rows(g, ' ')}",
    "size with x": lambda g: f"{size(g, '{}x{}')}\n{rows(g)}",
    "size of symbols": lambda g: f"{size(g)}\n{rows(g, symbols='.#')}",
    "size in words": lambda g: f"Here is my {size(g, '{}x{}')} maze\n{rows(g, ' ')}",
    "labels": lambda g: f"  {labels(g, ' ')}\n" + rows(g, " ", line="{1} {0}"),
    "dots": lambda g: rows(g, symbols=".#"),
    "x and o": lambda g: rows(g, symbols="OX"),
    "lower x and o": lambda g: rows(g, symbols="ox"),
    "percent": lambda g: rows(g, symbols="-%"),
    "at": lambda g: rows(g, symbols=".@"),
    "stars": lambda g: rows(g, symbols=".*"),
    "underscores": lambda g: rows(g, symbols="_#"),
    "shades": lambda g: rows(g, symbols="░█"),
    "squares": lambda g: rows(g, symbols="□■"),
    "bricks": lambda g: rows(g, symbols="⬜🧱"),
    "blue on black": lambda g: rows(g, symbols="⬛🟦"),
    "red on green": lambda g: rows(g, symbols="🟩🟥"),
    "trees": lambda g: rows(g, symbols="🟫🌲"),
    "keycaps": lambda g: rows(g, symbols=["0\ufe0f\u20e3", "1\ufe0f\u20e3"]),
    "full width": lambda g: rows(g, symbols="０１"),
    "emoji names": lambda g: rows(g, symbols=[":white_large_square:", ":bricks:"]),
    "custom emoji": lambda g: rows(g, symbols=["<:floor:1010>", "<:stone_wall:1101>"]),
}
OTHERS = {
    "spaced": lambda g: rows(g, " "),
    "savetxt": lambda g: rows(g, " ", [f"{0:.18e}", f"{1:.18e}"]),
    "decimal commas": lambda g: rows(g, ";", ["0,00", "1,00"]),
    "old mac": lambda g: rows(g, " ", between="\r"),
    "pandas csv": lambda g: f",{labels(g, ',')}\n" + rows(g, ",", line="{1},{0}"),
    "pandas header": lambda g: f"{labels(g, ',')}\n" + rows(g, ","),
    "named columns": lambda g: f"{labels(g, ',', form='col{}')}\n" + rows(g, ","),
    "short names": lambda g: f"{labels(g, ',', 1, 'x{}')}\n" + rows(g, ","),
    "named corner": lambda g: f"row,{labels(g, ',', 1)}\n" + rows(g, ",", line="{2},{0}"),
    "r csv": lambda g: '"",' + labels(g, ",", 1, '"V{}"') + "\n" + rows(g, ",", line='"{2}",{0}'),
    "r print": lambda g: f"     {labels(g, ' ', 1, '[,{}]')}\n" + rows(g, "    ", line="[{2},]    {0}"),
    "sheet": lambda g: "\t" + "\t".join("ABCDEFGHIJKL"[: len(g[0])]) + "\n" + rows(g, "\t", line="{2}\t{0}"),
    "excel hint": lambda g: "sep=;\n" + rows(g, ";"),
    "empty columns": lambda g: ",,,\n" + rows(g, ",", line=",{},,"),
    "numbered": lambda g: rows(g, " ", line="{2}. {0}"),
    "numbered packed": lambda g: rows(g, line="{1:2}: {0}"),
    "named rows": lambda g: rows(g, " ", line="Row {2}: {0}"),
    "assigned rows": lambda g: rows(g, ", ", line="maze[{1}] = [{0}]"),
    "appended rows": lambda g: rows(g, ", ", line="maze.append([{}])"),
    "labelled symbols": lambda g: "   " + "012345678901"[: len(g[0])] + "\n" + rows(g, "", ".#", "{1:2} {0}"),
    "markdown": lambda g: f"| {labels(g, ' | ')} |\n{'|:-:' * len(g[0])}|\n" + rows(g, " | ", line="| {} |"),
    "ruled": ruled,
    "ruled symbols": lambda g: ruled(g, ".X"),
    "ruled blanks": lambda g: ruled(g, " #"),
    "underlined title": lambda g: f"Maze\n=====\n{rows(g, ' ')}\n-----",
    "banner": lambda g: f"##########\n# My maze #\n##########\n{rows(g, ' ')}",
    "remarks": lambda g: "# maze 1\n" + rows(g, " ", line="{0}  # row {1}"),
    "row left out": lambda g: "m = [\n" + rows(g, ", ", line="  [{0}],\n  # [{0}],") + "\n]",
    "legend": lambda g: f"0 = open, 1 = wall\n{rows(g, ' ')}",
    "legend swapped": lambda g: f"{rows(g, ' ', '10')}\n1 is a path and 0 is a wall",
    "same line as words": lambda g: f"my maze: {rows(g, ' ')} any ideas?",
    "foreign title": lambda g: f"Лабиринт №1\n{rows(g, ' ')}\n迷路",
    "size on two lines": lambda g: size(g, "{}\n{}\n") + rows(g, " "),
    "columns first": lambda g: size(g, "{1} {0}\n") + rows(g),
    "one test case": lambda g: f"1\n{size(g)}\n{rows(g)}",
    "spaced dots": lambda g: rows(g, " ", ".#"),
    "spaced emoji names": lambda g: rows(g, " ", [":white_large_square:", ":black_large_square:"]),
    "only walls filled": lambda g: rows(g, ",", ["", "1"]),
    "only walls, tabs": lambda g: rows(g, "\t", ["", "X"]),
    "cells in brackets": lambda g: rows(g, "", ["[0]", "[1]"]),
    "boxes": lambda g: rows(g, "", ["[ ]", "[#]"]),
    "ones are open": lambda g: rows(g, " ", "10") if g[0][-1] or g[-1][0] else rows(g),
}


@pytest.mark.parametrize("name", SHAPED | OTHERS)
def test_each_spelling_is_read(name):
    for m in MAZES:
        assert maze.parse((SHAPED | OTHERS)[name](m.grid.tolist())) == m


@pytest.mark.parametrize("name", SHAPED)
def test_shape_survives_lost_newlines(name):
    for m in MAZES:
        assert maze.parse(SHAPED[name](m.grid.tolist()).replace("\n", " ")) == m


@pytest.mark.parametrize("name", OTHERS)
def test_lost_newlines_never_give_another_maze(name):
    for m in MAZES:
        try:
            found = maze.parse(OTHERS[name](m.grid.tolist()).replace("\n", " "))
        except maze.MazeError:
            continue
        assert found == m


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["commas", "tabs", "shades", "title"])
def test_files_as_windows_saves_them(name, encoding):
    for m in MAZES:
        text = SHAPED[name](m.grid.tolist()).replace("\n", "\r\n")
        assert maze.parse(text.encode(encoding)) == m
