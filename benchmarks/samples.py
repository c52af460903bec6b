"""Fresh random inputs."""

import secrets

import numpy as np

import maze

KINDS = {
    "perfect": lambda side, seed: maze.generate(side, side, "backtracker", seed),
    "looped": lambda side, seed: maze.generate(side, side, "kruskal", seed, loops=50),
    "scattered": lambda side, seed: maze.generate(side, side, "scatter", seed, density=25),
    "empty": lambda side, _seed: maze.Maze(np.zeros((side, side), np.uint8)),
}


def fresh_seeds(side: int) -> list[int]:
    """More for small mazes, whose times are noisier."""
    return [secrets.randbits(31) for _ in range(41 if side < 100 else 11 if side < 500 else 5)]


def fresh_mazes(kind: str, side: int) -> list[maze.Maze]:
    return [KINDS[kind](side, seed) for seed in fresh_seeds(side)]
