"""Drop what is written on a grid's edges: a size header, row and column labels, table rules."""

import re
from collections import Counter
from string import ascii_uppercase

from maze.errors import MazeError
from maze.read.lines import SEPARATORS, Line, usual
from maze.read.script import alphabet

_SIZE = re.compile(rb"[\s(\[]*([1-9]\d{0,3})(?:(?:\s*[xX*,;]\s*|\s+)([1-9]\d{0,3}))?[\s,;)\]]*")
_ROW_LABEL = re.compile(rb"[\s|\[(]{0,40}+(\d{1,4}|[A-Za-z])(?:,?[\]).:] *[,;\t|]?| *[,;\t|]| )")
_CORNER = re.compile(rb"\A\s*+[A-Za-z][\\/][A-Za-z](?=[\s,;|]++\w)")  # such as r\c
_BULLET = re.compile(rb"\s*+([-*+#%>\x87-\xfe]) ")
_FRAME = re.compile(rb"\s*+\+-++\+\s*+")
_SPACES = bytes.maketrans(SEPARATORS, b" " * len(SEPARATORS))
_LONGEST_HEADER = 40_000

Size = tuple[int, ...]


def take_size(lines: list[Line]) -> tuple[Size, list[Line]]:
    """Split off a header such as "4 5", "4x5", "5", or 4 and 5 on two lines."""
    size: Size = ()
    rest = lines
    while len(size) < 2 and len(rest) > 1 and (found := _SIZE.fullmatch(rest[0].text[:60])):
        numbers = tuple(int(number) for number in found.groups() if number)
        following = [line for line in rest[1:] if line.cells]
        is_numbering = rest[0].text.count(b")") > rest[0].text.count(b"(")  # "2)"
        if len(rest[0].text) > 60 or is_numbering or not following or _is_row(rest[0], numbers, following):
            break
        size, rest = size + numbers, rest[rest.index(following[0], 1) :]
    return size[-2:], rest


def _is_row(line: Line, numbers: Size, following: list[Line]) -> bool:
    """Whether a short first line is cells, as 101 and "2 3" can be."""
    width = usual(len(row.cells) for row in following)
    if len(line.cells) != width and not line.cells.strip(b"01"):
        # Either a header such as "10 10", or a row of the wrong length.
        if numbers == (1,):  # the number of test cases
            return width < 3
        return not {len(following), len(following) - 1, width} & set(numbers) and len(following) > 1
    if not line.cells.strip(b"0123") and len(line.cells) == width:
        return max(numbers) < 2 or len(following) not in numbers or not {*numbers} <= {len(following), width}
    return len(numbers) == 1 and len(line.cells) == width > 2


def check_size_header(size: Size, shape: tuple[int, ...]) -> None:
    # One number may also count the test cases, and a drawing may be sized in rooms.
    rooms = tuple((side - 1) // 2 for side in shape)
    numbers = Counter(number for number in size if number != 1)
    if not any(numbers <= Counter(sides) for sides in (shape, rooms)):
        said = "×".join(map(str, size))
        raise MazeError(f"The first line gives the size as {said}, but the grid is {shape[0]}×{shape[1]}.")


def without_labels(lines: list[Line], notes: list[str]) -> tuple[list[Line], bool]:
    """The lines, and whether their rows had labels."""
    rows = [line for line in lines if line.cells]
    if len(rows) < 2:
        return lines, False
    has_header = _is_header(rows[0], rows[1:])
    columns = len(rows[0].cells) if has_header else -1
    if has_header:
        lines = lines[lines.index(rows.pop(0)) + 1 :]
    if len(rows) > 3 and len(rows[-1].cells) > 3 and _is_header(rows[-1], rows[:-1]):
        has_header, lines = True, [line for line in lines if line is not rows[-1]]
    lines = _without_bullets(_without_rules(lines))
    rows = [line for line in lines if line.cells]
    has_labels = _are_labelled(rows, columns)
    if has_labels:
        lines = [_blank_label(line) if line.cells else line for line in lines]
    if dropped := ["row"] * has_labels + ["column"] * has_header:
        notes.append(f"skipped the {' and '.join(dropped)} labels")
    return lines, has_labels


def labelled_width(line: Line) -> int | None:
    """The number of columns, if the line is column labels and labelled rows, all run together."""
    tokens = line.text.split() if len(line.text) < _LONGEST_HEADER else []
    width = tokens.index(tokens[0], 1) if tokens and tokens[0] in tokens[1:] else 0
    row_labels = tokens[width :: width + 1]
    if width > 2 and len(row_labels) > 2 and _counts_up(tokens[:width]) and _counts_up(row_labels):
        return width
    return None


def _counts_up(labels: list[bytes]) -> bool:
    """0 1 2, 1 2 3 or A B C; perhaps with the last digit only."""
    names = [label.decode("latin-1").upper() for label in labels]
    if names[0][1:].isdigit() and names[0][0].isalpha():  # V1 V2 V3
        names = [name.removeprefix(names[0][0]) for name in names]
    counts = [[str(first + index) for index in range(len(names))] for first in (0, 1)]
    last_digits = [[number[-1] for number in count] for count in counts]
    return names in (*counts, *last_digits, list(ascii_uppercase[: len(names)]))


def _could_be_cells(labels: list[bytes], others: list[bytes]) -> bool:
    """0 1 is two cells, and 0 1 2 is three if a 3 marks the exit somewhere else."""
    if len(labels) < 3:
        return labels[-1] in (b"0", b"1", b"B", b"b") or any(b"3" in cells for cells in others)
    return labels[-1] == b"2" and any(b"3" in cells for cells in others)


def _is_header(line: Line, rows: list[Line]) -> bool:
    if len(line.text) > _LONGEST_HEADER or not line.cells.translate(None, b"01"):
        # "0 1" over labelled rows of two cells is a header all the same.
        return (
            line.cells == b"01"
            and line.text[0] in SEPARATORS
            and len(rows[-1].cells) == 3
            and _are_labelled(rows, 2)
        )
    labels = _CORNER.sub(b"", line.text, 1).translate(_SPACES).split()
    if len(labels) == 1:
        labels = [bytes([label]) for label in line.cells]
    others = [row.cells[1:] for row in rows]
    # The corner above the row labels may hold a name.
    return any(
        len(part) > 1 and _counts_up(part) and not _could_be_cells(part, others)
        for part in (labels, labels[1:] if labels[0] not in (b"0", b"1") else [])
    )


def _are_labelled(rows: list[Line], columns: int) -> bool:
    """`columns` is the number of column labels, if there are any."""
    labels, others = [], []
    for row in rows:
        if not (found := _ROW_LABEL.match(row.text)):
            return False
        labels.append(found[1])
        others.append(row.text[found.end() : found.end() + 80])
        if len(labels) == 3 and len(set(labels)) < 3:
            return False
    if len(labels) > 3 and labels[0] != b"3" and _counts_up(labels[::-1]):  # as on a chessboard or a graph
        return True
    if len(labels) < 2 or not _counts_up(labels):
        return False
    if len(labels) == 2 and labels[1] == b"1":
        return len(rows[0].cells) == columns + 1 or b":" in rows[0].text[:6]
    return not _could_be_cells(labels, others)


def _blank_label(line: Line) -> Line:
    """Spaces keep the cells in their columns."""
    found = _ROW_LABEL.match(line.text)
    return Line.of(b" " * found.end() + line.text[found.end() :]) if found else line


def _without_bullets(lines: list[Line]) -> list[Line]:
    """A list's bullets, or comment signs: one symbol that begins every row and is nowhere else."""
    rows = [line for line in lines if line.cells]
    found = _BULLET.match(rows[0].text) if len(rows) > 1 else None
    if not found or not all(row.text.startswith(found[0]) and row.cells.count(found[1]) == 1 for row in rows):
        return lines
    rest = [Line.of(line.text[found.end() :]) for line in lines]
    symbols = alphabet(b"".join(row.cells for row in rest))
    # Among spaced symbols, it could as well be a column of the grid.
    is_packed = all(len(row.text.split(None, 1)) < 2 for row in rest)
    return rest if {*b"01"} <= symbols or (is_packed and len(symbols) > 1) else lines


def _without_rules(lines: list[Line]) -> list[Line]:
    """Lines such as +---+ or ===== in a table. Among symbols, one as wide as the grid may be a row."""
    if len(lines) > 2 and _FRAME.fullmatch(lines[0].text) and _FRAME.fullmatch(lines[-1].text):
        lines = lines[1:-1]
    others = [line for line in lines if line.cells.strip(b"-=+_~*#")]
    if not others or len(others) == len(lines):
        return lines
    if all(line.cells[:1].isalnum() and (b"0" in line.cells or b"1" in line.cells) for line in others):
        return [line for line in lines if not line.cells or line.cells.strip(b"-=+_~*#")]
    width = usual(len(line.cells) for line in others)
    is_ruled = not any(b"-" in line.cells or b"+" in line.cells or b"=" in line.cells for line in others)
    is_dotted = any(b"." in line.cells for line in others)  # then dashes aren't the passages
    return [
        line
        for line in lines
        if not (is_ruled and b"--" in line.text.replace(b"=", b"-") and not line.cells.strip(b"-=+"))
        or (len(line.cells) == width and not (is_dotted and not line.cells.strip(b"-")))
    ]
