"""Compile every kernel, or load it from the cache, so that no member waits for that."""

from functools import cache

import maze
from bot.challenges.schedule import zone_names
from maze.check import check_route
from maze.read import parse
from maze.render.animation import render_animation
from maze.render.picture import render_png
from maze.render.text import render_coordinates, render_grid, render_text
from maze.solve.count import count_shortest_routes


@cache
def warm_up() -> None:
    zone_names()
    for algorithm in maze.ALGORITHMS:
        sample = maze.generate(10, 12, algorithm, seed=0, loops=50)
    maze.rate(sample)
    count_shortest_routes(sample)
    for solver in maze.SOLVERS:
        solution = maze.solve(sample, solver)
    render_animation(maze.Maze([[0, 0]]))
    check_route(sample, render_coordinates(solution.path))
    for written in (render_png(sample, solution), render_text(sample, solution), render_grid(sample)):
        parse(written)


if __name__ == "__main__":
    warm_up()
