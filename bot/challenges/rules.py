"""Modes, limits, and the mazes that games are played on."""

import secrets
from enum import StrEnum

from bot.clock import HOUR, MINUTE
from maze import Maze, MazeError, solve
from maze.generate import game_maze
from maze.walk import Walk

DEFAULT_SIDE = 25
MAX_PLAY_SIDE = 51
MIN_PLAY_SIDE = 5
# Smaller mazes are few enough that someone else's could be a live challenge by chance.
MIN_CHALLENGE_SIDE = 9
MAX_ONE_OFFS = 10
LEADERS = 5  # named on a challenge's post
MAX_STEPS = 20_000
GRACE = 10 * MINUTE
EDIT_INTERVAL = 5 * MINUTE
# A daily that was up for less, or during which the bot was away for more, breaks no streak.
FAIR_CHANCE = 12 * HOUR

_LOOPS_FOR_SHORTEST = 30


class Mode(StrEnum):
    race = "race"
    fog = "fog"
    shortest = "shortest"


def counted_steps(mode: Mode, walk: Walk) -> int:
    """Only in a contest of routes does Undo take moves off the count."""
    return len(walk.route) if mode is Mode.shortest else walk.steps


def secret_maze(rows: int, columns: int, mode: Mode, difficulty: str | None) -> Maze:
    """The seed is far too long to guess or to type into `/maze generate`, and is never kept."""
    loops = _LOOPS_FOR_SHORTEST if mode is Mode.shortest else 0
    return game_maze(rows, columns, seed=secrets.randbits(128), difficulty=difficulty, loops=loops)


def fits_a_board(maze: Maze) -> bool:
    return max(maze.rows, maze.columns) <= MAX_PLAY_SIDE


def check_playable(maze: Maze) -> None:
    if not fits_a_board(maze):
        raise MazeError(
            f"That maze is {maze.rows}×{maze.columns}, too big to play. "
            f"The limit is {MAX_PLAY_SIDE}×{MAX_PLAY_SIDE}."
        )
    if maze.start == maze.end:
        raise MazeError("That maze's entrance is its exit, so there is nothing to play.")
    if not solve(maze, "astar").found:
        raise MazeError("That maze has no route from its entrance to its exit, so nobody could finish it.")
