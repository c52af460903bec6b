"""Take off what chat and programming languages wrap round cells: fences, comments, long spellings."""

import re

from maze.errors import MazeError
from maze.read.lines import BREAK, MOST_LINES
from maze.read.script import respell

_MOST_FENCES = 100
_SAMPLE = 2**16

_FENCE_LANGUAGE = re.compile(rb"\A[a-z][a-z+]{0,11}(?<![xo])(?:\n| (?=\S))")
_BLOCK_COMMENT = re.compile(rb"/\*(?:[\s*]{0,8}+[A-Za-z\d\[{](?:[^*]|\*(?!/)){0,400}+| {1,8}+)\*/")
_SHORTENED = re.compile(rb"[01]\.?,? +\.\.\.,? +[01]|[01]\.?\],?\s+\.\.\.,?\s+\[|\[\d+ rows x \d+ columns\]")
_ZERO_FRACTION = re.compile(rb"(?<![^\s,;\[{(|\"'\d-])(\d)\.0*+(?:[eE][+-]?0++)?f?([\s,;\]})|\"'])")
_ZERO_COMMA_FRACTION = re.compile(rb"(\d),0++([;\t\n])")
_DECIMAL_COMMAS = re.compile(rb"(?m)^\d,0++(?:[;\t]\d,0++)++;?$")
_NUMPY_SCALAR = re.compile(rb"np\.\w{3,8}\((\d)\)")
_MENTION = re.compile(rb"<[@#][!&]?\d{15,20}>")
_PROMPT = re.compile(rb"(?m)^>>>?(?: |$)")
_PYTHON_PROMPT = re.compile(rb"(?m)^(?:>>>|\.\.\.)(?: |$)")
_CONTINUATION = re.compile(rb"([01];|\[) ?\.\.\.(?=\s++[01\]])")
_BINARY_PREFIX = re.compile(rb"0b(?<=[\s,\[{]0b)(?=[01]{3})")
_BOLD_DIGITS = re.compile(rb"\*\*([01](?:[ ,]{0,2}+[01])*+)\*\*")
_CONSOLE_LENGTH = re.compile(rb"\(\d{1,4}\) (?=\[[01],)")  # a browser prints "(3) [0, 1, 0]"
_ZERO_EXPONENT = re.compile(rb"(\d)[eE]\+00(?!\d)")
_TRUTHS = {b"1": (b"np.True_", b"True", b"true", b"TRUE"), b"0": (b"np.False_", b"False", b"false", b"FALSE")}


def without_markup(text: bytes) -> bytes:
    if b"`" in text:
        text = _unfenced(text)
    if b">" in text:
        text = _MENTION.sub(b"@someone", text, _MOST_FENCES)
        if text.lstrip().startswith(b"> "):
            text = text.lstrip()[2:]
            text = text.replace(b"\n> " if b"\n" in text else b" > ", b"\n")
        if b">>" in text and text.count(b"\n") <= MOST_LINES:
            text = (_PYTHON_PROMPT if b">>> " in text and b"[" in text else _PROMPT).sub(b"", text)
    if b"..." in text and b"[" in text:
        text = _CONTINUATION.sub(rb"\1", text, MOST_LINES)
    if b'"' in text:
        text = text.replace(b'".toCharArray()', b'"')
    if b"*" in text and b"0" in text:
        text = _BOLD_DIGITS.sub(rb"\1", text, MOST_LINES)
    if b")" in text:
        text = _CONSOLE_LENGTH.sub(b"", text, MOST_LINES)
    if b"_" in text:
        text = text.replace(b"}, _\n", b"},\n")  # Visual Basic's continuation
    if text.startswith(b"//") and text.rstrip().count(b"\n") == text.count(b"\n//"):
        text = text[2:].replace(b"\n//", b"\n")  # all of it is a comment
    if b"0b" in text:
        text = _BINARY_PREFIX.sub(b"", text, MOST_LINES)
    if b"\\" in text:
        text = text.replace(b"\\hline", b"").replace(b'\\n"', b'"')
        for escaped, plain in ((b"\\r\\n", b"\n"), (b"\\n", b"\n"), (b"\\#", b"#"), (b"\\*", b"*")):
            text = text.replace(escaped, plain)
    if b'"' in text or b"'" in text:
        text = text.replace(b'"""', BREAK).replace(b"'''", BREAK)
    if b"/" in text and 0 < text.count(b"/*") <= MOST_LINES:
        text = _BLOCK_COMMENT.sub(b" ", text)
    if b"[" in text and (b"[ ][" in text or b"[ ] [" in text) and b"0" not in text:
        text = text.replace(b"[ ]", b"[.]")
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
        for digit, words in _TRUTHS.items():
            for word in words:
                text = text.replace(word, digit)
        if b"+00" in text:
            text = respell(text, _ZERO_EXPONENT, _groups)
    if b"." in text and (b"0" in text or (b"1" in text and b".1" not in text and b".." not in text)):
        if b" ..." in text and _SHORTENED.search(text):
            raise MazeError(
                "That array was shortened with `...` when it was printed, so cells are missing. "
                "Print all of it with `print(array.tolist())`."
            )
        text = respell(text + b"\n", _ZERO_FRACTION, _groups)
        text = respell(text, _NUMPY_SCALAR, _groups)
    if (b";" in text or b"\t" in text) and len(_DECIMAL_COMMAS.findall(text, 0, _SAMPLE)) > 1:
        text = respell(text + b"\n", _ZERO_COMMA_FRACTION, _groups)
    return text


def _groups(found: re.Match[bytes]) -> bytes:
    return b"".join(found.groups())
