import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

import maze
from maze.render import palette
from maze.solve import search
from tests.library.render.pixels import cells_of, coloured, framed_cells, visit_order
from tests.mazes import CLASSIC, grid_of, neighbours

DEAD_ENDS = maze.Maze(grid_of("00000/01010/01000/11110"))
BLOCKED = maze.Maze(grid_of("0010/0110/0010"))


def frames(gif):
    return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


def seconds(gif):
    return sum(frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))) / 1000


def recursive_stacks(m):
    """The plain recursive function's stack after each step in or out, with all it has visited."""
    stacks, visited = [], set()

    def visit(stack):
        visited.add(stack[-1])
        stacks.append((set(stack), set(visited)))
        if stack[-1] == m.end:
            return True
        for cell in neighbours(stack[-1]):
            if m.is_open(cell) and cell not in visited:
                if visit([*stack, cell]):
                    return True
                stacks.append((set(stack), set(visited)))
        return False

    visit([m.start])
    return stacks


@pytest.mark.parametrize("m", [DEAD_ENDS, BLOCKED, CLASSIC])
def test_the_recursive_solver_advances_and_backs_out_step_by_step(m):
    shown = [
        (framed_cells(frame, m, palette.PLAYER), framed_cells(frame, m, palette.DEAD_END))
        for frame in frames(maze.render_animation(m, "recursive"))[:-1]
    ]
    assert shown == [(stack, visited - stack) for stack, visited in recursive_stacks(m)]


@pytest.mark.parametrize("solver", ["bfs", "astar"])
@pytest.mark.parametrize("m", [BLOCKED, CLASSIC, maze.Maze(np.zeros((16, 18)))])
def test_a_spreading_search_lights_cells_in_the_order_it_visited_them(m, solver):
    run = search(m, solver)
    order, done = visit_order(run), 0
    for frame in frames(maze.render_animation(m, solver))[:-1]:
        newest = framed_cells(frame, m, palette.FRONTIER)
        assert newest == cells_of(order[done : done + len(newest)])
        assert framed_cells(frame, m, palette.REACHABLE) == cells_of(order[:done])
        done += len(newest)
    assert done == len(order)


@pytest.mark.parametrize("solver", maze.SOLVERS)
@pytest.mark.parametrize("m", [CLASSIC, BLOCKED])
def test_the_route_comes_last(m, solver):
    *searching, last = frames(maze.render_animation(m, solver))
    assert not any(coloured(frame, palette.ROUTE).any() for frame in searching)
    assert framed_cells(last, m, palette.ROUTE) == cells_of(maze.solve(m, solver).path)


@pytest.mark.parametrize("solver", ["recursive", "bfs"])
@pytest.mark.parametrize("shape", [(1, 1), (2, 2), (15, 15), (2, 2001), (700, 401)])
def test_it_loops_and_lasts_about_ten_seconds(shape, solver):
    m = maze.generate(*shape, seed=1) if min(shape) > 1 else maze.Maze([[0]])
    gif = maze.render_animation(m, solver)
    assert 9 <= seconds(gif) <= 11
    assert Image.open(io.BytesIO(gif)).info["loop"] == 0


def test_it_shrinks_to_fit_and_keeps_its_length():
    m = maze.generate(51, 51, "kruskal", seed=1)
    limit = len(maze.render_animation(m, "bfs")) // 4
    gif = maze.render_animation(m, "bfs", limit)
    assert len(gif) <= limit
    assert 9 <= seconds(gif) <= 11
    assert coloured(frames(gif)[-1], palette.ROUTE).any()


def test_an_impossible_limit_and_an_unknown_solver_are_refused():
    with pytest.raises(maze.TooLargeError, match="100 bytes"):
        maze.render_animation(CLASSIC, max_bytes=100)
    with pytest.raises(maze.MazeError, match="no such solver"):
        maze.render_animation(CLASSIC, "guess")
