"""Find the lines that hold the grid, among titles, chat and code."""

import re
from itertools import groupby
from typing import NamedTuple

from maze.errors import MazeError
from maze.read.lines import SEPARATORS, WORD, Line, usual
from maze.read.script import NO_GRID, alphabet

_ROW_NAME = re.compile(rb"\s*(?:(?:row|r|line|y)[ _]?\d+\s*[:=,;\t| ]|\w+\[\d+\]\s*=)", re.IGNORECASE)
_REMARK = re.compile(rb"\s(?:#|//|%|<-|--|\x82|\([a-z])|(?<=[,;])(?:#|//)")
_TOKEN = re.compile(b"[^%s]++" % re.escape(SEPARATORS))
_NUMBER_IN_TITLE = re.compile(rb" #?(\d{1,3})([:.]?\s+)(?=([^\s,;]+)([\s,;]*))")
_MOST_WORDS = 400
_SAMPLE = 20_000


class Block(NamedTuple):
    lines: list[Line]
    around: bytes  # the rest of the text


def find_block(texts: list[bytes]) -> Block:
    """The largest run of lines without words, or failing that, the grid inside a sentence."""
    lines = [Line.of(text) for text in texts]
    rows = [_as_row(line) for line in lines]
    spans = []
    for is_row, group in groupby(range(len(rows)), lambda index: rows[index] is not None):
        if is_row and (filled := [index for index in group if lines[index].text.strip(b" \t,;")]):
            spans.append(range(filled[0], filled[-1] + 1))
    blocks = {span: [row for row in rows[span.start : span.stop] if row] for span in spans}
    best = max(spans, key=lambda span: _weight(blocks[span]), default=range(0))
    block = blocks.get(best, [])

    if sum(bool(line.cells) for line in block) < 2:
        sentences = (index for index, row in enumerate(rows) if row is None)
        index = max(sentences, key=lambda index: _symbol_count(lines[index].cells), default=None)
        if index is not None and _symbol_count(lines[index].cells) > _size(block):
            inside = _longest_stretch(texts[index])
            if len(inside.cells) > max(3, 1.5 * _size(block)):
                rest = texts[index].replace(inside.text, b" ")
                return Block([inside], b"\n".join([*texts[:index], rest, *texts[index + 1 :]]))
    if not _size(block):
        raise MazeError(NO_GRID)

    first, last = best.start, best.stop
    while first and (row := _row_among_words(lines[first - 1], rows[first - 1], block[0], block[-1])):
        block.insert(0, row)
        first -= 1
    while last < len(lines) and (row := _row_among_words(lines[last], rows[last], block[-1], block[0])):
        block.append(row)
        last += 1
    for span in spans:
        if (span.stop <= first or span.start >= last) and _is_rival(blocks[span], block):
            raise MazeError("There is more than one grid here, or text in the middle of one. Give one grid.")
    return Block(block, b"\n".join([*texts[:first], b"", *texts[last:]]))


def _as_row(line: Line) -> Line | None:
    """The line without its row name or remark; None if it is prose."""
    if name := _ROW_NAME.match(line.text, 0, 40):
        line = Line.of(line.text[name.end() :])
    if not line.has_words:
        return line
    if remark := _REMARK.search(line.text, 0, _SAMPLE):
        row = Line.of(line.text[: remark.start()])
        if row.cells[:1].isalnum() and len(row.cells) > 1 and not row.has_words:
            return row
        if not row.cells:  # a comment line, which may stand between rows
            return Line(b"", b"")
    return Line(b"", b"") if re.match(rb"(?:#|//|%) ?[A-Za-z]{3}", line.text) else None


def _size(block: list[Line]) -> int:
    return sum(len(line.cells) for line in block)


def _weight(block: list[Line]) -> tuple[bool, int]:
    """Code that comes with a maze often has lists of pairs, and banners made of one symbol."""
    rows = [line.cells for line in block if line.cells]
    is_pairs = all(len(row.replace(b"-", b"")) <= 2 for row in rows)
    is_banner = len(rows) < 3 and not any(row.strip(b"#=-*_~") for row in rows)
    return not (is_pairs or is_banner), 0 if is_banner and len(rows) < 2 else _size(block)


def _symbol_count(cells: bytes) -> int:
    return len(cells.translate(None, b"acdefghijklmnpqrstuvwyz"))


def _is_rival(other: list[Line], block: list[Line]) -> bool:
    """Whether leaving `other` out could be leaving out a maze, or part of this one."""
    rows = [line.cells for line in other if line.cells]
    symbols = alphabet(b"".join(rows))
    if not rows or not symbols & alphabet(b"".join(line.cells for line in block[:50])):
        return False
    if len(rows) == 1:
        return len(rows[0]) > 2 and len(rows[0]) == len(block[-1].cells) and b"-" not in rows[0]
    return len(symbols) > 1 and _weight(other)[0]


def _longest_stretch(text: bytes) -> Line:
    """The longest part of a line that has no words."""
    stretches = WORD.split(text, _MOST_WORDS)
    if len(stretches) > _MOST_WORDS:
        raise MazeError(NO_GRID)
    stretch = max(stretches, key=lambda part: len(part.translate(None, SEPARATORS)))
    if stretch is not stretches[0]:
        # "Maze 1 0100 ...": the number is the title's unless it is written just as the cells are.
        number = _NUMBER_IN_TITLE.match(stretch, 0, _SAMPLE)
        if number and (len(number[1]) != len(number[3]) or number[2] != number[4] or int(number[1][0]) > 1):
            stretch = stretch[number.end() :]
        stretch = re.sub(rb"\A(?:[?!.:,]{1,3}\s)", b"", stretch)
    return Line.of(stretch.strip(b" \t:?!"))


def _row_among_words(line: Line, row: Line | None, near: Line, far: Line) -> Line | None:
    """A line next to the grid that has words but is a row all the same. Dropping it would be a misread."""
    width = usual([len(near.cells), len(far.cells)])
    if row is not None:
        return row if row.cells else None
    if len(line.text) > _SAMPLE or width < 2 or len(WORD.findall(line.text)) >= _MOST_WORDS:
        return None
    symbols = alphabet(near.cells + far.cells) | set(b"01")
    model = near.text.strip(SEPARATORS)
    for stretch in WORD.split(line.text):
        inside = Line.of(stretch.strip(SEPARATORS + b"?!"))
        if len(inside.text) == len(model) > 2 and _share(inside.cells, symbols) > 0.6:
            return inside
    tokens = _TOKEN.findall(line.text)
    if len(model) > width:
        cells = sum(len(token) == 1 and token[0] in symbols for token in tokens)
        return line if cells >= max(2, width / 2) and cells > len(tokens) / 2 else None
    longest = max(tokens, key=lambda token: _share(token, symbols) * len(token), default=b"")
    return Line.of(longest) if len(longest) >= max(3, width - 1) and _share(longest, symbols) >= 0.5 else None


def _share(cells: bytes, symbols: set[int]) -> float:
    return sum(cell in symbols for cell in cells) / max(len(cells), 1)
