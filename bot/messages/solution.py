"""The reply to `/maze generate` and `/maze solve`."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.challenges.rules import fits_a_board
from bot.messages.actions import Action
from bot.messages.fitting import NOTE_ROOM, fit
from bot.messages.reply import MAX_TEXT, Control, Menu, Reply, Upload
from bot.messages.text import dotted, escape, lines, size_of, small
from maze import SOLVERS, Maze, Solution, solve
from maze.difficulty import rate
from maze.generate import Recipe
from maze.render.page import counted
from maze.render.picture import render_png
from maze.render.text import Layout, default_layout, render_coordinates, render_text

_BUTTONS = 5
_INLINE_MOVES = 400
_INLINE_CELLS = 32
_NAMED_WALLS = 8


@dataclass(frozen=True)
class Exhibit:
    """A saved maze, and what is said about it."""

    id: int
    maze: Maze
    origin: str = ""  # how it was generated; empty if someone brought it
    notes: Sequence[str] = ()  # what was assumed in reading it
    walls: int | None = None  # set if it can be read again in another way


def origin_of(recipe: Recipe) -> str:
    """Every option that it takes to get the same maze again."""
    return dotted(
        recipe.algorithm,
        f"seed {recipe.seed}",
        f"loops {recipe.loops}" if recipe.loops else None,
        None if recipe.density is None else f"density {recipe.density}",
        recipe.difficulty and f"difficulty {recipe.difficulty}",
    )


def assumptions(notes: Sequence[str]) -> str:
    return small(escape(f"How I read it: {'; '.join(notes)}.")) if notes else ""


def puzzle(exhibit: Exhibit, limit: int) -> Reply:
    """The maze alone."""
    maze = exhibit.maze
    picture = Upload("maze.png", render_png(maze), f"{_described(maze)}, unsolved.")
    controls = [Control("Show solution", Action.reveal.of(exhibit.id), ButtonStyle.primary)]
    controls += [*_play(exhibit), _download(exhibit)]
    text, files = _around_grid(_heading(exhibit, rated=True), render_text(maze, None, "compact"), "", [])
    return fit(Reply(text, [picture, *files], [controls]), limit)


def solved(exhibit: Exhibit, solver: str, layout: Layout | None, limit: int) -> Reply:
    maze = exhibit.maze
    layout = layout or default_layout(maze)
    solution = solve(maze, solver)
    shortest = solution.length if SOLVERS[solver].shortest else solve(maze, "astar").length
    outcome, route_files = _route(solution, shortest) if solution.found else (_no_route(solution), [])
    heading = _heading(exhibit, rated=solution.found)
    text, files = _around_grid(heading, render_text(maze, solution, layout), outcome, route_files)
    picture = Upload("maze.png", render_png(maze, solution), solution_alt(solution))
    controls = _controls(exhibit, solution, shortest, layout)
    rows = [controls[:_BUTTONS], Menu("More…", controls[_BUTTONS:]) if controls[_BUTTONS:] else []]
    return fit(Reply(text, [picture, *files], rows), limit)


def solution_alt(solution: Solution) -> str:
    if solution.length is None:
        return (
            f"{_described(solution.maze)}, with no route. Reachable cells are shaded, blocking walls crossed."
        )
    return f"{_described(solution.maze)}, with a green route of {counted(solution.length, 'move')}."


def moves_inline_or_attached(moves: str) -> tuple[str, list[Upload]]:
    if len(moves) <= _INLINE_MOVES:
        return moves and f"`{moves}`", []
    return small("The moves are in `moves.txt`."), [Upload("moves.txt", f"{moves}\n".encode())]


def _described(maze: Maze) -> str:
    return f"A {size_of(maze)} maze from {maze.start} to {maze.end}"


def _heading(exhibit: Exhibit, *, rated: bool) -> str:
    title = dotted(f"**{size_of(exhibit.maze)} maze**", exhibit.origin)
    return lines(title, _rating(exhibit.maze) if rated else None, assumptions(exhibit.notes))


def _rating(maze: Maze) -> str:
    rating = rate(maze)
    counts = counted(rating.forks, "fork"), counted(rating.dead_ends, "dead end")
    return small(dotted(rating.level.capitalize(), *counts))


def _around_grid(above: str, grid: str, below: str, files: list[Upload]) -> tuple[str, list[Upload]]:
    if len(above) + len(grid) + len(below) + NOTE_ROOM <= MAX_TEXT:
        return lines(above, f"```\n{grid}\n```", below), files
    note = small("The grid is too long for a message, so it is in `grid.txt`.")
    return lines(above, below, note), [Upload("grid.txt", grid.encode()), *files]


def _route(solution: Solution, shortest: int | None) -> tuple[str, list[Upload]]:
    verdict = "a shortest route" if solution.length == shortest else f"the shortest is **{shortest:,}**"
    moves, files = moves_inline_or_attached(solution.moves)
    length = f"**{counted(len(solution.moves), 'move')}**"
    headline = dotted(length, escape(f"{SOLVERS[solution.solver].title} solver"), verdict)
    cells = render_coordinates(solution.path) if len(solution.path) <= _INLINE_CELLS else ""
    return lines(headline, moves, small(cells)), files


def _no_route(solution: Solution) -> str:
    maze, walls = solution.maze, solution.blocking_walls
    which = ", ".join(f"({row}, {column})" for row, column in walls[:_NAMED_WALLS].tolist())
    return (
        f"**No route** from {maze.start} to {maze.end}. The picture shades what can be reached.\n"
        f"Removing {counted(len(walls), 'marked wall')} would open one"
        + (f": {which}." if len(walls) <= _NAMED_WALLS else ".")
    )


def _controls(exhibit: Exhibit, solution: Solution, shortest: int | None, layout: Layout) -> list[Control]:
    """The most wanted first: the rest go in a menu."""
    key, solver = exhibit.id, solution.solver
    other_layout = "wide" if layout == "compact" else "compact"
    others = {
        name: Control(f"{other.title} solver", Action.view.of(key, name, layout), hint=other.summary)
        for name, other in SOLVERS.items()
        if name != solver and solution.found
    }
    switch = []
    if solution.length != shortest:
        switch = [others.pop("bfs")._replace(label="Shortest route", style=ButtonStyle.primary)]
    reread = (
        []
        if exhibit.walls is None
        else [
            Control("Swap walls", Action.walls.of(key, 1 - exhibit.walls), hint="walls become passages"),
            Control("Set ends", Action.ask_ends.of(key), hint="choose the entrance and exit"),
        ]
    )
    doubtful = exhibit.notes or not solution.found
    coordinates = Control(
        "Coordinates", Action.coordinates.of(key, solver), hint="the route's cells in order"
    )
    return [
        *switch,
        *(reread if doubtful else []),
        *(_play(exhibit) if solution.found else []),
        _download(exhibit),
        *([coordinates] if len(solution.path) > _INLINE_CELLS else []),
        Control("Animate", Action.animate.of(key, solver), hint="watch the search"),
        Control("Compare", Action.compare.of(key), hint="the solvers side by side"),
        Control(
            f"{other_layout.capitalize()} layout",
            Action.view.of(key, solver, other_layout),
            hint="of the grid",
        ),
        *others.values(),
        *([] if doubtful else reread),
    ]


def _play(exhibit: Exhibit) -> list[Control]:
    playable = fits_a_board(exhibit.maze) and exhibit.maze.start != exhibit.maze.end
    return [Control("Play", Action.play.of(exhibit.id), ButtonStyle.success)] if playable else []


def _download(exhibit: Exhibit) -> Control:
    return Control("Download", Action.download.of(exhibit.id), hint="the 0/1 grid, or a page to print")
