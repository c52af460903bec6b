"""Where the text round a grid puts its ends: as coordinates, or as corners."""

import re
from typing import NamedTuple

from maze.grid import Cell

_STARTS = rb"\b(?:start|entrance|source|src|begins?(?= at))"
_ENDS = rb"\b(?:end|exit|goal|finish|dest|target|reach\b)"
_REST_OF_NAME = rb"[a-z_]{0,9}+"
_LINK = (
    rb"(?:[\s\"':=]|\b(?:is|at|in|on|from|the|cell|square|point|pair|make_pair|pos|position|location|new)\b)"
    rb"{0,14}+"
)
# (3, 4), "3 4", "row 3, column 4" or {"row": 3, "col": 4}; never the start of a longer list.
_PAIR = rb"[\[({]? ?(?:\"?row\"? ?[:=]? ?)?(\d{1,4})(?: ?, ?| )(?:\"?col[a-z]*\"? ?[:=]? ?)?(\d{1,4})"
_PLACE = _LINK + rb"(?:,(?=\d))?" + _PAIR + rb"(?<!000)(?! ?,? ?\d)"
_FROM = rb"\bfrom(?=[^.]{0,20}?\d[)\]]? to [a-z ]{0,12}[(\[]?\d++ ?, ?(?!000))"
_BRACKETED = re.compile(rb"[\[(](\d{1,4}), ?(\d{1,4})[\])]")
# "start, goal = (0, 1), (2, 3)", "between (0, 1) and (2, 3)" or "solve(grid, (0, 1), (2, 3))".
_BOTH = re.compile(
    rb"(?:%s[a-z_]*+, ?%s[a-z_]*+ ?= ?|\bbetween |\w\((?:maze|grid), ?)%s(?:, ?| and )%s"
    % (_STARTS, _ENDS, _BRACKETED.pattern, _BRACKETED.pattern)
)
_BARE_PAIRS = re.compile(rb"(?m)(?:^(?:\d++ \d++(?: \d++ \d++)?|\[\d++, ?\d++\]) *+(?:\n|\Z))++")
_AXIS = rb"\"?(row|r|column|col|c|x|y)\"? ?[:=]? ?(\d{1,4})\b"
_CORNER = rb"(?:top|upper|bottom|lower)[ -](?:left|right)"
_SIDE = rb" (?:is )?(?:at|on|from) the (top|bottom|left|right)\b(?![ -](?:left|right))"

# The row and the column: 0 for top or left, 1 for bottom or right, None if the text doesn't say.
Corner = tuple[int | None, int | None]


class Phrases(NamedTuple):
    """The ways to place one end."""

    pair: re.Pattern[bytes]
    axes: re.Pattern[bytes]  # "start: column 2, row 0" or "startX = 2; int startY = 0"
    square: re.Pattern[bytes]  # "start at C1"
    corner: re.Pattern[bytes]

    @classmethod
    def of(cls, name: bytes, before_pair: bytes, before_corner: bytes) -> "Phrases":
        whole = name + _REST_OF_NAME
        first_axis = rb"(?:%s_?|%s%s[({]? ?)%s" % (name, whole, _LINK, _AXIS)
        return cls(
            re.compile(rb"(?:%s|%s)%s" % (whole, before_pair, _PLACE)),
            re.compile(rb"%s[,;]? ?(?:(?:[a-z]{3,5} )?\"?%s_?)?%s" % (first_axis, name, _AXIS)),
            re.compile(rb"%s%s\b([a-z])(\d{1,2})\b(?!,? ?c\d)" % (whole, _LINK)),
            re.compile(rb"(?:%s|%s)%s(%s)|%s%s" % (whole, before_corner, _LINK, _CORNER, whole, _SIDE)),
        )


_START = Phrases.of(_STARTS, _FROM, rb"\bfrom")
_END = Phrases.of(_ENDS, rb"[\d)\]] to", rb"\b(?:left|right|corner|cell) to")


class Place(NamedTuple):
    cell: Cell | None = None
    unordered: Cell | None = None  # two numbers, either of which may be the row
    corner: Corner = (None, None)


class Places(NamedTuple):
    start: Place
    end: Place
    cells: set[Cell]  # any in brackets, whatever they stand for
    has_bare_ends: bool  # two pairs of numbers with no names, as contests give the ends
    is_exit_first: bool  # by the labels at the grid's edges


def find_places(text: bytes, lines: bytes, is_exit_first: bool) -> Places:
    """`text` is `lines` run together."""
    start, end = _place(_START, text), _place(_END, text)
    if both := _BOTH.search(text):
        start, end = Place((int(both[1]), int(both[2]))), Place((int(both[3]), int(both[4])))
    has_bare_ends = any(len(re.findall(rb"\d+", run)) == 4 for run in _BARE_PAIRS.findall(lines))
    return Places(start, end, _cells(_BRACKETED, text), has_bare_ends, is_exit_first)


def _place(phrases: Phrases, text: bytes) -> Place:
    cells = _cells(phrases.pair, text)
    unordered = {(ord(letter) - ord("a") + 1, int(number)) for letter, number in phrases.square.findall(text)}
    for first_axis, first, second_axis, second in phrases.axes.findall(text):
        numbers = {first_axis[:1]: int(first), second_axis[:1]: int(second)}
        if {*numbers} == {b"r", b"c"}:
            cells.add((numbers[b"r"], numbers[b"c"]))
        else:  # x is the column in graphics, and the row in many contests
            unordered.add((int(first), int(second)))
    corners = {_corner(corner + side) for corner, side in phrases.corner.findall(text)}
    cell, pair = (found.pop() if len(found) == 1 else None for found in (cells, unordered))
    return Place(cell, pair, corners.pop()) if len(corners) == 1 else Place(cell, pair)


def _corner(words: bytes) -> Corner:
    row = (
        0 if words.startswith((b"top", b"upper")) else 1 if words.startswith((b"bottom", b"lower")) else None
    )
    return row, 0 if words.endswith(b"left") else 1 if words.endswith(b"right") else None


def _cells(pattern: re.Pattern[bytes], text: bytes) -> set[Cell]:
    return {(int(row), int(column)) for row, column in pattern.findall(text)}
