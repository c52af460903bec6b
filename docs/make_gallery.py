"""Draw the gallery: `python docs/make_gallery.py` rewrites `gallery.md` and its pictures."""

import random
from pathlib import Path
from typing import NamedTuple

import numpy as np

import maze
from maze.render.picture import render_check
from maze.render.play import render_board, render_heat
from maze.route import MOVES, cells_along
from maze.walk import Walk

DOCS = Path(__file__).parent
HOMEWORK = (
    "000110001000 010000101010 010111101010 010000001110 011111111000 "
    "010000000010 000111010110 010101010100 010101011110 010001001000"
)


class Exhibit(NamedTuple):
    name: str
    file: bytes
    caption: str


def solved(name: str, m: maze.Maze, caption: str) -> Exhibit:
    return Exhibit(f"{name}.png", maze.render_png(m, maze.solve(m)), caption)


def algorithms() -> list[Exhibit]:
    return [
        solved(name, maze.generate(31, 31, name, seed=7), f"`{name}`: {algorithm.summary}")
        for name, algorithm in maze.ALGORITHMS.items()
    ]


def difficulties() -> list[Exhibit]:
    return [
        Exhibit(
            f"{level}.png", maze.render_png(maze.generate(31, 31, seed=7, difficulty=level)), f"`{level}`"
        )
        for level in maze.LEVELS
    ]


def sizes() -> list[Exhibit]:
    return [
        solved(
            "even", maze.generate(12, 12, "kruskal", seed=7), "12×12: an even size widens a row and a column"
        ),
        solved("medium-size", maze.generate(51, 51, seed=7), "51×51"),
        solved("large", maze.generate(251, 251, "kruskal", seed=7), "251×251: halos mark the ends"),
    ]


def homework() -> list[Exhibit]:
    grid = np.array([[int(cell) for cell in row] for row in HOMEWORK.split()])
    classic = maze.Maze(grid)
    grid[5, 5] = 1
    checked = render_check(classic, cells_along(classic.start, "DDDDDDRRURR"), (4, 4))
    return [
        solved("homework", classic, "A grid shows its cells, numbered from 0"),
        solved("no-route", maze.Maze(grid), "No route: what can be reached, and the fewest walls in the way"),
        Exhibit("check.png", checked, "A checked route, up to its first bad step"),
    ]


def searches() -> list[Exhibit]:
    m = maze.generate(21, 21, "kruskal", seed=2, loops=30)
    animations = [
        Exhibit(f"{name}.gif", maze.render_animation(m, name), f"`{name}`: {solver.summary}")
        for name, solver in maze.SOLVERS.items()
    ]
    return [*animations, Exhibit("comparison.png", maze.render_comparison(m), "The solvers compared")]


def games() -> list[Exhibit]:
    m = maze.generate(25, 25, "kruskal", seed=5)
    solution, dice = maze.solve(m), random.Random(1)

    def player(moves: int) -> Walk:
        """Keeps to the route for so many moves, then presses at random."""
        walk = Walk(m).follow(solution.moves[:moves])
        for move in dice.choices(MOVES, k=12):
            walk = walk.run(move)
        return walk

    walk = Walk(m).follow(solution.moves[:40])
    visits = np.sum([player(moves).walked for moves in range(0, len(solution.moves), 4)], axis=0)
    fog = render_board(m, walk.trail, walked=walk.walked, seen=walk.seen, corridors=True)
    return [
        Exhibit("board.png", render_board(m, walk.trail, walked=walk.walked), "A game in play"),
        Exhibit("fog.png", fog, "The same game in fog"),
        Exhibit("heat.png", render_heat(m, visits, solution), "Where everyone walked (simulated players)"),
    ]


def table(exhibits: list[Exhibit], columns: int = 3) -> str:
    cells = [
        f'<img src="gallery/{name}" width="260" alt="{caption.replace("`", "")}"><br>{caption}'
        for name, _, caption in exhibits
    ]
    rows = [f"| {' | '.join(cells[first : first + columns])} |" for first in range(0, len(cells), columns)]
    return "\n".join(["| " * columns + "|", "|---" * columns + "|", *rows])


def main() -> None:
    sections = {
        "Algorithms": ("Each is 31×31 with seed 7, solved by the recursive solver.", algorithms()),
        "Difficulty": ("A harder maze leads further astray. Each is 31×31 with seed 7.", difficulties()),
        "Sizes": ("Where cells get small, the route is drawn bolder.", sizes()),
        "Homework": ("An orange cross marks what is in the way.", homework()),
        "Searches": ("Blue is visited, yellow is newest, and pink is a dead end.", searches()),
        "Play": ("The player and their trail are purple.", games()),
    }
    page = [
        "# Gallery",
        "A route runs from the blue S to the red flag. `python docs/make_gallery.py` draws this page.",
    ]
    (DOCS / "gallery").mkdir(exist_ok=True)
    for heading, (words, exhibits) in sections.items():
        page += [f"## {heading}", words, table(exhibits)]
        for exhibit in exhibits:
            (DOCS / "gallery" / exhibit.name).write_bytes(exhibit.file)
    (DOCS / "gallery.md").write_text("\n\n".join(page) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
