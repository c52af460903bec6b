"""A maze to print."""

import io

import numpy as np
from PIL import Image

from maze.errors import TooLargeError
from maze.grid import Maze
from maze.render import palette
from maze.render.geometry import layout_for
from maze.render.lattice import is_corridor_maze
from maze.render.page import counted, mounted, write
from maze.render.picture import draw
from maze.solve import Solution

# Beyond this a corridor is too narrow for a pencil.
MAX_PRINT_SIDE = 151

_DOTS_AN_INCH = 300
# In dots. As wide as A4 and as tall as Letter, so that it fits both.
_PAGE, _MARGIN, _HEADING = (3300, 2480), 90, 64
_TOP = 2 * _MARGIN + _HEADING
_MAX_PITCH = 160
# The same colours, on the paper's own white.
_PALETTE = (np.array(palette.PALETTE) * 255 // palette.PAPER).clip(0, 255).astype(np.uint8).tobytes()


def can_print(maze: Maze) -> bool:
    return max(maze.rows, maze.columns) <= MAX_PRINT_SIDE


def render_pdf(maze: Maze, solution: Solution | None = None) -> bytes:
    """A page with the puzzle, then one with the solution if it is given."""
    if not can_print(maze):
        raise TooLargeError(
            f"That maze is {maze.rows}×{maze.columns}, "
            f"and the limit for printing is {MAX_PRINT_SIDE} cells a side."
        )
    pages = [_page(f"{maze.rows} by {maze.columns} maze: find the way from start to finish", maze, None)]
    if solution is not None and solution.length is not None:
        pages.append(_page(f"Solution: {counted(solution.length, 'move')}", maze, solution))
    elif solution is not None:
        pages.append(_page("No route: the marked walls bar the way", maze, solution))
    file = io.BytesIO()
    pages[0].save(
        file,
        "PDF",
        save_all=True,
        append_images=pages[1:],
        resolution=_DOTS_AN_INCH,
        quality=85,
        subsampling=0,
    )
    return file.getvalue()


def _page(heading: str, maze: Maze, solution: Solution | None) -> Image.Image:
    height, width = _PAGE[::-1] if maze.columns > 1.25 * maze.rows else _PAGE
    picture = draw(maze, solution, _largest_pitch(maze, height - _TOP - _MARGIN, width - 2 * _MARGIN)).pixels
    page = mounted(picture, width, above=_TOP, below=height - _TOP - len(picture))
    write(page, heading, _HEADING, _TOP - _HEADING, width // 2, bold=True)
    image = Image.fromarray(page)
    image.putpalette(_PALETTE)
    # Pillow would store a palette picture uncompressed.
    return image.convert("RGB")


def _largest_pitch(maze: Maze, height: int, width: int) -> int:
    corridors = is_corridor_maze(maze)
    layouts = (layout_for(maze.rows, maze.columns, corridors, pitch) for pitch in range(_MAX_PITCH, 0, -2))
    return next(each.style.pitch for each in layouts if each.height <= height and each.width <= width)
