"""Line up rows of text as a table with one symbol a cell."""

import re
from functools import reduce

import numpy as np

from maze.errors import MazeError
from maze.grid import MAX_SIDE, Grid, check_size
from maze.read.lines import SEPARATORS, Line, sample, usual
from maze.read.script import BLANK, Script, alphabet
from maze.read.symbols import COLOURS, PASSAGES
from maze.read.words import is_cell_word

SPACE = ord(" ")
_CELL = b"[^%s]" % re.escape(SEPARATORS)
_LONG_VALUE = re.compile(b"%s(?:/?%s)++" % (_CELL, _CELL))  # such as 10 or n/a
_KINDS = bytes(SPACE if code in SEPARATORS else ord("c") for code in range(256))
_KINDS_IN_FIELDS = _KINDS[: ord("/")] + b"c" + _KINDS[ord("/") + 1 :]
_SAMPLE = 4000


def tabulate(lines: list[Line], script: Script, notes: list[str]) -> Grid:
    rows = [line for line in lines if line.cells]
    delimiter = next((mark for mark in (b"\t", b";", b",", b"|") if _is_delimiter(mark, sample(rows))), None)
    if not delimiter and spaces_are_cells(rows, script):
        return _by_position(lines, has_passages(rows, script), notes)
    check_size(len(rows), usual(len(row.cells) for row in rows))
    if delimiter and not has_passages(rows, script):
        return _by_field(lines, delimiter, script)
    if _are_separated(sample(rows), share=0.3):
        for index, row in enumerate(rows):
            # A row with one separator between each two cells needs no closer look.
            if len(row.text) != 2 * len(row.cells) - 1 or (not script.is_plain and b"/" in row.text):
                _check_fields(row, index, delimiter, script)
    table = _stacked([row.cells for row in rows])
    if blocks := [code for code in alphabet(rows[len(rows) // 2].cells) if script.glyph(code) in "█▓"]:
        return _narrowed(table, blocks[0], notes)  # these are half as wide as they are tall
    is_boxed = (
        len(table) > 4 and b"0" not in rows[1].cells and len({*table[[0, 0, -1, -1], [0, -1, 0, -1]]}) == 1
    )
    return _narrowed(table, table[0, 0], notes) if is_boxed and table[0, 0] != ord("1") else table


def spaces_are_cells(rows: list[Line], script: Script) -> bool:
    if any(b"0" in row.cells for row in rows):
        return False
    texts = [row.text.strip(SEPARATORS) for row in rows]
    if any(b"," in text or b";" in text for text in texts):
        return False
    if not has_passages(rows, script):
        has_gaps = any(b"  " in text or b"cc" in text.translate(_KINDS) for text in texts)
        is_ragged = len({len(row.cells) for row in rows}) > 1
        return (has_gaps or is_ragged) and any(b" " in row.text for row in rows)
    if len(rows) == 1:
        # Single spaces between packed rows are lost newlines.
        return b"  " in texts[0] and len(set(map(len, texts[0][:_SAMPLE].split()[:-1]))) > 1
    if not any(b" " in text for text in texts):
        return False
    if any(b"cc" in text.translate(_KINDS) for text in texts):
        return not _are_separated(sample(rows), share=0.9)
    return any(b"   " in text for text in texts) and len({len(row.cells) for row in rows}) > 1


def has_passages(rows: list[Line], script: Script) -> bool:
    """Whether some symbol stands for an open cell, so that spaces needn't."""
    if any(b"0" in row.cells for row in rows):
        return True
    cells = b"".join(row.cells for row in rows)
    glyphs = {script.glyph(code).upper() for code in alphabet(cells)}
    return bool(glyphs & PASSAGES) or len(glyphs & COLOURS) > 1


def _is_delimiter(mark: bytes, rows: list[Line]) -> bool:
    inside = sum(mark in row.text.strip(b" |") for row in rows)
    return inside > len(rows) / 2 and any(mark in row.text.strip(SEPARATORS) for row in rows)


def _are_separated(rows: list[Line], share: float) -> bool:
    """Whether more than this share of the cells stand alone, as against packed side by side."""
    kinds = b" ".join(row.text[:_SAMPLE] for row in rows).translate(_KINDS)
    tokens = kinds.split()
    return tokens.count(b"c") > share * len(tokens) and len(tokens) > 1.5 * len(rows)


def _has_empty_field(row: Line, delimiter: bytes) -> bool:
    return delimiter * 2 in row.text.strip(SEPARATORS).replace(b" ", b"")


def _long_value(row: Line) -> re.Match[bytes] | None:
    return _LONG_VALUE.search(row.text) if b"cc" in row.text.translate(_KINDS_IN_FIELDS) else None


def _not_a_cell(row: int, column: int, value: bytes, script: Script) -> MazeError:
    if is_cell_word(value):
        return MazeError(
            f"Cell ({row}, {column}) is {script.quote(value)}, which I read only if the rows line up "
            "and no cell is blank or faulty. Check the other cells."
        )
    return MazeError(f"Cell ({row}, {column}) is {script.quote(value)}; cells must be 0 or 1.")


def _check_fields(row: Line, index: int, delimiter: bytes | None, script: Script) -> None:
    if value := _long_value(row):
        before = Line.of(row.text[: value.start()])
        is_sparse = delimiter != b"|" and b"0" not in row.cells  # then empty fields are cells too
        column = before.text.count(delimiter) if delimiter and is_sparse else len(before.cells)
        raise _not_a_cell(index, column, value[0], script)
    if delimiter and delimiter != b"|" and _has_empty_field(row, delimiter):
        column = len(Line.of(row.text.strip(SEPARATORS).replace(b" ", b"").partition(delimiter * 2)[0]).cells)
        raise MazeError(f"Cell ({index}, {column}) is empty; cells must be 0 or 1.")


def _stacked(rows: list[bytes]) -> Grid:
    width = usual(map(len, rows))
    odd = [index for index, row in enumerate(rows) if len(row) != width]
    if odd:
        count, others = len(rows[odd[0]]), "the others have" if len(odd) == 1 else "most have"
        raise MazeError(
            f"Row {odd[0] + 1} of {len(rows)} has {count} cell{'s' * (count != 1)}, and "
            f"{'the other has' if len(rows) == 2 else others} {width}."
        )
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), width)


def _by_field(lines: list[Line], delimiter: bytes, script: Script) -> Grid:
    """A spreadsheet in which only the walls are filled in."""
    rows: list[bytes] = []
    for line in (line for line in lines if line.cells or delimiter in line.text):
        check_size(len(rows) + 1, line.text.count(delimiter) - 1)
        if value := _long_value(line):
            raise _not_a_cell(len(rows), line.text.count(delimiter, 0, value.start()), value[0], script)
        fields = (field.strip(SEPARATORS)[:1] or b" " for field in line.text.split(delimiter))
        rows.append(b"".join(fields))
    return _with_margins(rows)


def canvas(texts: list[bytes]) -> Grid:
    """The lines as they stand on the page, without their common indent, padded with spaces."""
    texts = [text.rstrip() for text in texts]
    indents = [len(text) - len(text.lstrip()) for text in texts if text] or [0]
    indent, width = min(indents), max(map(len, texts))
    if len(indents) > 2 and len(texts[0]) + min(indents[1:]) == width and not indents[0]:
        # A selection often starts at the first symbol, and chat trims the start of a message.
        indent = min(indents[1:])
        texts[0] = b" " * indent + texts[0]
    if len(texts) * (width - indent) > 5 * MAX_SIDE**2:
        check_size(len(texts), width - indent)
    page = b"".join(text[indent:].ljust(width - indent).replace(bytes([BLANK]), b" ") for text in texts)
    return np.frombuffer(page, np.uint8).reshape(len(texts), width - indent)


def _with_margins(texts: list[bytes]) -> Grid:
    """Blank columns at the sides are cells too, if every row has them and no wall shuts them out."""
    page = canvas(texts)
    if len({len(text) for text in texts}) > 1 or (_is_wall(page[:, 0]) and _is_wall(page[:, -1])):
        return page
    indent = min(len(text) - len(text.lstrip()) for text in texts)
    # A deeper indent is the code's, not the maze's.
    return np.pad(
        page, ((0, 0), (indent * (indent < 2), len(texts[0]) - indent - page.shape[1])), constant_values=SPACE
    )


def _is_wall(column: Grid) -> bool:
    return int((column == SPACE).sum()) <= min(2, len(column) // 3)


def _by_position(lines: list[Line], is_dotted: bool, notes: list[str]) -> Grid:
    narrowest = min(len(line.text.rstrip()) for line in lines if line.cells)
    texts = [line.text for line in lines if line.cells or len(line.text) >= narrowest]
    if all(text.strip().startswith(b"|") and text.strip().endswith(b"|") for text in texts):
        texts = [text.strip()[1:-1].replace(b" ", bytes([BLANK])) for text in texts]
    page = _with_margins([text.rstrip(b",;") for text in texts])
    # In a narrow maze, every other column may be open by chance.
    if (is_dotted or page.shape[1] > 5) and (page[:, 1::2] == SPACE).all():
        return page[:, ::2]
    narrow = _narrowed(page, usual(page.tobytes()[:_SAMPLE].replace(b" ", b"") or b"#"), notes)
    if narrow is not page:
        return narrow
    if (
        len(page) > 3 < page.shape[1]
        and (page[:, -1] != SPACE).sum() == 1
        and _is_wall(page[:, -2])
        and _is_wall(page[0])
    ):
        # One row sticks out of a straight wall. Padding the rest would open a way round the outside.
        return _stacked([row.tobytes().rstrip().ljust(page.shape[1] - 1) for row in page])
    if any(len(text) < page.shape[1] for text in texts):
        notes.append("short rows end in open cells")
    return page


def _narrowed(page: Grid, wall: int, notes: list[str]) -> Grid:
    """Cells may be drawn several characters wide, to look square. A mark takes only one of them."""
    for width, word, fewest in ((3, "three", 5), (2, "two", 3)):
        if page.shape[1] % width or min(len(page), page.shape[1] // width) < fewest:
            continue
        parts = [page[:, offset::width] for offset in range(width)]
        walls = parts[0] == wall
        if walls.sum() > 5 and all(((part == wall) == walls).all() for part in parts[1:]):
            floor = usual(page[page != wall][:_SAMPLE].tobytes() or b" ")
            notes.append(f"{word} characters make one cell")
            return reduce(lambda left, right: np.where(left == floor, right, left), parts)
    return page
