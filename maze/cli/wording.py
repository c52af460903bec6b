"""Results in words."""

from collections.abc import Sequence

from maze.check import RouteCheck
from maze.difficulty import Rating
from maze.generate import Recipe
from maze.render.page import counted
from maze.render.text import render_coordinates
from maze.solve import Solution


def of_recipe(plan: Recipe) -> str:
    """As the command that makes the same maze again."""
    options = {
        "algorithm": plan.algorithm,
        "seed": plan.seed,
        "loops": plan.loops or None,
        "density": plan.density,
        "difficulty": plan.difficulty,
    }
    given = " ".join(f"--{name} {value}" for name, value in options.items() if value is not None)
    return f"Made by: maze generate {plan.rows} {plan.columns} {given}"


def of_rating(rating: Rating, wanted: str | None) -> str:
    missed = f" (the nearest to {wanted} that was found)" if wanted not in (None, rating.level) else ""
    return (
        f"Rated {rating.level}{missed}: misleads for {counted(rating.misled, 'cell')}, "
        f"with {counted(rating.forks, 'fork')} and {counted(rating.dead_ends, 'dead end')}"
    )


def of_notes(notes: Sequence[str]) -> list[str]:
    return [f"Read as: {'; '.join(notes)}"] if notes else []


def of_solution(solution: Solution, shortest: int | None) -> str:
    maze = solution.maze
    if solution.length is None:
        walls = solution.blocking_walls
        return (
            f"No route from {maze.start} to {maze.end}.\n"
            f"Removing {counted(len(walls), 'wall')} would open one: {render_coordinates(walls)}"
        )
    shorter = "" if shortest == solution.length else f"; the shortest takes {shortest:,} (--solver bfs)"
    return (
        f"Length: {counted(solution.length, 'move')}{shorter}\n"
        f"Moves: {solution.moves}\n"
        f"Cells: {render_coordinates(solution.path)}"
    )


def of_check(check: RouteCheck) -> str:
    if not check.valid:
        return f"Not valid. {check.problem}" + (" This maze has no route." if check.shortest is None else "")
    verdict = (
        "none is shorter" if check.length == check.shortest else f"the shortest takes {check.shortest:,}"
    )
    return f"Valid: {counted(check.length, 'move')}, and {verdict}."
