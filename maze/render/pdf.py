"""A maze to print.

Pillow's PDF writer stores a palette picture uncompressed and any other as a blurred JPEG, so the
few objects that a page needs are written here.
"""

import zlib

import numpy as np

from maze.errors import TooLargeError
from maze.grid import Grid, Maze
from maze.render import palette
from maze.render.geometry import pitch_within
from maze.render.page import counted
from maze.render.picture import draw
from maze.solve import Solution

# Beyond this a corridor is too narrow for a pencil.
MAX_PRINT_SIDE = 151

# In points. As wide as A4 and as tall as Letter, so it fits both.
_PAGE, _MARGIN, _HEADING = (595, 792), 36, 28
_PIXELS = 2400
_MOST_POINTS_A_PIXEL = 0.4
# The same colours, on the paper's own white.
_PALETTE = (np.array(palette.PALETTE) * 255 // palette.PAPER).clip(0, 255).astype(np.uint8).tobytes()


def can_print(maze: Maze) -> bool:
    return max(maze.rows, maze.columns) <= MAX_PRINT_SIDE


def render_pdf(maze: Maze, solution: Solution | None = None) -> bytes:
    """A page with the puzzle, then one with the solution if it is given."""
    size = f"{maze.rows}×{maze.columns}"
    if not can_print(maze):
        raise TooLargeError(
            f"That maze is {size}, and the limit for printing is {MAX_PRINT_SIDE} cells a side."
        )
    pitch = pitch_within(_PIXELS, maze.rows, maze.columns)
    pages = [(f"{size} maze: find the way from start to flag", draw(maze, None, pitch).pixels)]
    if solution is not None:
        length = solution.length
        outcome = (
            "No route: the marked walls bar the way"
            if length is None
            else f"Solution: {counted(length, 'move')}"
        )
        pages.append((outcome, draw(maze, solution, pitch).pixels))

    # Objects are numbered from 1: the catalogue, the list of pages, then three for each page.
    numbers = range(3, 3 + 3 * len(pages), 3)
    kids = " ".join(f"{number} 0 R" for number in numbers)
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
    ]
    for number, (heading, pixels) in zip(numbers, pages, strict=True):
        objects += _page(number, heading, pixels)
    return _file(objects)


def _page(number: int, heading: str, pixels: Grid) -> list[bytes]:
    rows, columns = pixels.shape
    width, height = _PAGE[::-1] if columns > 1.25 * rows else _PAGE
    top = height - _MARGIN - _HEADING
    scale = min((width - 2 * _MARGIN) / columns, (top - _MARGIN) / rows, _MOST_POINTS_A_PIXEL)
    across, down = columns * scale, rows * scale
    page = (
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {width} {height}] /Contents {number + 1} 0 R "
        f"/Resources << /XObject << /Maze {number + 2} 0 R >> "
        "/Font << /Plain << /Type /Font /Subtype /Type1 /BaseFont /Helvetica "
        "/Encoding /WinAnsiEncoding >> >> >> >>"
    )
    content = (
        f"BT /Plain 16 Tf {_MARGIN + 20} {top + 8} Td ({heading}) Tj ET "
        f"{across:.2f} 0 0 {down:.2f} {(width - across) / 2:.2f} {top - down:.2f} cm /Maze Do"
    )
    image = (
        f"/Type /XObject /Subtype /Image /Width {columns} /Height {rows} /BitsPerComponent 8 "
        f"/ColorSpace [/Indexed /DeviceRGB {len(palette.PALETTE) - 1} <{_PALETTE.hex()}>]"
    )
    return [page.encode(), _stream("", content.encode("cp1252")), _stream(image, pixels.tobytes())]


def _stream(entries: str, data: bytes) -> bytes:
    packed = zlib.compress(data)
    head = f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>"
    return b"%b\nstream\n%b\nendstream" % (head.encode(), packed)


def _file(objects: list[bytes]) -> bytes:
    body, table = b"%PDF-1.4\n", b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%b\nendobj\n" % (number, content)
    size = len(objects) + 1
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (size, len(body))
    return b"%bxref\n0 %d\n%b%b" % (body, size, table, trailer)
