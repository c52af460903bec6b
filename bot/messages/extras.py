"""The private replies to a maze's buttons, and to `/maze check`."""

import re

from bot.messages.actions import Action
from bot.messages.fitting import NOTE_ROOM, fit, room_within
from bot.messages.reply import MAX_TEXT, Control, Reply, Upload
from bot.messages.solution import Exhibit, assumptions
from bot.messages.text import dotted, escape, lines, size_of
from maze import SOLVERS, solve
from maze.check import check_route
from maze.read import Reading
from maze.render.animation import render_animation
from maze.render.compare import render_comparison
from maze.render.page import counted
from maze.render.pdf import can_print, render_pdf
from maze.render.picture import render_check
from maze.render.text import render_coordinates, render_grid
from maze.solve.count import count_shortest_routes

# As many as fit across a phone.
_THREE_CELLS = re.compile(r"((?:[^)]*\)){3}) ")


def coordinates(exhibit: Exhibit, solver: str, limit: int) -> Reply:
    path = solve(exhibit.maze, solver).path
    heading = f"The route's {counted(len(path), 'cell')} in order, as (row, column) from 0:"
    cells = render_coordinates(path)
    if len(heading) + len(cells) + NOTE_ROOM <= MAX_TEXT:
        return Reply(lines(heading, "```", _THREE_CELLS.sub("\\1\n", cells), "```"))
    return fit(Reply(heading, [Upload("coordinates.txt", cells.encode())]), limit)


def download(exhibit: Exhibit, limit: int) -> Reply:
    maze = exhibit.maze
    text = f"The {size_of(maze)} grid: 0 is open, 1 is wall. `/maze solve` reads it back."
    pdf = [Control("Printable PDF", Action.pdf.of(exhibit.id))] if can_print(maze) else []
    return fit(Reply(text, [Upload("maze.txt", render_grid(maze).encode())], [pdf]), limit)


def printable(exhibit: Exhibit, limit: int) -> Reply:
    pages = render_pdf(exhibit.maze, solve(exhibit.maze, "bfs"))
    return fit(
        Reply("The puzzle is on page 1, and its solution on page 2.", [Upload("maze.pdf", pages)]), limit
    )


def animation(exhibit: Exhibit, solver: str, limit: int) -> Reply:
    title, summary = SOLVERS[solver].title, SOLVERS[solver].summary
    alt = f"An animation of the {title} solver searching a {size_of(exhibit.maze)} maze."
    film = Upload("search.gif", render_animation(exhibit.maze, solver, room_within(limit)), alt)
    others = [
        Control(f"Watch {other.title}", Action.animate.of(exhibit.id, name))
        for name, other in SOLVERS.items()
        if name != solver
    ]
    return Reply(f"**{escape(title)}**: {summary}.", [film], [others])


def comparison(exhibit: Exhibit, limit: int) -> Reply:
    results = []
    for name, solver in SOLVERS.items():
        solution = solve(exhibit.maze, name)
        route = "no route" if solution.length is None else counted(solution.length, "move")
        results.append(
            dotted(f"**{escape(solver.title)}**", f"{counted(solution.visited, 'cell')} visited", route)
        )
    routes = str(count_shortest_routes(exhibit.maze))
    count = {"0": "There is no route.", "1": "There is exactly **1** shortest route."}
    text = lines(*results, count.get(routes, f"There are **{routes}** shortest routes."))
    alt = "The solvers side by side, with the cells that each visited shaded."
    return fit(Reply(text, [Upload("compare.png", render_comparison(exhibit.maze), alt)]), limit)


def marked_route(exhibit_id: int, reading: Reading, route: str, limit: int) -> Reply:
    maze = reading.maze
    check = check_route(maze, route)
    if not check.valid:
        best = "This maze has no route." if check.shortest is None else None
        verdict = f"❌ **Not valid.** {escape(check.problem or '')}"
        best = best or f"The shortest route is {counted(check.shortest or 0, 'move')}."
    else:
        verdict = f"✅ **Valid**: {counted(check.length, 'move')} from {maze.start} to {maze.end}."
        spare = check.length - (check.shortest or 0)
        best = (
            f"The shortest is {check.shortest:,}, which is {spare:,} fewer."
            if spare
            else "No route is shorter."
        )
    text = lines(verdict, best, assumptions((*reading.notes, *check.notes)))
    alt = f"A {size_of(maze)} maze with your route" + ("." if check.valid else ", as far as it is valid.")
    picture = Upload("route.png", render_check(maze, check.path, check.bad_cell), alt)
    controls = [
        Control("Edit", Action.edit.of(exhibit_id)),
        Control("Show solution", Action.reveal.of(exhibit_id)),
        Control("Swap walls", Action.walls.of(exhibit_id, 1 - reading.walls)),
        Control("Set ends", Action.ask_ends.of(exhibit_id)),
    ]
    return fit(Reply(text, [picture], [controls]), limit)
