"""What the text round a grid says about it: its size, its ends, which symbol is the wall."""

import re
from typing import NamedTuple

from maze.grid import Cell, Grid, Mask

# (3, 4), "3 4", "row 3, column 4" or {"row": 3, "col": 4}; never the start of a longer list.
_PAIR = rb"[\[({]? ?(?:\"?row\"? ?[:=]? ?)?(\d{1,4})(?: ?, ?| )(?:\"?col[a-z]*\"? ?[:=]? ?)?(\d{1,4})"
_LINK = rb"(?:[\s\"':=]|\b(?:is|at|in|the|cell|square|point|pair|pos|position|location|new)\b){0,14}+"
_PLACE = _LINK + _PAIR + rb"(?<!000)(?! ?,? ?\d)"
_STARTS = rb"\b(?:start|entrance|source|src)[a-z_]{0,9}+"
_ENDS = rb"\b(?:end|exit|goal|finish|dest|target)[a-z_]{0,9}+"
_START = re.compile(
    rb"(?:%s|\bfrom(?=[^.]{0,20}?\d[)\]]? to [a-z ]{0,12}[(\[]?\d++ ?, ?(?!000)))" % _STARTS + _PLACE
)
_END = re.compile(rb"(?:%s|[\d)\]] to)" % _ENDS + _PLACE)
_BOTH = re.compile(rb"%s, ?%s ?= ?%s[\])], ?%s" % (_STARTS, _ENDS, _PAIR, _PAIR))
_BRACKETED = re.compile(rb"[\[(](\d{1,4}), ?(\d{1,4})[\])]")
_BARE_PAIRS = re.compile(rb"(?m)(?:^(?:\d++ \d++(?: \d++ \d++)?|\[\d++, ?\d++\]) *+(?:\n|\Z))++")
_SIZE = re.compile(rb"(\d{1,4})(?:\]\[| ?x ?| by )(\d{1,4})|reshape\(\(?(\d{1,4}), ?(\d{1,4})")
_HEIGHT = re.compile(rb"\b(?:rows|height)\"? ?[:=] ?(\d{1,4})")
_WIDTH = re.compile(rb"\b(?:cols|columns|width)\"? ?[:=] ?(\d{1,4})")

_SYMBOL = rb"['\"]?([01#.xo*@%\x87-\xfe])['\"]?"
_VERB = rb"(?:=|:|->|-|is|are|means?|for|(?:represent|denote|indicate|mark)s?)"
_MEANS = rb"(?<![^\s,;(])%s(?:'?s)? ?%s ?(?:an? |the )?" % (_SYMBOL, _VERB)
_WALL = re.compile(_MEANS + rb"(?:wall|block|obstacle)")
_WALL_NAMED_FIRST = re.compile(rb"\b(?:wall|obstacle)s? ?(?:=|is|are) ?%s(?=s?(?:[,;.)]?\s|\Z))" % _SYMBOL)
_OPEN = re.compile(_MEANS + rb"(?:open|path|free|passage|empty|walkable)")
_SAMPLE = 20_000
_MOST_SYMBOLS = 4


class Hints(NamedTuple):
    size: tuple[int, ...]
    walls: set[int]  # the symbols that are said to be walls, in lower case
    passages: set[int]
    start: Cell | None
    end: Cell | None
    cells: set[Cell]  # any in brackets, whatever they stand for
    has_bare_ends: bool  # two pairs of numbers with no names, as contests give the ends


def find_hints(around: bytes) -> Hints:
    text = b" ".join(around[:_SAMPLE].lower().replace(b"\0", b" ").split())
    start, end = _only_cell(_START, text), _only_cell(_END, text)
    if both := _BOTH.search(text):
        start, end = (int(both[1]), int(both[2])), (int(both[3]), int(both[4]))
    return Hints(
        _size(text),
        {symbol[0] for symbol in _WALL.findall(text) + _WALL_NAMED_FIRST.findall(text)},
        {symbol[0] for symbol in _OPEN.findall(text)} - {ord("#")},  # it may open a comment
        start,
        end,
        _cells(_BRACKETED, text),
        any(len(re.findall(rb"\d+", run)) == 4 for run in _BARE_PAIRS.findall(around, 0, _SAMPLE)),
    )


def _size(text: bytes) -> tuple[int, ...]:
    if size := _SIZE.search(text):
        return tuple(int(side) for side in size.groups() if side)
    height, width = _HEIGHT.search(text), _WIDTH.search(text)
    return (int(height[1]), int(width[1])) if height and width else ()


def _cells(pattern: re.Pattern[bytes], text: bytes) -> set[Cell]:
    return {(int(row), int(column)) for row, column in pattern.findall(text)}


def _only_cell(pattern: re.Pattern[bytes], text: bytes) -> Cell | None:
    cells = _cells(pattern, text)
    return cells.pop() if len(cells) == 1 else None


def said_walls(hints: Hints, table: Grid, ones: Mask) -> int | None:
    """1 if the text's legend agrees with the usual reading, 0 if it says the opposite."""
    votes = set()
    for symbols, is_wall in ((hints.walls, True), (hints.passages, False)):
        for symbol in sorted(symbols)[:_MOST_SYMBOLS]:
            drawn = (table == symbol) | (table == bytes([symbol]).upper()[0])
            if drawn.any():
                votes.add(int(ones.flat[drawn.argmax()] == is_wall))
    return votes.pop() if len(votes) == 1 else None


def said_ends(hints: Hints, shape: tuple[int, ...], notes: list[str]) -> tuple[Cell | None, Cell | None]:
    """Counted from 0, unless they fit the grid only when counted from 1."""
    cells = [cell for cell in (hints.start, hints.end) if cell]
    is_outside = any(row == shape[0] or column == shape[1] for row, column in cells)
    first = int(is_outside and min(map(min, cells)) > 0)
    notes += ["the text counts from 1"] * first
    start, end = (cell and (cell[0] - first, cell[1] - first) for cell in (hints.start, hints.end))
    return start, end
