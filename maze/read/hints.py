"""What the text round a grid says about it: its size, its ends, what its symbols mean."""

import re
from typing import NamedTuple

from maze.read.key import Key, find_key
from maze.read.places import Places, find_places

_SIZE = re.compile(rb"(\d{1,4})(?:\]\[| ?x ?| by )(\d{1,4})|reshape\(\(?(\d{1,4}), ?(\d{1,4})")
_HEIGHT = re.compile(rb"\b(?:rows|height)\"? ?[:=] ?(\d{1,4})")
_WIDTH = re.compile(rb"\b(?:cols|columns|width)\"? ?[:=] ?(\d{1,4})")
# The 1 of "Question 1: Path finding" is no symbol of the grid.
_NUMBERED_TITLE = re.compile(
    rb"\b(?:question|task|exercise|problem|assignment|homework|hw|project|lab|part|level|example|step|maze"
    rb"|figure|case|test|week|day) #?\d(?= ?(?::|-(?!>)))"
)
_COMMENT = re.compile(rb"(?<=/\*)[^*]{0,400}+|(?:(?<=[#%])|(?<=//|--|<-))[^\n#%]{0,200}+")
_HAS_WORD = re.compile(rb"[A-Za-z][a-z]{2}|WALL")
_SAMPLE = 20_000


class Hints(NamedTuple):
    size: tuple[int, ...]
    key: Key
    places: Places


def comments_in(text: bytes) -> bytes:
    """They may hold the legend, and are dropped on the way to the grid."""
    return b"\n".join(filter(_HAS_WORD.search, _COMMENT.findall(text, 0, _SAMPLE)))


def find_hints(around: bytes, comments: bytes, is_exit_first: bool) -> Hints:
    lines = (around[:_SAMPLE] + b"\n" + comments).lower()
    text = b" ".join(_NUMBERED_TITLE.sub(b"title", lines).replace(b"\0", b" ").split())
    return Hints(_size(text), find_key(text), find_places(text, lines, is_exit_first))


def _size(text: bytes) -> tuple[int, ...]:
    if size := _SIZE.search(text):
        return tuple(int(side) for side in size.groups() if side)
    height, width = _HEIGHT.search(text), _WIDTH.search(text)
    return (int(height[1]), int(width[1])) if height and width else ()
