import numpy as np
import pytest
from hypothesis import given, settings

import maze
from maze.walk import Walk
from tests.mazes import any_maze, distances, grid_of


def walk_in(rows, **ends):
    return Walk(maze.Maze(grid_of(rows), **ends))


@pytest.mark.parametrize(
    ("rows", "ends", "press", "moves"),
    [
        ("000/110/000/011/000", {}, "R", "RRDDLLDDRR"),
        ("00000/11011/11000", {}, "R", "RR"),
        ("001/011/000", {}, "R", "R"),
        ("010/000", {}, "R", ""),
        ("00000/00000/00000", {}, "R", "RRRR"),
        ("000000/000100/000000", {}, "R", "RRR"),
        ("000000/000111/000000", {}, "R", "RRR"),
        ("00000/00000/00000", {"end": (1, 2)}, "R", "RR"),
        ("00010/01011/00010", {}, "R", "RRDDLLUU"),
    ],
    ids=["bends", "fork", "dead end", "wall", "open", "pillar", "doorway", "level with exit", "closed loop"],
)
def test_a_press_runs_until_there_is_a_choice(rows, ends, press, moves):
    assert walk_in(rows, **ends).run(press).route == moves


@settings(max_examples=300)
@given(any_maze(max_side=14))
def test_presses_alone_reach_the_exit_of_any_solvable_maze(m):
    reached, waiting = {m.start}, [Walk(m)]
    while waiting:
        walk = waiting.pop()
        for onward in map(walk.run, "UDLR"):
            if onward.position not in reached:
                reached.add(onward.position)
                waiting.append(onward)
    assert (m.end in reached) == (m.end in distances(m))


def test_typed_moves_stop_at_the_first_wall_or_the_exit():
    assert walk_in("000/110/000").follow("RDRD").route == "R"
    assert walk_in("000/110/000").follow("RRDDLL").route == "RRDD"


def test_undo_takes_back_a_turn_but_not_its_steps():
    walk = walk_in("000/010/000").follow("D").undo().undo().follow("RR").follow("D").undo()
    assert (walk.route, walk.position, walk.steps) == ("RR", (0, 2), 4)
    assert np.argwhere(walk.walked).tolist() == [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2]]


def test_sight_runs_down_corridors_and_stops_at_walls():
    walk = walk_in("00010/11010/00010/01110/00000")
    assert walk.seen.astype(int).tolist() == grid_of("11110/11110/00000/00000/00000")
    assert walk.follow("RR").undo().seen.astype(int).tolist() == grid_of("11110/11110/01110/01110/00000")
