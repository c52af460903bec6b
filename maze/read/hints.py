"""What the text round a grid says about it: its size, its ends, which digit is the wall."""

import re
from typing import NamedTuple

from maze.grid import Cell

_PAIR = rb"[\"']? ?(?:[:=]|at|is)? ?[\[({]?\s*+(\d{1,4}) ?,\s*+(\d{1,4})(?!\d| ?, ?\d)"
_START = re.compile(rb"\b(?:(?:start|entrance|source|src)[a-z_]{0,9}+|from)" + _PAIR)
_END = re.compile(rb"(?:\b(?:end|exit|goal|finish|dest|target)[a-z_]{0,9}+|[\d)\]] to)" + _PAIR)
_SIZE = re.compile(rb"(\d{1,4})(?:\]\[| ?x ?| by )(\d{1,4})|reshape\(\(?(\d{1,4}), ?(\d{1,4})")
_MEANS = rb"\b([01])s? ?(?:=|:|->|-|is|are|means?|for|represents?) ?(?:an? |the )?"
_WALL = re.compile(_MEANS + rb"(?:wall|block|obstacle)")
_OPEN = re.compile(_MEANS + rb"(?:open|path|free|passage)")
_SAMPLE = 20_000


class Hints(NamedTuple):
    size: tuple[int, ...] = ()
    walls: int | None = None
    start: Cell | None = None
    end: Cell | None = None


def find_hints(around: bytes) -> Hints:
    text = around[:_SAMPLE].lower()
    size = _SIZE.search(text)
    walls = {int(digit) for digit in _WALL.findall(text)} | {1 - int(digit) for digit in _OPEN.findall(text)}
    return Hints(
        tuple(int(side) for side in size.groups() if side) if size else (),
        walls.pop() if len(walls) == 1 else None,
        _only_cell(_START, text),
        _only_cell(_END, text),
    )


def _only_cell(pattern: re.Pattern[bytes], text: bytes) -> Cell | None:
    cells = {(int(row), int(column)) for row, column in pattern.findall(text)}
    return cells.pop() if len(cells) == 1 else None
