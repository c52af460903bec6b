"""Find the rows of a grid whose newlines were lost, as Discord's string option loses them."""

import re
from collections import Counter
from itertools import islice

import numpy as np

from maze.errors import AmbiguousShapeError, MazeError, TooLargeError
from maze.grid import MAX_SIDE, Grid
from maze.read.arrows import arrows_join_up
from maze.read.labels import Size, labelled_width
from maze.read.lines import SEPARATORS, Line, too_many_rows, usual
from maze.read.script import ARROW_CODES, Script, alphabet
from maze.read.table import spaces_are_cells

_CELL = b"[^%s]" % re.escape(SEPARATORS)
_GAP_AFTER_CELL = re.compile(b"%s([%s]*+)(?=%s)" % (_CELL, re.escape(SEPARATORS), _CELL))
_ONE_NESTED_ROW = re.compile(rb"\s*+(?:[\[{]\s*+){2}[^\[\]{}]*+(?:[\]}][\s,;)]*+){2}")
_LEADING_SIZE = re.compile(rb"\s*([1-9]\d{0,3})(?:(?: ?[xX,] ?|\s+)([1-9]\d{0,3}))?:?\s+")
_SAMPLE = 2000
_SHORT_ROW = 7
_SHAPES_NAMED = 8
_NEEDS_LINES = (
    "The line breaks are missing, and I can't tell where they were. Give the grid with its line breaks."
)
_AMBIGUOUS = "The line breaks are missing, and these cells could be {}. Say how many columns there are."


def restore_rows(line: Line, script: Script, columns: int | None, size: Size, notes: list[str]) -> list[Line]:
    if _ONE_NESTED_ROW.fullmatch(line.text):
        return [line]
    if width := labelled_width(line):
        tokens = [b"", *line.text.split()]
        return [Line.of(b" ".join(tokens[at : at + width + 1])) for at in range(0, len(tokens), width + 1)]
    size, line = _take_leading_size(line, size)
    text = line.text.strip(SEPARATORS.replace(b"|", b""))
    if spaces_are_cells([line], script) and b"/" not in text:
        if text[1::2].strip() and (rows := _cut_at_spaces(text, columns, notes)):
            return rows
        if not text[1::2].strip():
            return reshape(text[::2], columns, size, notes)

    gaps = Counter(_GAP_AFTER_CELL.findall(text[:_SAMPLE]))
    gap = gaps.most_common(1)[0][0] if gaps else b""
    if b"/" in text and not gap.strip():
        runs = text.split(b"/", MAX_SIDE)
    else:
        # A row runs on for as long as its cells are separated in the usual way.
        row = re.compile(b"%s(?:%s%s)*+" % (_CELL, re.escape(gap), _CELL))
        runs = [found[0] for found in islice(row.finditer(text), MAX_SIDE + 1)]
    if len(runs) > MAX_SIDE:
        raise too_many_rows()
    rows = [Line.of(run) for run in runs]
    if len(rows) > 1:
        if usual(len(row.cells) for row in rows) == 1 or (b"---" in text and b"0" in text):
            raise MazeError(_NEEDS_LINES)
        is_uneven_spacing = gap == b" " and not any(other.strip() for other in gaps)
        if (
            not is_uneven_spacing
            or len({len(row.cells) for row in rows}) <= len(rows) / 2 + (len(rows) > 2) / 2
        ):
            return rows
    elif columns is None and not size and _is_one_row(line, gap):
        return [line]
    return reshape(line.cells, columns, size, notes)


def _is_one_row(line: Line, gap: bytes) -> bool:
    if gap:
        # A lost newline would have left a gap unlike these.
        return gap in (b"\t", b"   ")
    return len(line.cells) <= _SHORT_ROW or len(alphabet(line.cells)) == 1


def _take_leading_size(line: Line, size: Size) -> tuple[Size, Line]:
    if found := _LEADING_SIZE.match(line.text, 0, 40):
        for last in (2, 1):
            if found[last]:
                rest = Line.of(line.text[found.end(last) :])
                rows, columns = int(found[1]), int(found[last])
                if min(rows, columns) > 1 and rows * columns == len(rest.cells):
                    return (rows, columns), rest
    return size, line


def _cut_at_spaces(text: bytes, columns: int | None, notes: list[str]) -> list[Line]:
    """Where spaces are cells too, the lost newlines are those that recur at a fixed distance."""
    widths = [
        width
        for width in ([columns] if columns else range(2, min(len(text) // 2, 5 * MAX_SIDE) + 1))
        if (len(text) + 1) % (width + 1) == 0
        and not text[width :: width + 1].strip()
        and (columns or _is_framed(text, width))
    ]
    if not widths:
        raise MazeError(_NEEDS_LINES)
    shapes = [((len(text) + 1) // (width + 1), width) for width in widths]
    if any((width + 1) % (widths[0] + 1) for width in widths):
        raise _which_shape(shapes)
    if shapes[0][0] > 2 * MAX_SIDE:
        raise too_many_rows()
    notes += [] if columns else ["restored the line breaks"]
    return [Line.of(text[first : first + widths[0]]) for first in range(0, len(text), widths[0] + 1)]


def _is_framed(text: bytes, width: int) -> bool:
    """Without walls down both sides, a fit may be chance: rows may have lost spaces at their ends."""
    sides = text[:: width + 1] + text[width - 1 :: width + 1]
    gaps = len(text[:width].split()) + len(text[-width:].split()) - 2 + sides.count(b" ")
    return gaps <= 2


def reshape(cells: bytes, columns: int | None, size: Size, notes: list[str]) -> list[Line]:
    """Cut a shapeless run of cells into rows."""
    count = len(cells)
    if count > MAX_SIDE**2:
        raise TooLargeError(f"That is {count:,} cells, and the limit is {MAX_SIDE} cells a side.")
    if columns is None and size and size[0] * size[-1] == count:
        columns = size[-1]
    if columns is None:
        columns = _only_width(cells)
        if count > 1:
            notes.append(f"read the unbroken line as {count // columns}×{columns}")
    if count % columns:
        raise MazeError(f"{count} cells don't make whole rows of {columns}.")
    if count // columns > MAX_SIDE:
        raise too_many_rows()
    return [Line.of(cells[first : first + columns]) for first in range(0, count, columns)]


def _only_width(cells: bytes) -> int:
    count = len(cells)
    widths = [
        width
        for width in range(min(count // 2, MAX_SIDE), 1, -1)
        if count % width == 0 and count // width <= MAX_SIDE
    ]
    codes = np.frombuffer(cells, np.uint8)
    if any(arrow in cells for arrow in ARROW_CODES):
        fitting = [width for width in (count, *widths) if arrows_join_up(codes.reshape(-1, width))]
    else:
        fitting = [width for width in widths if _closes_ring(codes.reshape(-1, width))]
    for candidates in (fitting, widths):
        if len(candidates) == 1:
            return candidates[0]
    if widths:
        raise _which_shape([(count // width, width) for width in widths])
    if count > _SHORT_ROW and len(alphabet(cells)) > 1:
        raise MazeError(f"The line breaks are missing, and {count} cells make no rectangle. Is one missing?")
    return count


def _closes_ring(table: Grid) -> bool:
    border = np.concatenate([table[0], table[-1], table[:, 0], table[:, -1]])
    return bool(min(table.shape) > 2 and (border == border[0]).all() and border[0] not in b"0. ")


def _which_shape(shapes: list[tuple[int, int]]) -> AmbiguousShapeError:
    squarest = sorted(sorted(shapes, key=sum)[:_SHAPES_NAMED])
    names = [f"{rows}×{columns}" for rows, columns in squarest] + ["others"] * (len(shapes) > _SHAPES_NAMED)
    return AmbiguousShapeError(_AMBIGUOUS.format(f"{', '.join(names[:-1])} or {names[-1]}"), sorted(shapes))
