"""How often pictures of known mazes, in random styles, are read right: python -m benchmarks.pictures"""

import argparse
from collections import Counter

import numpy as np

import maze
from tests.library.drawings import draw, random_drawing, without_closed_ring


def outcome(seed: int) -> str:
    drawn, style = random_drawing(seed)
    try:
        read = maze.parse(draw(drawn, style))
    except maze.MazeError:
        return "refused or asked"
    same_walls = np.array_equal(without_closed_ring(read.grid), without_closed_ring(drawn.grid))
    ring = (read.rows - drawn.rows) // 2
    same_ends = {read.start, read.end} == {
        (row + ring, column + ring) for row, column in (drawn.start, drawn.end)
    }
    return "right" if same_walls and same_ends else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=200_000, help="the first seed")
    parser.add_argument("--count", type=int, default=5000)
    options = parser.parse_args()
    outcomes = {seed: outcome(seed) for seed in range(options.first, options.first + options.count)}
    for name, count in Counter(outcomes.values()).most_common():
        print(f"{name:<20}{count:>7,}")
    print("Seeds read wrong:", *(seed for seed, name in outcomes.items() if name == "wrong"))


if __name__ == "__main__":
    main()
