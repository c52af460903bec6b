"""What each command does. Nothing is printed or saved here, so a refusal leaves no half result."""

from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from maze.check import check_route
from maze.cli import wording
from maze.cli.report import Report
from maze.cli.terminal import read_source
from maze.difficulty import rate
from maze.generate import recipe
from maze.grid import Maze
from maze.read import Reading, interpret
from maze.render.animation import render_animation
from maze.render.compare import render_comparison
from maze.render.pdf import render_pdf
from maze.render.picture import render_check, render_png
from maze.render.text import render_grid, render_text
from maze.solve import SOLVERS, Solution, solve
from maze.solve.count import count_shortest_routes


def _generate(options: Namespace) -> Report:
    plan = recipe(
        options.rows,
        options.rows if options.columns is None else options.columns,
        options.algorithm,
        options.seed,
        loops=options.loops,
        density=options.density,
        difficulty=options.difficulty,
    )
    maze = plan.build()
    rating, solution = rate(maze), solve(maze, options.solver)
    facts = asdict(plan) | _maze_facts(maze) | {"rating": asdict(rating)}
    remarks = [wording.of_recipe(plan), wording.of_rating(rating, plan.difficulty)]
    files = _files(options, solution, show_route=options.solution)
    if options.solution:
        return _solved(options, solution, facts, remarks, files)

    def text() -> str:
        return render_text(maze, None, options.layout) if options.layout else render_grid(maze).rstrip()

    return Report(True, text, facts, remarks, files)


def _solve(options: Namespace) -> Report:
    reading = _read(options)
    solution = solve(reading.maze, options.solver)
    facts = _maze_facts(reading.maze) | {"notes": reading.notes, "rating": asdict(rate(reading.maze))}
    return _solved(options, solution, facts, wording.of_notes(reading.notes), _files(options, solution))


def _check(options: Namespace) -> Report:
    reading = _read(options)
    check = check_route(reading.maze, options.route)
    notes = reading.notes + check.notes
    facts = _maze_facts(reading.maze) | asdict(check) | {"notes": notes}
    files = {options.png: render_check(reading.maze, check.path, check.bad_cell)} if options.png else {}
    return Report(check.valid, lambda: wording.of_check(check), facts, wording.of_notes(notes), files)


COMMANDS = {"generate": _generate, "solve": _solve, "check": _check}


def _read(options: Namespace) -> Reading:
    source = read_source(options.file)
    return interpret(
        source, columns=options.columns, walls=options.walls, start=options.start, end=options.end
    )


def _maze_facts(maze: Maze) -> dict[str, object]:
    return {
        "rows": maze.rows,
        "columns": maze.columns,
        "start": maze.start,
        "end": maze.end,
        "grid": maze.grid,
    }


def _solved(
    options: Namespace,
    solution: Solution,
    facts: dict[str, object],
    remarks: list[str],
    files: dict[Path, bytes],
) -> Report:
    maze = solution.maze
    shortest = (solution if SOLVERS[solution.solver].shortest else solve(maze, "astar")).length
    facts = facts | {
        "solver": solution.solver,
        "found": solution.found,
        "length": solution.length,
        "shortest": shortest,
        "visited": solution.visited,
        "moves": solution.moves,
        "path": solution.path,
        "blocking_walls": [] if solution.found else solution.blocking_walls,
    }
    if options.comparison:
        facts["shortest_routes"] = routes = str(count_shortest_routes(maze))
        remarks = [*remarks, f"Shortest routes: {routes}"]

    def text() -> str:
        return f"{render_text(maze, solution, options.layout)}\n\n{wording.of_solution(solution, shortest)}"

    return Report(solution.found, text, facts, remarks, files)


def _files(options: Namespace, solution: Solution, show_route: bool = True) -> dict[Path, bytes]:
    maze = solution.maze
    files = {}
    if options.pdf:  # first, since it may refuse a large maze
        files[options.pdf] = render_pdf(maze, solution)
    if options.png:
        files[options.png] = render_png(maze, solution if show_route else None)
    if options.animation:
        files[options.animation] = render_animation(maze, solution.solver)
    if options.comparison:
        files[options.comparison] = render_comparison(maze)
    return files
