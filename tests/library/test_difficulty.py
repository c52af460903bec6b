from statistics import median

import pytest
from hypothesis import given

import maze
from maze.generate import game_maze
from tests.mazes import any_maze, grid_of, neighbours


def plain_walk(m, cell, marked):
    """The cells of the walker's route. The most direct way leads to the cell nearest the exit."""
    marked.add(cell)
    if cell == m.end:
        return [cell]
    for way in sorted(neighbours(cell), key=lambda way: (way[0] - m.end[0]) ** 2 + (way[1] - m.end[1]) ** 2):
        if m.is_open(way) and way not in marked and (rest := plain_walk(m, way, marked)):
            return [cell, *rest]
    return []


@given(any_maze(max_side=20))
def test_misled_cells_are_those_a_plain_walker_visits_off_its_route(m):
    marked = set()
    route = plain_walk(m, m.start, marked) or [m.start]
    assert maze.rate(m).misled == len(marked) - len(route)


def test_a_long_corridor_is_easy():
    snake = maze.Maze(grid_of("00000/11110/00000/01111/00000"))
    assert maze.rate(snake) == maze.Rating(misled=0, level="easy", forks=0, dead_ends=0, route_forks=0)


def test_a_tempting_dead_end_is_hard():
    trap = maze.Maze(grid_of("00000/01110/00010/01110/00010"))
    assert maze.rate(trap) == maze.Rating(misled=8, level="hard", forks=1, dead_ends=2, route_forks=1)


@pytest.mark.parametrize("algorithm", [None, *(name for name in maze.ALGORITHMS if name != "scatter")])
def test_levels_are_well_apart(algorithm):
    easy, medium, hard = (
        median(
            maze.rate(maze.generate(31, 31, algorithm, seed, difficulty=level)).misled for seed in range(25)
        )
        for level in maze.LEVELS
    )
    assert medium >= 1.5 * max(easy, 1)
    assert hard >= max(1.5 * medium, 200)


@pytest.mark.parametrize("size", [(7, 7), (10, 12), (15, 15), (101, 60), (2001, 2001)])
@pytest.mark.parametrize("level", maze.LEVELS)
def test_a_maze_is_rated_as_it_was_asked_for(size, level):
    assert maze.rate(maze.generate(*size, seed=0, difficulty=level)).level == level


@pytest.mark.parametrize(("side", "draws"), [(2, 16), (31, 1000), (2001, 19)])
def test_a_level_out_of_reach_costs_a_bounded_number_of_draws(monkeypatch, side, draws):
    scatter, calls = maze.ALGORITHMS["scatter"], []

    def counted(*arguments):
        calls.append(arguments)
        return scatter.draw(*arguments)

    monkeypatch.setitem(maze.ALGORITHMS, "scatter", scatter._replace(draw=counted))
    open_floor = maze.generate(side, side, density=0, difficulty="hard")
    assert (len(calls), maze.rate(open_floor).level) == (draws, "easy")


@pytest.mark.parametrize("loops", [0, 30])
@pytest.mark.parametrize("level", [None, *maze.LEVELS])
def test_a_game_has_twelve_forks_on_its_route(level, loops):
    for seed in range(40):
        rating = maze.rate(game_maze(25, 25, seed=seed, difficulty=level, loops=loops))
        assert rating.route_forks >= 12
        assert level in (None, rating.level)


def route_lengths(m, path):
    if path[-1] == m.end:
        yield len(path) - 1
        return
    for way in neighbours(path[-1]):
        if m.is_open(way) and way not in path:
            yield from route_lengths(m, [*path, way])


def test_a_game_with_loops_has_routes_of_several_lengths():
    for seed in range(20):
        m = game_maze(11, 11, seed=seed, loops=30)
        assert len(set(route_lengths(m, [m.start]))) >= 3


@pytest.mark.parametrize("size", [(2, 2), (2, 9), (5, 5), (6, 51)])
def test_a_game_too_small_for_all_that_is_still_solvable(size):
    m = game_maze(*size, seed=1, difficulty="hard", loops=30)
    assert m.grid.shape == size
    assert maze.solve(m).found


def test_every_bit_of_a_secret_seed_counts():
    secret = 0xC3A5_9B17_04DE_6F28_B1E7_52AC_9D30_487F
    m = game_maze(25, 25, seed=secret)
    assert m == game_maze(25, 25, seed=secret)
    assert all(game_maze(25, 25, seed=secret ^ 1 << bit) != m for bit in range(128))
    # Nor do the shortenings that a member could type give it back.
    for typed in (secret % 2**32, secret % 2**53, secret >> 75, hash(secret) % 2**53):
        assert m not in (game_maze(25, 25, seed=typed), maze.generate(25, 25, "kruskal", typed))
