"""A line of text, and the cells on it."""

import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from maze.errors import TooLargeError
from maze.grid import MAX_SIDE

SEPARATORS = b" \t\v\f\x1a,;:|&/\\[]{}()\"'"
# A line that no grid runs across. Earlier stages leave it where they know that a grid starts or stops.
BREAK = b"\n\x00\n"
# Room for a rule or an empty line after each row, and for text around the grid.
MOST_LINES = 5 * MAX_SIDE

# Letters that are cells can stand side by side, as in XXSO. Any other letter makes a word.
WORD = re.compile(
    rb"(?<![a-z\x84])(?=[a-z\x84]{2})[xowpsefgab]*+[a-z\x84]++|=(?<!==)(?!=)|\x00|\x84", re.IGNORECASE
)
_IN_NO_WORD = bytes(code for code in range(256) if not WORD.search(bytes([code, code])) and code != ord("="))


class Line(NamedTuple):
    text: bytes
    cells: bytes  # the text without its separators

    @classmethod
    def of(cls, text: bytes) -> "Line":
        return cls(text, text.translate(None, SEPARATORS))

    @property
    def has_words(self) -> bool:
        return bool(self.cells.translate(None, _IN_NO_WORD) and WORD.search(self.text))


def too_many_rows() -> TooLargeError:
    return TooLargeError(f"That has too many rows: the limit is {MAX_SIDE} cells a side.")


def split_lines(text: bytes) -> list[bytes]:
    stream = io.BytesIO(text.lstrip(b"\n"))
    lines = [line.removesuffix(b"\n") for line in islice(stream, MOST_LINES)]
    if stream.read().strip(SEPARATORS + b"\n"):
        raise too_many_rows()
    return lines


def sample(rows: list[Line]) -> list[Line]:
    """A few rows from all over the grid: enough to tell how it is written."""
    return rows[:: len(rows) // 16 + 1]


def usual(lengths: Iterable[int]) -> int:
    """The commonest; of equals, the first."""
    return Counter(lengths).most_common(1)[0][0]
