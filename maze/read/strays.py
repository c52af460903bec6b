"""Lines that touch a grid and have no words, yet aren't rows: a contest's numbers, a prompt, a pointer."""

import re
from itertools import groupby

from maze.read.labels import Size
from maze.read.lines import Line, sample
from maze.read.script import Script, alphabet
from maze.read.table import has_passages, spaces_are_cells

_MOST_STRAYS = 4
_LONGEST_STRAY = 40
_NUMBERS = re.compile(rb" *\d+(?: +\d+){1,3} *")
_OUTER_WALL = re.compile(rb" *+(?=.{5})([#X%@\x87-\xfe])\1*+(?:[ SEFG]{1,2}\1++)? *+")
_POINTER = re.compile(rb" +([SEFGsefgvV^\x80\x81]) *")
_WALL_WITH_GAP = re.compile(rb" *[^\s\d]+( +)[^\s\d]+ *")


def split_strays(lines: list[Line], size: Size, script: Script) -> tuple[list[Line], list[Line]]:
    """The grid, and the strays. A line that may be a faulty row stays, to be refused as one."""
    body = _walled_rows(lines) or _even_rows(lines, size, script)
    if not body:
        return lines, []
    strays = [line for line in lines[: body.start] + lines[body.stop :] if line.cells]
    return (lines[body.start : body.stop], strays) if strays else (lines, [])


def _walled_rows(lines: list[Line]) -> range | None:
    """From the top wall to the bottom wall of a maze whose passages are spaces."""
    edges = {*range(len(lines))[:_MOST_STRAYS], *range(len(lines))[-_MOST_STRAYS:]}
    walls = sorted(index for index in edges if _OUTER_WALL.fullmatch(lines[index].text))
    if not walls or walls[-1] - walls[0] < 4:
        return None
    body, top = range(walls[0], walls[-1] + 1), lines[walls[0]]
    wall, rows = top.cells[:1], lines[body.start : body.stop]
    others = lines[: body.start] + lines[body.stop :]
    is_closed = sum(not row.text.startswith(top.text[: top.text.index(wall) + 1]) for row in rows) < 3
    is_apart = not any(len(line.text) > _LONGEST_STRAY or wall in line.cells for line in others)
    has_spaces = any(b" " in row.text.strip() for row in rows)
    return body if is_closed and is_apart and has_spaces else None


def _even_rows(lines: list[Line], size: Size, script: Script) -> range | None:
    """The longest run of rows of one length, if all other lines are strays."""
    filled = [index for index, line in enumerate(lines) if line.cells]
    runs = [list(run) for _, run in groupby(filled, lambda index: len(lines[index].cells))]
    body = max(runs, key=len, default=[])
    if len(body) < 3 or not 0 < len(filled) - len(body) <= _MOST_STRAYS:
        return None
    rows = sample([lines[index] for index in body])
    if not has_passages(rows, script) or spaces_are_cells(rows, script):
        return None
    is_whole = {*size} == {len(body), len(rows[0].cells)}
    symbols = alphabet(b"".join(row.cells for row in rows))
    are_strays = all(_is_stray(lines[index], rows[0], symbols, is_whole) for index in {*filled} - {*body})
    return range(body[0], body[-1] + 1) if are_strays else None


def _is_stray(line: Line, row: Line, symbols: set[int], is_whole: bool) -> bool:
    if len(line.text) > _LONGEST_STRAY:
        return False
    if is_whole and _NUMBERS.fullmatch(line.text):
        return True
    if line.cells.isalnum() and len(line.cells) >= len(row.cells) - 1:
        return False  # column labels
    is_laid_out_alike = any(line.text.count(gap) >= row.text.count(gap) > 1 for gap in b" \t,;")
    familiar = sum(cell in symbols or cell in b"SEFGsefg" for cell in line.cells)
    return not is_laid_out_alike and familiar <= len(line.cells) / 2


def without_pointers(lines: list[Line], notes: list[str]) -> list[Line]:
    """A letter or an arrow outside a gap in the top or bottom wall. As a row, it would be a way round."""
    if len(lines) < 5 or not (_POINTER.fullmatch(lines[0].text) or _POINTER.fullmatch(lines[-1].text)):
        return lines
    inner = _into_gap(_into_gap(lines)[::-1])[::-1]
    notes += ["skipped what points at the gaps"] * (len(inner) < len(lines))
    return inner


def _into_gap(lines: list[Line]) -> list[Line]:
    pointer, wall = _POINTER.fullmatch(lines[0].text), _WALL_WITH_GAP.fullmatch(lines[1].text)
    if not (pointer and wall and wall.start(1) <= pointer.start(1) < wall.end(1) and len(lines[1].cells) > 3):
        return lines
    text, column = lines[1].text, pointer.start(1)
    mark = pointer[1] if pointer[1] in b"SEFGsefg" else b" "
    return [Line.of(text[:column] + mark + text[column + 1 :]), *lines[2:]]
