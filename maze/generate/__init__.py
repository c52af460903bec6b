"""Generating mazes."""

from maze.generate.algorithms import ALGORITHMS, DEFAULT_ALGORITHM, Algorithm
from maze.generate.games import game_maze
from maze.generate.recipes import DEFAULT_SIDE, MIN_SIDE, Recipe, generate, recipe

__all__ = [
    "ALGORITHMS",
    "DEFAULT_ALGORITHM",
    "DEFAULT_SIDE",
    "MIN_SIDE",
    "Algorithm",
    "Recipe",
    "game_maze",
    "generate",
    "recipe",
]
