"""Mazes that lean on words: a legend in prose, ends placed in a sentence, cells that are spelled out."""

import json

import pytest

import maze
from tests.mazes import grid_of

ROWS = "01000/00010/11010/00010"
GRID = grid_of(ROWS)
PLAIN, MARKED = maze.Maze(GRID), maze.Maze(GRID, (0, 2), (3, 0))
WALLED = maze.Maze(grid_of("1011111/1000101/1110101/1000001/1111101"), (0, 1), (4, 5))
REVERSED = maze.Maze(WALLED.grid, WALLED.end, WALLED.start)


def written(m, gap=" ", floor="0", wall="1", marks=(), row="{}"):
    cells = [[wall if cell else floor for cell in line] for line in m.grid.tolist()]
    for (down, across), mark in zip((m.start, m.end), marks, strict=False):
        cells[down][across] = mark
    return "\n".join(row.format(gap.join(line)) for line in cells)


SPACED = written(PLAIN)
BLOCKS = written(WALLED, "", " ", "#")
SWAPPED = written(WALLED, ",", "1", "0", row="[{}],")


@pytest.mark.parametrize(
    "legend",
    [
        "Walls (0) and passages (1):",
        "Walls and paths are 0 and 1 respectively.",
        "Paths and walls are 1 and 0 respectively.",
        "Walls are represented by 0 and open cells by 1.",
        "Wall: 0, Path: 1",
        "0 stands for a solid wall",
        "**0** → wall",
        "ones are walkable, zeros are walls",
        "0 means dead end, 1 means the block can be used",
        "You can only move on cells with value 1.",
        "You can't walk on 0s",
        "#define WALL 0",
        "/* 0 = wall */",
    ],
)
def test_a_legend_in_prose_is_obeyed(legend):
    assert maze.parse(f"{legend}\n[{SWAPPED}]") == WALLED


def test_a_legend_in_a_comment_among_the_rows_is_obeyed():
    assert maze.parse("[" + SWAPPED.replace("\n", "  # 0 = wall\n", 1) + "]") == WALLED
    assert maze.parse("# walls are 0\n" + written(WALLED, " ", "1", "0")) == WALLED


def test_a_legend_that_is_not_understood_brings_a_note():
    assert maze.interpret(f"the walls here would be the 0s\n{SPACED}").notes == ("1 is a wall",)


@pytest.mark.parametrize(
    "words",
    [
        "Question 1: Path finding",
        "Task 1 - open maze.txt",
        "Project 0 - Blocks world",
        "let's go through 1 example",
        "find a path from a to b",
        "Go from the top-left to the bottom-right corner.",
        "start at A1, end at E4",
        "int startX = 0, startY = 0;\nint endX = 4, endY = 3;",
        "Start,,,,",
    ],
)
def test_words_that_change_nothing(words):
    assert maze.parse(f"{words}\n{SPACED}") == PLAIN


@pytest.mark.parametrize(
    "words",
    [
        "The robot starts at (0, 2) and must reach (3, 0).",
        "Find the shortest path between (0,2) and (3,0).",
        "print(astar(grid, (0, 2), (3, 0)))",
        "src = make_pair(0, 2);\ndest = make_pair(3, 0);",
        "int startRow = 0, startCol = 2;\nint endRow = 3, endCol = 0;",
        "Start: column 2, row 0\nEnd: column 0, row 3",
        "start,0,2\nend,3,0",
    ],
)
def test_a_sentence_places_the_ends(words):
    assert maze.parse(f"{SPACED}\n{words}") == MARKED


@pytest.mark.parametrize(
    "words",
    [json.dumps({"start": {"x": 2, "y": 0}, "end": {"x": 0, "y": 3}}), "Start at C1, end at A4"],
)
def test_coordinates_in_an_unknown_order_are_asked_about(words):
    with pytest.raises(maze.EndsError, match="can't tell the row from the column"):
        maze.parse(f"{words}\n{SPACED}")
    assert maze.parse(f"{words}\n{SPACED}", start=(0, 2), end=(3, 0)) == MARKED


def test_the_ends_may_be_named_corners():
    words = "Start at the bottom left and finish at the top right."
    assert maze.parse(f"{words}\n{SPACED}") == maze.Maze(GRID, (3, 0), (0, 4))
    with pytest.raises(maze.EndsError, match="roughly where"):
        maze.parse(f"{words}\n{BLOCKS}")


@pytest.mark.parametrize(
    "text",
    [
        f"exit\n{BLOCKS}\n   start",
        BLOCKS.replace("\n", "  <- exit\n", 1) + "  <- start",
        f"Start at the bottom, exit at the top\n{BLOCKS}",
        f"The entrance is at the bottom right\n{BLOCKS}",
    ],
)
def test_the_text_says_which_gap_is_the_entrance(text):
    reading = maze.interpret(text)
    assert reading.maze == REVERSED
    assert "the text puts the entrance at (4, 5)" in reading.notes


@pytest.mark.parametrize(
    ("words", "marks"),
    [
        ("2 = exit, 3 = start", "32"),
        ("5 = start, 7 = goal", "57"),
        ("E = entrance, X = exit", "EX"),
        ("Start at B and get to A", "BA"),
        ("A is the exit", "BA"),
        ("* is the goal", "S*"),
        ("get the 🐸 to the 🪷", "🐸🪷"),
        ("", "29"),
        ("", "S9"),
    ],
)
def test_the_text_names_the_marks(words, marks):
    assert maze.parse(f"{words}\n{written(MARKED, marks=marks)}") == MARKED


@pytest.mark.parametrize(
    ("text", "rows", "start", "end", "note"),
    [
        ("[[1,0,0],[1,0,0],[1,9,1]]", "011/011/000", (0, 0), (2, 1), "1 is open"),
        ("010 000 910", "010/000/010", (0, 0), (2, 0), "1 is a wall"),
        ("11111\n10191\n10001\n11111", "11111/10101/10001/11111", (1, 1), (1, 3), "1 is a wall"),
        ("2 = goal\n1 1 0\n0 1 0\n2 1 1", "001/101/000", (0, 0), (2, 0), "1 is open"),
    ],
)
def test_a_digit_for_the_goal(text, rows, start, end, note):
    reading = maze.interpret(text)
    assert reading.maze == maze.Maze(grid_of(rows), start, end)
    assert note in ", ".join(reading.notes)
    assert "` as the exit" in ", ".join(reading.notes)


def test_a_nine_among_ones_that_may_be_a_border_is_asked_about():
    text = "1111\n0111\n0101\n1191"
    with pytest.raises(maze.AmbiguousWallsError):
        maze.parse(text)
    expected = maze.Maze(grid_of("0000/1000/1010/0000"), (0, 0), (3, 2))
    assert maze.parse(text, walls=0) == maze.parse(text, start=(0, 0)) == expected


@pytest.mark.parametrize(
    "text",
    [
        written(MARKED, "\t", marks=("Start", "End")).encode("utf-16"),
        written(MARKED, ";", marks=("IN", "OUT")),
        written(MARKED, ",", marks=("Start", "End")).replace("\n", "\n\n  \n", 1),
        written(MARKED, ",", "", "X", ("start", "goal")),
        written(MARKED, "\t", "", "Wall", ("Start", "Finish")),
        written(MARKED, ", ", "OPEN", "WALL", ("START", "EXIT"), "[{}],") + "]",
        written(MARKED, ";", "FALSCH", "WAHR", "SE"),
        written(MARKED, ",", marks=("Start", "End")).replace("\n", " "),
        "|A|B|C|D|E|\n|-|-|-|-|-|\n" + written(MARKED, "|", marks=("Start", "End"), row="|{}|"),
        written(MARKED, ",", "", "X", "SE") + "\n,,,,\nS,Start,,,\nE,End,,,",
    ],
)
def test_cells_may_be_words(text):
    assert maze.parse(text) == MARKED


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (written(MARKED, ",", "", "X", ("Mouse", "Cheese")), r"\(0, 2\) is `Mouse`"),
        ("0 1 0\n0 0 0\n1 0 0\ngoal 1 1", "is `goal`"),
        ("Start,n/a,0,0,0\n0,0,0,1,0\n1,1,0,1,0\n0,0,0,1,0", r"Cell \(0, 0\)"),
        ("Start,1,0,0\n0,nan,0,1\n1,1,0,0\n0,0,0,End", r"\(1, 1\) is `nan`"),
        ("1 9 0\n1 1 0\n9 1 1", "is `9`"),
        ("SFFF\nFHFH\nFFFH\nHFFG", "`F` marks an exit"),
    ],
)
def test_a_doubtful_cell_is_refused(text, words):
    with pytest.raises(maze.MazeError, match=words):
        maze.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        written(PLAIN, row="**{}**"),
        "start " + written(PLAIN, ",").replace("\n", " ") + " end",
        written(PLAIN, ", ", row="    .byte {}"),
        written(PLAIN, ",", row="10 DATA {}"),
        "{" + written(PLAIN, ", ", row="{{{}}}, _")[:-3] + "}",
        "\n".join(f"{index}: (5) {row}" for index, row in enumerate(GRID)),
        "\n".join(f"{4 - index} {row}" for index, row in enumerate(SPACED.split("\n"))),
        written(PLAIN, " ", "[ ]", "[#]"),
        written(PLAIN, "", "░░", "██"),
        written(PLAIN, "", "⬜", "⬛", ("🏃🏽\u200d♀️", "🏁")),
        "-----\n" + written(PLAIN, "", ".", "#") + "\n-----",
    ],
)
def test_more_spellings(text):
    assert maze.parse(text) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "+   +---+---+\n| 1   2 | 3 |\n+---+   +   +\n| 4   5   6 |\n+---+---+   +",
        "// + +-+-+\n// |   | |\n// +-+ + +\n// |     |\n// +-+-+ +",
    ],
)
def test_a_drawing_with_numbered_rooms_or_in_a_comment(text):
    assert maze.parse(text) == WALLED


def test_row_labels_are_not_reported_as_empty_columns():
    text = "\n".join(f"{index + 1},{row}" for index, row in enumerate(written(PLAIN, ",").split("\n")))
    assert maze.interpret(text) == maze.Reading(PLAIN, ("skipped the row labels",), 1)


@pytest.mark.parametrize("fault", ["NaN", "", "#DIV/0!", "about 1"])
def test_a_row_with_a_word_and_a_faulty_cell_is_not_skipped_as_a_title(fault):
    with pytest.raises(maze.MazeError, match="blank or faulty"):
        maze.parse(f"Start,{fault},0\n0,0,0\n1,1,End")
