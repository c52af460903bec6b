"""Thin-wall drawings, such as +--+ and o---o: R×C rooms become a (2R+1)×(2C+1) table."""

import re

import numpy as np

from maze.errors import MazeError
from maze.grid import Grid, Mask, check_size
from maze.read.lines import Line
from maze.read.script import alphabet
from maze.read.table import SPACE, canvas

_WALL = ord("#")
_EDGE = re.compile(rb"\s*+([+oO.*])(?=.*-)[^|]*\1\s*+")
_DOOR = re.compile(rb"\+ ++\+")
_WITHOUT_DIGITS = bytes.maketrans(b"0123456789", b" " * 10)
_UNDERSCORE_TOP = re.compile(rb"[ _.]*_[ _.]*")
# Whatever else is drawn in a room is a route or a decoration.
_MARKS = np.array(
    [code if chr(code) in "SEFGABsefgab23" or code > 0x86 else SPACE for code in range(256)], "B"
)


def read_drawing(lines: list[Line]) -> Grid | None:
    """None if the lines are no such drawing."""
    if not any(b"|" in line.text or b"+" in line.text or b"o-" in line.text for line in lines[:4]):
        return None
    texts = [line.text for line in lines if line.text.strip()]
    if b"+=" in texts[0]:
        texts = [text.replace(b"=", b"-") for text in texts]
    if len(texts) > 1 and _UNDERSCORE_TOP.fullmatch(texts[0][:200]) and b"|" in texts[1]:
        return _read_underscores(texts)
    texts = _without_surroundings(texts)
    edge = _EDGE.fullmatch(texts[0]) or _EDGE.fullmatch(texts[-1])
    if edge and any(b"4" in text for text in texts) and any(_DOOR.search(text) for text in texts[1:-1]):
        texts = [text.translate(_WITHOUT_DIGITS) for text in texts]  # numbered rooms; a table has no doors
    if not edge or len(texts) < 3 or alphabet(b"".join(texts)) & set(b"01"):
        return None
    if edge[1] != b"+":
        texts = [text if b"|" in text else text.replace(edge[1], b"+") for text in texts]
    page = canvas(_with_open_rows(texts) if any(not line.text.strip() for line in lines) else texts)
    posts, across, upright = page == ord("+"), page == ord("-"), page == ord("|")
    height = _pitch((posts | across).any(axis=1))
    width = _pitch((posts | upright).any(axis=0))
    is_frame = (height, width) == (len(page) - 1, page.shape[1] - 1) and height > 2
    if is_frame:
        return None
    if min(height, width) < 2 or (len(page) - 1) % height or (page.shape[1] - 1) % width:
        raise MazeError(
            "The walls of that drawing don't line up in rows and columns. "
            "If chat squeezed its spaces, give it in a code block or a file."
        )
    check_size(2 * (len(page) // height) + 1, 2 * (page.shape[1] // width) + 1)
    walls = _shrink((across | upright).view(np.uint8), height, width).view(bool)
    walls[::2, ::2] = True
    contents = _shrink(np.where(posts | across | upright, SPACE, page), height, width)
    if walls[1::2, ::2].all() and walls[::2, 1::2].all() and (_MARKS[contents] != contents).any():
        return contents[1::2, 1::2]  # a ruled table, whose boxes are the cells
    walls |= contents == _WALL
    return np.where(walls, np.uint8(_WALL), _shrink(_MARKS[page], height, width))


def _without_surroundings(texts: list[bytes]) -> list[bytes]:
    """Labels and arrows outside the outer wall."""
    edges = [index for index, text in enumerate(texts) if b"+-" in text and _EDGE.fullmatch(text)]
    if len(edges) < 2 or edges[0] > 1 or edges[-1] < len(texts) - 2:
        return texts
    top = texts[edges[0]]
    left, right = top.index(top.strip()), len(top.rstrip())
    inside = texts[edges[0] : edges[-1] + 1]
    outside = b"".join([*texts[: edges[0]], *texts[edges[-1] + 1 :], *(t[:left] + t[right:] for t in inside)])
    is_part = any(mark in outside for mark in b"+|#.SEse") or not outside.strip()
    return texts if is_part else [text[left:right] for text in inside]


def _with_open_rows(texts: list[bytes]) -> list[bytes]:
    """A row of rooms that is open at both sides is an empty line, so put one between two lines of posts."""
    rows = texts[:1]
    for text in texts[1:]:
        rows += [b"", text] if b"+" in text and b"+" in rows[-1] else [text]
    return rows


def _pitch(on_line: Mask) -> int:
    return int(np.gcd.reduce(np.flatnonzero(on_line)))


def _shrink(page: Grid, height: int, width: int) -> Grid:
    """Keep each line of posts, and merge what lies between two of them into its highest code."""
    for axis, pitch in enumerate((height, width)):
        lines = np.arange(page.shape[axis])
        page = np.maximum.reduceat(page, lines[lines % pitch < 2], axis=axis)
    return page


def _read_underscores(texts: list[bytes]) -> Grid:
    """|_|_ _|, where one line holds both a row of rooms and the walls below them."""
    if len(texts[0].rstrip()) < len(texts[1].rstrip()) - 1 and texts[0].startswith(b"_"):
        texts = [b" " * (len(texts[1]) - len(texts[1].lstrip()) + 1) + texts[0], *texts[1:]]
    page = canvas(texts)
    upright = page == ord("|")
    width = _pitch(upright.any(axis=0))
    if width < 2 or (page.shape[1] - 1) % width:
        raise MazeError("The walls of that drawing don't line up in columns.")
    check_size(2 * len(page) - 1, 2 * (page.shape[1] // width) + 1)
    drawn = np.full((2 * len(page) - 1, page.shape[1]), SPACE, np.uint8)
    drawn[::2][page == ord("_")] = drawn[1::2][upright[1:]] = drawn[::2, ::width] = _WALL
    drawn[1::2] = np.maximum(drawn[1::2], _MARKS[page[1:]])
    return _shrink(drawn, 2, width)
