"""Take off what chat and programming languages wrap round cells: fences, comments, long spellings."""

import re

from maze.errors import MazeError
from maze.read.lines import BREAK

_MOST_FENCES = 100
_PIECE = 2**16

_FENCE_LANGUAGE = re.compile(rb"\A[a-z][a-z+]{0,11}(?<![xo])(?:\n| (?=\S))")
_BLOCK_COMMENT = re.compile(rb"/\*[\s*]{0,8}+[A-Za-z\d\[{](?:[^*]|\*(?!/)){0,400}+\*/")
_SHORTENED = re.compile(rb"[01]\.?,? +\.\.\.,? +[01]|[01]\.?\],?\s+\.\.\.,?\s+\[|\[\d+ rows x \d+ columns\]")
_ZERO_FRACTION = re.compile(
    rb"\.(?<=\d\.)(?<![^\s,;\[{(|\"'\d-]\d\.)0*+(?:[eE][+-]?0++)?f?(?![^\s,;\]})|\"'])"
)
_ZERO_COMMA_FRACTION = re.compile(rb",(?<=[;\t\n]\d,)0++(?=[;\t\n])")
_DECIMAL_COMMAS = re.compile(rb"(?m)^\d,0+(?:[;\t]\d,0+)++;?$")
_GAP = re.compile(rb"[\s;]|,(?!0)|,0,")
_TRUTHS = {b"True": b"1", b"true": b"1", b"TRUE": b"1", b"False": b"0", b"false": b"0", b"FALSE": b"0"}


def without_markup(text: bytes) -> bytes:
    if b"`" in text:
        text = _unfenced(text)
    if b">" in text and text.lstrip().startswith(b"> "):
        text = (b"\n" + text.lstrip()).replace(b"\n> ", b"\n")
    if b"\\" in text:
        for escaped, plain in ((b"\\r\\n", b"\n"), (b"\\n", b"\n"), (b"\\#", b"#"), (b"\\*", b"*")):
            text = text.replace(escaped, plain)
    if b'"' in text or b"'" in text:
        text = text.replace(b'"""', BREAK).replace(b"'''", BREAK)
    if b"/" in text and b"/*" in text and text.count(b"/*") < _PIECE:
        text = _BLOCK_COMMENT.sub(b" ", text)
    return _one_digit_a_cell(text)


def _unfenced(text: bytes) -> bytes:
    parts = text.split(b"```", _MOST_FENCES)
    parts[1::2] = [_FENCE_LANGUAGE.sub(b"", part) for part in parts[1::2]]
    text = BREAK.join(parts)
    # One pair of backticks holds a whole grid; more pairs hold a row each.
    return text.replace(b"`", BREAK if text.count(b"`") == 2 else b"")


def _one_digit_a_cell(text: bytes) -> bytes:
    """1.0, 1.000e+00 and True all become 1."""
    if b"e" in text or b"E" in text:
        for word, digit in _TRUTHS.items():
            text = text.replace(word, digit)
    if b"." in text and (b"0" in text or b"1" in text):
        if b" ..." in text and _SHORTENED.search(text):
            raise MazeError(
                "That array was shortened with `...` when it was printed, so cells are missing. "
                "Print all of it with `print(array.tolist())`."
            )
        text = _remove(_ZERO_FRACTION, text)
    if (b";" in text or b"\t" in text) and len(_DECIMAL_COMMAS.findall(text[:_PIECE])) > 1:
        text = _remove(_ZERO_COMMA_FRACTION, b"\n" + text + b"\n")
    return text


def _remove(pattern: re.Pattern[bytes], text: bytes) -> bytes:
    """Piece by piece, because `sub` holds an object for every match until it is done."""
    pieces, first = [], 0
    while first < len(text):
        gap = _GAP.search(text, first + _PIECE, first + 2 * _PIECE)
        last = gap.end() if gap else first + 2 * _PIECE
        # The byte before is there for the pattern to look back at.
        overlap = min(first, 1)
        pieces.append(pattern.sub(b"", text[first - overlap : last])[overlap:])
        first = last
    return b"".join(pieces)
