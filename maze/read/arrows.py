"""Arrow grids. In the wide layout the arrows stand between cells; in the compact one they are cells."""

import re
from itertools import islice

import numpy as np

from maze.grid import MAX_SIDE, Grid
from maze.read.lines import Line
from maze.read.script import ARROW_CODES, DOWN, LEFT, RIGHT, UP, Script

_CELL = rb"[^\s\x80-\x83]"
_WIDE_ROW = re.compile(rb"%s(?: [ \x82\x83] %s)*+" % (_CELL, _CELL))
_WIDE_WITHOUT_ZEROS = re.compile(rb"[1SE\x87](?:(?:   |\s\s)[1SE\x87])*+")
_WIDE_COLUMN = re.compile(rb"\s*+%s(?:\s++(?:[\x80\x81]\s++)?%s)*+\s*+" % (_CELL, _CELL))


def without_wide_arrows(lines: list[Line], script: Script) -> list[Line]:
    """The rows of a wide arrow grid, with or without its newlines. Other lines come back as they are."""
    has_arrows = not script.is_plain and any(arrow in line.cells for line in lines for arrow in ARROW_CODES)
    if not has_arrows and any(b"0" in line.cells for line in lines):
        return lines  # plain digits, however they are spaced
    text = b"\n".join(line.text for line in lines).strip()
    if not text or text[0] in ARROW_CODES or text[-1] in ARROW_CODES:
        return lines
    if not has_arrows and not _WIDE_WITHOUT_ZEROS.fullmatch(text):
        return lines
    rows = [found[0] for found in islice(_WIDE_ROW.finditer(text), MAX_SIDE + 1)]
    if max(map(len, rows), default=0) <= 1:
        is_wide = all(len(line.cells) <= 1 for line in lines) and bool(_WIDE_COLUMN.fullmatch(text))
    else:
        between_cells = sum(row.count(LEFT) + row.count(RIGHT) for row in rows)
        is_wide = between_cells == text.count(LEFT) + text.count(RIGHT) and min(map(len, rows)) > 1
    if not is_wide:
        return lines
    # Doubly bracketed, a single row is known not to have lost any newlines.
    return [Line.of(b"[[%s]]" % row[::4]) for row in rows]


def arrows_join_up(table: Grid) -> bool:
    """Whether the arrows of a compact grid make one route in this shape."""
    is_arrow = (table >= UP) & (table <= RIGHT)
    pointed_at = np.zeros(table.shape, np.uint8)
    pointed_at[:-1] += table[1:] == UP
    pointed_at[1:] += table[:-1] == DOWN
    pointed_at[:, :-1] += table[:, 1:] == LEFT
    pointed_at[:, 1:] += table[:, :-1] == RIGHT
    targets = pointed_at.astype(bool)
    stays_on_grid = np.count_nonzero(targets) == np.count_nonzero(is_arrow)
    last_cells = table[targets & ~is_arrow]
    return bool(stays_on_grid and len(last_cells) == 1 and last_cells[0] != ord("1"))
