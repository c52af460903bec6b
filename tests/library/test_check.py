import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze
from maze.check import parse_moves
from maze.render.text import render_coordinates
from tests.mazes import any_maze, grid_of

SMALL = maze.Maze(grid_of("010/000/010"))


@pytest.mark.parametrize(
    "text",
    [
        "DDRRRU",
        "d d r r r u",
        "D,D,R,R,R,U.",
        "d2 r3 u",
        "d2r3u1",
        "2d3ru",
        "2D 3R 1U",
        "2d r3 u",
        "dx2, rx3, u",
        "down down right right right up",
        "Down 2, right 3, then up",
        "down 2 right 3 up 1",
        "go 2 steps down and 3 steps right, then 1 up",
        "down 2 times right 3 times up",
        "down -> down -> right -> right -> right -> up",
        "D→D→R→R→R→U",
        "['D', 'D', 'R', 'R', 'R', 'U']",
        "```\nDDRRRU\n```",
        "path: DD-RRR-U",
        "↓↓→→→↑",
        "↓2 →3 ↑",
        "⬇️⬇️➡️➡️➡️⬆️",
        ":arrow_down::arrow_down: :arrow_right:3 :arrow_up:",
        "vv>>>^",
        "SSEEEN",
        "south 2, east 3, north",
        "My answer: DDRRRU",
        "1. down\n2. down\n3. right 3\n4. up",
        "start --> D --> D --> R3 --> U --> end",
        "down twice, right three cells, up one",
        "D^2 R^3 U",
    ],
)
def test_moves_as_people_type_them(text):
    assert parse_moves(text, 6) == "DDRRRU"


def test_coordinates_that_count_up_are_no_numbered_list():
    assert maze.check_route(maze.Maze([[0, 0, 0, 0]], start=(0, 1)), "(0, 1) (0, 2) (0, 3)").valid


def test_a_right_arrow_among_arrows_is_a_move():
    assert parse_moves("v>v", 9) == parse_moves("↓→↓", 9) == "DRD"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no moves"),
        ("DDQ", "`q` at position 3"),
        ("d2 3", "no move to count"),
        ("7", "no move to count"),
        ("ssdd", "compass"),
        ("DDRRRUU", "more than 6 moves"),
        ("d" + "9" * 5000, "more than 6 moves"),
        ("d" * 300_000, "characters at most"),
    ],
    ids=lambda value: value[:12],
)
def test_unreadable_moves_are_refused(text, words):
    with pytest.raises(maze.MazeError, match=words):
        parse_moves(text, 6)


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("DRRD", ()),
        ("(0,0) (1,0) (1,1) (1,2) (2,2)", ()),
        ("path = [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)]", ()),
        ("0,0 -> 1,0 -> 1,1 -> 1,2 -> 2,2", ()),
        ("0,0-1,0-1,1-1,2-2,2", ()),
        ("0 0\n1 0\n1 1\n1 2\n2 2", ()),
        ("(1,1) → (2,1) → (2,2) → (2,3) → (3,3)", ("your coordinates count from 1",)),
        ("(1,0) (1,1) (1,2) (2,2)", ("added the entrance as the first cell",)),
    ],
)
def test_a_valid_route(text, notes):
    check = maze.check_route(SMALL, text)
    assert (check.valid, check.problem, check.bad_cell, check.notes) == (True, None, None, notes)
    assert check.path.tolist() == [[0, 0], [1, 0], [1, 1], [1, 2], [2, 2]]
    assert check.length == check.shortest == 4


@pytest.mark.parametrize(
    ("text", "good_cells", "bad_cell", "problem"),
    [
        ("DRD", 3, (2, 1), "Move 3 goes down from (1, 1) into the wall at (2, 1)."),
        ("UDD", 1, (-1, 0), "Move 1 goes up from (0, 0) off the grid."),
        ("DR", 3, None, "The route stops at (1, 1), short of the exit (2, 2)."),
        ("DRRDU", 6, None, "The route passes the exit (2, 2) and stops at (1, 2)."),
        ("0,0 1,1", 1, (1, 1), "Move 1 jumps from (0, 0) to (1, 1)"),
        ("0,0 0,0", 1, (0, 0), "Move 1 stays at (0, 0)"),
        ("(0,0) (0,-1)", 1, (0, -1), "Move 1 goes left from (0, 0) off the grid."),
        ("0,2 1,2 2,2", 1, (0, 2), "The route starts at (0, 2), but the entrance is (0, 0)."),
    ],
)
def test_the_first_fault_is_named(text, good_cells, bad_cell, problem):
    check = maze.check_route(SMALL, text)
    assert (check.valid, len(check.path), check.bad_cell) == (False, good_cells, bad_cell)
    assert check.problem.startswith(problem)


def test_a_detour_is_valid_but_longer():
    check = maze.check_route(SMALL, "DDURRD")
    assert (check.valid, check.length, check.shortest) == (True, 6, 4)


def test_no_shortest_without_a_route():
    assert maze.check_route(maze.Maze([[0, 1, 0]]), "R").shortest is None


def test_half_a_coordinate_is_refused():
    with pytest.raises(maze.MazeError, match="pairs"):
        maze.check_route(SMALL, "(0, 0) (1)")


@given(any_maze())
def test_a_solver_s_route_passes(m):
    solution = maze.solve(m)
    if solution.length:
        for text in (solution.moves, render_coordinates(solution.path)):
            check = maze.check_route(m, text)
            assert check.valid
            assert check.path.tolist() == solution.path.tolist()


@given(st.text("udlr0129 ,()->x→") | st.text())
def test_any_text_is_marked_or_refused(text):
    try:
        check = maze.check_route(SMALL, text)
    except maze.MazeError:
        return
    assert all(SMALL.is_open(cell) for cell in check.path.tolist())
