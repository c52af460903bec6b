"""Find the lines that hold the grid, among titles, chat and code."""

import re
from itertools import groupby
from typing import NamedTuple

from maze.errors import MazeError, TooLargeError
from maze.grid import MAX_SIDE
from maze.read.lines import SEPARATORS, WORD, Line, usual
from maze.read.script import NO_GRID, alphabet
from maze.read.words import is_cell_word

_ROW_NAME = re.compile(
    rb"\s*(?:(?:row|r|line|y)[ _]?\d+\s*[:=,;\t| ]|\w+\[\d+\]\s*=|\w+\.(?:append|add|push\w*)\("
    rb"|(?:\d+ )?(?:data|\.byte|\.word|db) (?=[01],))",
    re.IGNORECASE,
)
# In "... 0 1 is a wall", the last digit belongs to the sentence.
_PHRASE = re.compile(rb"\b[01] ?(?:=|is\b|are\b|means\b)|" + WORD.pattern, re.IGNORECASE)
SEVERAL_GRIDS = "There is more than one grid here, or text in the middle of one. Give just one grid."
_COMMENT_LINE = re.compile(rb"\s*+(?:#|//|%)(?: ?(?:[\[{]|[A-Za-z][a-z]{2}[^#%]*+$)| ++0 ++1 ++2 ++3\b)")
_FORMULA_ERROR = re.compile(rb"#[A-Z/0]{3,9}+[!?]?[,;\t]")  # such as #DIV/0!
_REMARK = re.compile(rb"\s(?:#|//|%|<-|--|\x82|\([a-z])|(?<=[,;])(?:#|//)")
_ENTRANCE_NAMES = (b"start", b"entrance", b"enter", b"in")
_END_NAME = rb"(?:%s|end|exit|finish|goal|out)" % b"|".join(_ENTRANCE_NAMES)
_ONLY_END_NAME = re.compile(rb"(?i)[^a-z\d]*+(%s)[^a-z\d]*+" % _END_NAME)
_END_LABEL = re.compile(
    rb"(?i)^ *+%s(?: ?(?:-+>|\x83))? | (?:(?:<-++|\x82) ?)?%s *+$" % (_END_NAME, _END_NAME)
)
_CAPTION = re.compile(rb"(?i)wall|maze|level|key|legend")
_TOKEN = re.compile(b"[^%s]++" % re.escape(SEPARATORS))
_NUMBER_IN_TITLE = re.compile(rb" #?(\d{1,3})([:.]?\s+)(?=([^\s,;]+)([\s,;]*))")
_MOST_WORDS = 400
_SAMPLE = 20_000


class Block(NamedTuple):
    lines: list[Line]
    around: bytes  # the rest of the text
    is_exit_first: bool = False  # by the labels at its edges


def find_block(texts: list[bytes], is_plain: bool, notes: list[str]) -> Block:
    """The largest run of lines without words, or failing that, the grid inside a sentence."""
    lines = [Line.of(text) for text in texts]
    if _size(lines) > 2 * MAX_SIDE**2:
        raise TooLargeError(f"That is far more than the limit of {MAX_SIDE} cells a side.")
    rows = [line if is_plain else _as_row(line) for line in lines]
    spans = []
    for is_row, group in groupby(range(len(rows)), lambda index: rows[index] is not None):
        if is_row and (filled := [index for index in group if lines[index].text.strip(b" \t,;")]):
            spans.append(range(filled[0], filled[-1] + 1))
    blocks = {span: [row for row in rows[span.start : span.stop] if row] for span in spans}
    best = max(spans, key=lambda span: _weight(blocks[span]), default=range(0))
    block = blocks.get(best, [])

    if sum(bool(line.cells) for line in block) < 2 and None in rows:
        prose = b"\n".join(line.text for line, row in zip(lines, rows, strict=True) if row is None)
        if (inside := _inside_prose(prose)) and len(inside.lines[0].cells) > max(3, 1.5 * _size(block)):
            return inside
    if not _size(block):
        raise MazeError(NO_GRID)

    first, last = best.start, best.stop
    while first and (row := _row_among_words(lines[first - 1], rows[first - 1], block[0], block[-1])):
        block.insert(0, row)
        first -= 1
    while last < len(lines) and (row := _row_among_words(lines[last], rows[last], block[-1], block[0])):
        block.append(row)
        last += 1
    if range(first, last) != best:
        notes.append("took cells that share a line with words as a row")
    for span in spans:
        if (span.stop <= first or span.start >= last) and _is_rival(blocks[span], block):
            raise MazeError(SEVERAL_GRIDS)
    around = b"\n".join([*texts[:first], b"", *texts[last:]])
    return Block(block, around, not is_plain and _is_exit_first(lines[max(first - 1, 0) : last + 1]))


def _is_exit_first(lines: list[Line]) -> bool:
    """Whether a label such as "Exit" comes before one such as "Start", in reading order."""
    labels = (_ONLY_END_NAME.fullmatch(line.text) for line in lines if line.has_words)
    return [label[1].lower() in _ENTRANCE_NAMES for label in labels if label] == [False, True]


def _as_row(line: Line) -> Line | None:
    """The line without its row name or remark; None if it is prose."""
    if _COMMENT_LINE.match(line.text) and not _FORMULA_ERROR.match(line.text):
        return Line.of(b"")  # these may stand between rows
    if line.cells.isdigit():
        return line
    if name := _ROW_NAME.match(line.text, 0, 40):
        line = Line.of(line.text[name.end() :])
    if not line.has_words:
        return line
    if len(line.text) < _SAMPLE and not re.search(rb"\d", line.text):
        row = Line.of(_END_LABEL.sub(lambda label: b" " * len(label[0]), line.text).rstrip())
        if not row.has_words and (len(row.cells) > 2 or b"|" in row.text):
            return row
    if remark := _REMARK.search(line.text, 0, _SAMPLE):
        row = Line.of(line.text[: remark.start()])
        if row.cells[:1].isalnum() and len(row.cells) > 1 and not row.has_words:
            return row
    return None


def _size(block: list[Line]) -> int:
    return sum(len(line.cells) for line in block)


def _weight(block: list[Line]) -> tuple[bool, int]:
    """Code that comes with a maze often has lists of pairs, and banners made of one symbol."""
    rows = [line.cells for line in block if line.cells]
    is_pairs = all(len(row.replace(b"-", b"")) <= 2 for row in rows)
    is_banner = len(rows) < 3 and not any(row.strip(b"#=-*_~") for row in rows)
    return not (is_pairs or is_banner), 0 if is_banner and len(rows) < 2 else _size(block)


def _is_rival(other: list[Line], block: list[Line]) -> bool:
    """Whether leaving `other` out could be leaving out a maze, or part of this one."""
    rows = [line.cells for line in other if line.cells]
    symbols = alphabet(b"".join(rows))
    if not rows or not symbols & alphabet(b"".join(line.cells for line in block[:50])):
        return False
    if len(rows) == 1:
        width = len(block[-1].cells)
        digits = rows[0].count(b"0") + rows[0].count(b"1")
        return width > 2 and width in (digits, len(rows[0])) and b"-" not in rows[0]
    return len(symbols) > 1 and _weight(other)[0]


def _inside_prose(text: bytes) -> Block | None:
    """The longest stretch without words, as in "solve this: 010 000 110 thanks"."""
    parts = _PHRASE.split(text, _MOST_WORDS)
    if len(parts) > _MOST_WORDS:
        return None
    stretches = [Line.of(stretch) for part in parts for stretch in part.split(b"\n")]
    *others, (stretch, cells) = sorted(stretches, key=lambda line: len(line.cells))
    if len(cells) < 4 or len(alphabet(cells)) > 12:
        return None
    if others and len(others[-1].cells) > max(3, 0.6 * len(cells)):
        raise MazeError(SEVERAL_GRIDS)
    around = text.replace(stretch, b" ")
    # "Maze 1 0100 ...": the number is the title's unless it is written just as the cells are.
    number = None if text.startswith(stretch) else _NUMBER_IN_TITLE.match(stretch, 0, _SAMPLE)
    if number and _is_unlike_cells(*number.groups()):
        stretch = stretch[number.end() :]
    punctuation = b" \t:?!." if b"0" in cells else b" \t:?!"
    return Block([Line.of(stretch.strip(punctuation))], around)


def _is_unlike_cells(number: bytes, gap: bytes, next_cells: bytes, next_gap: bytes) -> bool:
    if gap == b" " and next_cells.isdigit() and next_cells.strip(b"01"):
        return False  # a size, such as 4 5
    return len(number) != len(next_cells) or gap != next_gap or bool(number.strip(b"01"))


def _row_among_words(line: Line, row: Line | None, near: Line, far: Line) -> Line | None:
    """A line next to the grid that has words but is a row all the same. Dropping it would be a misread."""
    width = usual([len(near.cells), len(far.cells)])
    if row is not None:
        return row if row.cells else None
    if len(line.text) < _SAMPLE and _is_sparse_row(line, near):
        return line
    if len(line.text) > _SAMPLE or width < 2 or len(WORD.findall(line.text)) >= _MOST_WORDS:
        return None
    symbols = alphabet(near.cells + far.cells) | set(b"01")
    model = near.text.strip(SEPARATORS)
    for stretch in WORD.split(line.text):
        inside = Line.of(stretch.strip(SEPARATORS + b"?!"))
        is_alike = len(inside.text) == len(model) > 2 and len(inside.cells) == len(near.cells)
        if is_alike and _share(inside.cells, symbols) > 0.6:
            return inside
    for delimiter in (b",", b";", b"\t"):
        fields = line.text.split(delimiter)
        others = [field for field in fields if field.strip() not in (b"0", b"1")]
        # A heading such as "Start,End" has no cell beside its words.
        odd = [field for field in others if not is_cell_word(field)] if others != fields else others
        if others and len(odd) < len(fields) / 2 and len(fields) == near.text.count(delimiter) + 1 > 2:
            return line
    tokens = _TOKEN.findall(line.text)
    if len(model) > width:
        cells = sum(len(token) == 1 and token[0] in symbols for token in tokens)
        return line if cells >= max(2, width / 2) and cells > len(tokens) / 2 else None
    longest = max(tokens, key=lambda token: _share(token, symbols) * len(token), default=b"")
    return Line.of(longest) if len(longest) >= max(3, width - 1) and _share(longest, symbols) >= 0.5 else None


def _is_sparse_row(line: Line, near: Line) -> bool:
    """Walls and a word, in a spreadsheet in which only the walls are filled in."""
    if b"0" in near.cells or _CAPTION.search(line.text):
        return False
    for delimiter in (b",", b";", b"\t"):
        if line.text.count(delimiter) == near.text.count(delimiter) > 1:
            fields = [field.strip() for field in line.text.split(delimiter)]
            has_wall = any(len(field) == 1 and field in near.cells for field in fields)
            return has_wall and sum(len(field) > 1 for field in fields) < 3
    return False


def _share(cells: bytes, symbols: set[int]) -> float:
    return sum(cell in symbols for cell in cells) / max(len(cells), 1)
