"""Mazes and routes as text. Every grid written here reads back as the same maze."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from maze.errors import MazeError
from maze.grid import Cells, Maze
from maze.read import parse
from maze.read.ends import reads_unmarked
from maze.read.symbols import BOTH_ENDS
from maze.route import ARROWS, move_codes
from maze.solve import Solution

Layout = Literal["wide", "compact"]
Page = NDArray[np.uint16]  # UTF-16 code units; the last column is kept for the newline

WIDEST_WIDE = 12

# From one cell to the next on the page: lines, characters.
_PITCH = {"wide": (2, 4), "compact": (1, 2), "packed": (1, 1)}
_ARROW_OF_CODE = np.array([ord(arrow) for arrow in ARROWS], np.uint16)
_CHUNK = 2**16


def default_layout(m: Maze) -> Layout:
    """Phones wrap long lines, so wider mazes are compact."""
    return "wide" if m.columns <= WIDEST_WIDE else "compact"


def render_text(m: Maze, s: Solution | None = None, layout: Layout | None = None) -> str:
    """The arrow grid."""
    if layout not in (None, "wide", "compact"):
        raise MazeError("The layout must be wide or compact.")
    if s is not None and s.maze != m:
        raise MazeError("That solution belongs to another maze.")
    return _readable(m, None if s is None else s.path, layout or default_layout(m))


def render_grid(m: Maze) -> str:
    """The 0/1 grid as a file. Packed rows keep their shape even where a paste loses the newlines."""
    return _readable(m, None, "packed") + "\n"


def render_coordinates(path: Cells) -> str:
    """The cells in order, as (0, 0) (1, 0) (1, 1)."""
    if not len(path):
        return ""
    numbers = range(int(path.max()) + 1)
    rows, columns = (np.array([form.format(n) for n in numbers], "S") for form in ("({}, ", "{}) "))
    text = bytearray()
    for first in range(0, len(path), _CHUNK):
        cells = path[first : first + _CHUNK]
        halves = np.stack([rows[cells[:, 0]], columns[cells[:, 1]]], axis=1)
        text += halves.tobytes().translate(None, b"\0")
    del text[-1]
    return text.decode()


def _is_strip(m: Maze) -> bool:
    return 1 in m.grid.shape


def _readable(m: Maze, path: Cells | None, layout: str) -> str:
    text = _draw(m, path, layout)
    if _is_strip(m) and layout != "wide" and not _reads_as(text, m):
        # One row can look like a grid that lost its newlines, and one column like a wide grid.
        return _draw(m, path, "wide")
    return text


def _reads_as(text: str, m: Maze) -> bool:
    try:
        return parse(text) == m
    except MazeError:
        return False


def _page_shape(m: Maze, layout: str) -> tuple[int, int]:
    down, across = _PITCH[layout]
    return (m.rows - 1) * down + 1, (m.columns - 1) * across + 2


def _draw(m: Maze, path: Cells | None, layout: str) -> str:
    down, across = _PITCH[layout]
    page: Page = np.full(_page_shape(m, layout), ord(" "), np.uint16)
    cells = page[::down, :-1:across]
    cells[:] = m.grid + ord("0")
    if path is not None:
        _draw_arrows(page, path, layout)
    if not reads_unmarked(m):
        cells[m.start] = ord("S")
        cells[m.end] = ord(BOTH_ENDS if m.start == m.end else "E")
    lines = [line.tobytes().decode("utf-16").rstrip() for line in page]
    del page, cells  # 64 MB at the largest size, which the join needs for itself
    return "\n".join(lines)


def _draw_arrows(page: Page, path: Cells, layout: str) -> None:
    for first in range(0, len(path) - 1, _CHUNK):
        cells = path[first : first + _CHUNK + 1]
        # Twice the arrow's place: midway to the next cell, or on the cell itself.
        twice = cells[:-1] + (cells[1:] if layout == "wide" else cells[:-1])
        down, across = _PITCH[layout]
        page[twice[:, 0] * down // 2, twice[:, 1] * across // 2] = _ARROW_OF_CODE[move_codes(cells)]
