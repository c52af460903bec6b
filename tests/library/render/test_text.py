import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.render.text import default_layout, render_coordinates
from tests.mazes import CLASSIC, any_maze, grid_of

SMALL = maze.Maze(grid_of("01000/00010"))


def test_wide_layout():
    assert maze.render_text(SMALL, maze.solve(SMALL)).split("\n") == [
        "0   1   0 → 0 → 0",
        "↓       ↑       ↓",
        "0 → 0 → 0   1   0",
    ]
    assert maze.render_text(SMALL) == "0   1   0   0   0\n\n0   0   0   1   0"


def test_compact_layout():
    assert maze.render_text(SMALL, maze.solve(SMALL), "compact") == "↓ 1 → → ↓\n→ → ↑ 1 0"


def test_wide_is_the_default_up_to_twelve_columns():
    assert [default_layout(maze.Maze(np.zeros((2, n)))) for n in (12, 13)] == ["wide", "compact"]


@pytest.mark.parametrize(
    ("rows", "start", "end", "text"),
    [
        ("010/000", None, None, "010/000"),
        ("010/000", (0, 2), (0, 0), "E1S/000"),
        ("010/000", (1, 1), (1, 1), "010/0◎0"),
        ("101/101/101", (0, 1), (2, 1), "101/101/101"),
        ("101/101/101", (2, 1), (0, 1), "1E1/101/1S1"),
        ("1111/1001/1111", (1, 1), (1, 2), "1111/1SE1/1111"),
    ],
)
def test_ends_are_marked_only_where_digits_would_read_differently(rows, start, end, text):
    assert maze.render_grid(maze.Maze(grid_of(rows), start, end)) == text.replace("/", "\n") + "\n"


@st.composite
def bordered_maze(draw):
    inner = draw(any_maze(7))
    grid = np.pad(inner.grid, 1, constant_values=1)
    doors = [(0, inner.start[1] + 1), (inner.end[0] + 1, inner.columns + 1)]
    ends = draw(st.sampled_from([doors, doors[::-1], [np.add(inner.start, 1), np.add(inner.end, 1)]]))
    for cell in ends:
        grid[tuple(cell)] = 0
    return maze.Maze(grid, *ends)


@settings(max_examples=400)
@given(any_maze(4) | any_maze(14) | bordered_maze())
def test_every_maze_reads_back(m):
    assert maze.parse(maze.render_grid(m).encode()) == m
    for layout in ("wide", "compact"):
        for solution in (None, maze.solve(m), maze.solve(m, "bfs")):
            text = maze.render_text(m, solution, layout)
            assert maze.parse(text) == maze.parse(f"```\n{text}\n```") == maze.parse(text.encode()) == m
            assert " \n" not in text + "\n"


@settings(max_examples=200)
@given((any_maze(5) | any_maze(14) | bordered_maze()).filter(lambda m: min(m.grid.shape) > 1))
def test_lost_newlines_give_the_same_maze_or_a_question(m):
    solution = maze.solve(m)
    for text in (maze.render_grid(m), maze.render_text(m, solution, "wide")):
        assert maze.parse(text.replace("\n", " ")) == m
    flat = maze.render_text(m, solution, "compact").replace("\n", " ")
    assert maze.parse(flat, columns=m.columns) == m


def test_the_arrows_of_a_compact_grid_give_its_shape():
    assert maze.parse(maze.render_text(CLASSIC, maze.solve(CLASSIC), "compact").replace("\n", " ")) == CLASSIC


def test_a_long_route_is_written_in_full():
    m = maze.Maze(np.zeros((301, 301)))
    solution = maze.solve(m)
    assert solution.length > 90_000
    assert render_coordinates(solution.path) == " ".join(f"({r}, {c})" for r, c in solution.path.tolist())
    for layout in ("wide", "compact"):
        assert sum(map(maze.render_text(m, solution, layout).count, "↑↓←→")) == solution.length


def test_no_route_has_no_coordinates():
    assert render_coordinates(maze.solve(maze.Maze([[0, 1, 0]])).path) == ""


def test_mistaken_arguments_are_refused():
    with pytest.raises(maze.MazeError, match="another maze"):
        maze.render_text(SMALL, maze.solve(CLASSIC))
    with pytest.raises(maze.MazeError, match="wide or compact"):
        maze.render_text(SMALL, layout="tall")
