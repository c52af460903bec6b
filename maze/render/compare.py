"""The solvers side by side."""

from typing import NamedTuple

import numpy as np

from maze.grid import Grid, Maze
from maze.render import palette
from maze.render.page import counted, mounted, write
from maze.render.palette import INDEX, Colour
from maze.render.png import encode_png
from maze.render.replay import Replay
from maze.solve import SOLVERS

# Two panels to a row, in lettering that survives a phone's preview.
_PANEL, _TITLE, _TEXT, _MARGIN = 560, 46, 34, 36


class _Result(NamedTuple):
    title: str
    visited: int
    length: int | None
    scene: Grid


def render_comparison(maze: Maze) -> bytes:
    """What each solver visited and the route it found, with a chart of both."""
    results = [_result(maze, solver) for solver in SOLVERS]
    panels = [_panel(result) for result in results]
    panels.append(_chart(results, panels[0].shape[1]))
    height, width = max(len(panel) for panel in panels), panels[0].shape[1]
    page = np.zeros(((len(panels) + 1) // 2 * height, 2 * width), np.uint8)
    for number, panel in enumerate(panels):
        top, left = number // 2 * height, number % 2 * width
        page[top : top + len(panel), left : left + width] = panel
    return encode_png(page)


def _result(maze: Maze, solver: str) -> _Result:
    replay = Replay(maze, solver, _PANEL)
    length = None if replay.route is None else len(replay.route) - 1
    return _Result(SOLVERS[solver].title, replay.visited, length, replay.finished())


def _panel(result: _Result) -> Grid:
    page = mounted(result.scene, _PANEL + _MARGIN, above=_MARGIN + _TITLE + _TEXT + 4)
    middle = page.shape[1] // 2
    outcome = "no route" if result.length is None else counted(result.length, "move")
    write(page, result.title, _TITLE, _MARGIN, middle, bold=True)
    write(page, f"{result.visited:,} visited · {outcome}", _TEXT, _MARGIN + _TITLE + 4, middle)
    return page


def _chart(results: list[_Result], width: int) -> Grid:
    charts = [_bars("Cells visited", {r.title: r.visited for r in results}, palette.REACHABLE, width)]
    lengths = {r.title: r.length for r in results if r.length is not None}
    if lengths:
        charts.append(_bars("Route, in moves", lengths, palette.ROUTE, width))
    return np.vstack(charts)


def _bars(heading: str, values: dict[str, int], ink: Colour, width: int) -> Grid:
    row, top = 2 * _TEXT + 8, _MARGIN + _TITLE + 14
    page = np.zeros((top + row * len(values), width), np.uint8)
    write(page, heading, _TITLE, _MARGIN, _MARGIN, "left", bold=True)
    for name, value in values.items():
        write(page, name, _TEXT, top, _MARGIN, "left")
        write(page, f"{value:,}", _TEXT, top, width - _MARGIN, "right", bold=True)
        length = (width - 2 * _MARGIN) * value // max(1, *values.values())
        page[top + _TEXT : top + row - 20, _MARGIN : _MARGIN + max(3, length)] = INDEX[ink]
        top += row
    return page
