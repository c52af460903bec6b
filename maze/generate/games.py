"""Mazes that are worth playing."""

from maze.difficulty import distance_from_level, rate
from maze.generate.recipes import recipe
from maze.grid import Maze

ROUTE_FORKS = 12


def game_maze(rows: int, columns: int, *, seed: int, difficulty: str | None = None, loops: int = 0) -> Maze:
    def shortfall(maze: Maze) -> tuple[int, float]:
        rating = rate(maze)
        off_level = distance_from_level(maze, rating.misled, difficulty) if difficulty else 0
        return max(0, ROUTE_FORKS - rating.route_forks), off_level

    drawn = []
    for maze in recipe(rows, columns, "kruskal", seed, loops=loops, difficulty=difficulty).draws():
        drawn.append((shortfall(maze), maze))
        if not any(drawn[-1][0]):
            break
    return min(drawn, key=lambda pair: pair[0])[1]
