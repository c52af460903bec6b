"""A cell, as people type one."""

import re
import unicodedata

from maze.errors import EndsError
from maze.grid import Cell

_NUMBER = r"\s*[=:]?\s*(-?[0-9]{1,6})"
_CELL = re.compile(
    rf"[(\[{{]?\s*(?:row|r)?{_NUMBER}(?:\s*[,;:/x×]\s*|\s+|(?=c))(?:column|col|c)?{_NUMBER}\s*[)\]}}]?"
)
_LONGEST = 60


def parse_cell(text: str) -> Cell:
    """Read "3,4", "(3, 4)", "3 4", "r3c4" or "row 3, column 4"."""
    words = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).lower().strip("` ").split())
    if len(text) > _LONGEST or not (found := _CELL.fullmatch(words)):
        raise EndsError("A cell is a row and a column, counted from 0, such as 3,4.")
    return int(found[1]), int(found[2])
