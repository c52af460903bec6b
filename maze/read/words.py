"""Cells that are spelled out, as in a spreadsheet: Start, End, wall, path."""

import re
from collections import Counter
from itertools import pairwise
from math import isqrt

from maze.grid import MAX_SIDE

_SPELLINGS = {
    b"S": b"START ENTRANCE ENTRY BEGIN SOURCE IN",
    b"E": b"END EXIT FINISH GOAL TARGET OUT",
    b"#": b"WALL BLOCKED BLOCK",
    b".": b"PATH OPEN FREE EMPTY FLOOR",
    # TRUE and FALSE, as spreadsheets in other languages save them
    b"1": b"WAHR VRAI VERDADERO",
    b"0": b"FALSCH FAUX FALSO",
}
_SYMBOLS = {word: symbol for symbol, words in _SPELLINGS.items() for word in words.split()}
_WORD = re.compile(rb"[A-Z]{2,}+")
# With more than a pair of coordinates between them
_BOTH_MARKS = re.compile(rb"\A[^SE]*+(?:S[^SE]{7,}+E|E[^SE]{7,}+S)[^SE]*+\Z")
_PLACE = re.compile(rb"\W*+[SE](?:\W++\d){2}\W*+")
_GAPS = b" \t,;|"
_NOT_LETTERS = bytes(code for code in range(256) if not bytes([code]).isalpha())
_KINDS = bytes(ord(" ") if code in _GAPS else ord("c") for code in range(256))
_FEWEST_FIELDS = 3
_MOST_WORDS = 6


def without_cell_words(lines: list[bytes]) -> list[bytes]:
    """A word is a cell only in a line that is laid out like the row next to it."""
    spelled = {
        index: row
        for index, line in enumerate(lines)
        if len(line.translate(None, _NOT_LETTERS)) > 1 and (row := _shortened(line)) and row != line
    }
    if not spelled:
        return lines
    if sum(bool(line.strip()) for line in lines) == 1:  # the line breaks were lost
        return list(spelled.values()) if _is_whole_grid(*spelled.values()) else lines
    filled = [index for index, line in enumerate(lines) if line.strip(b" |:-")]
    rows = {index: row for index in filled if (row := spelled.get(index) or _shortened(lines[index]))}
    # Looking past one line lets a refusal name the faulty cell in it, rather than a word that is fine.
    pairs = [*pairwise(filled), *zip(filled, filled[2:], strict=False)]
    beside = {
        index
        for above, below in pairs
        if above in rows and below in rows and _are_alike(rows[above], rows[below])
        for index in (above, below)
    }
    spelled = {index: row for index, row in spelled.items() if index in beside}
    # Columns lettered A, B, C have an E of their own.
    grid = [rows[index] for index in beside if not rows[index].translate(None, _GAPS).startswith(b"ABC")]
    if _is_key(spelled, grid, lines):
        return lines
    return [spelled.get(index, line) for index, line in enumerate(lines)]


def is_cell_word(field: bytes) -> bool:
    return field.strip().upper() in _SYMBOLS


def _shortened(line: bytes) -> bytes | None:
    """The line with a symbol for each word; None unless that leaves one symbol a field."""
    if len(line) > 12 * MAX_SIDE:
        return None
    if b"cc" not in line.translate(_KINDS):
        return line
    if b"=" in line or b":" in line or b" - " in line:  # a definition, such as "2 = goal"
        return None
    row = line.upper()
    for _ in range(_MOST_WORDS):
        if not (found := _WORD.search(row)):
            break
        if found[0] not in _SYMBOLS:
            return None
        row = row.replace(found[0], _SYMBOLS[found[0]])
    return None if b"cc" in row.translate(_KINDS) else row


def _is_whole_grid(row: bytes) -> bool:
    """Whether the words in a single line are cells, and not labels on either side of the grid."""
    if not _BOTH_MARKS.search(row):
        return False
    if any(mark in row for mark in b",;\t"):
        return not re.search(rb"(?:\A| )[SE](?: |\Z)", row.replace(b", ", b",").strip())
    unmarked = len(row.translate(None, _GAPS + b"SE"))
    return isqrt(unmarked) ** 2 != unmarked


def _are_alike(row: bytes, other: bytes) -> bool:
    counts = [len(line.translate(None, _GAPS)) for line in (row, other)]
    if b"0" in row + other:
        return counts[0] == counts[1] >= _FEWEST_FIELDS
    # Where only the walls are filled in, it is the fields that line up.
    return any(row.count(mark) == other.count(mark) >= _FEWEST_FIELDS - 1 for mark in b"\t,;|") or (
        counts[0] == counts[1] >= _FEWEST_FIELDS and b"." in row + other
    )


def _is_key(spelled: dict[int, bytes], rows: list[bytes], lines: list[bytes]) -> bool:
    """Whether the words explain the grid, as in "S,Start", "wall,X" or "start 0 2" over "end 2 0"."""
    added: Counter[bytes] = Counter()
    for index, row in spelled.items():
        before = _WORD.sub(b"", lines[index].upper()) if len(row) < 200 else b""
        added.update({symbol: row.count(symbol) - before.count(symbol) for symbol in _SPELLINGS})
    is_repeated = any(
        added[mark] and sum(row.upper().count(mark) for row in rows) > 1 for mark in (b"S", b"E")
    )
    is_coordinates = all(_PLACE.fullmatch(row) for row in spelled.values())
    return is_repeated or is_coordinates or 1 in (added[b"#"], added[b"."])
