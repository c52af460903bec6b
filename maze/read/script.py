"""Text as one byte a symbol, so that later stages are quick and small whatever was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterator

import chardet
import numpy as np

from maze.errors import MazeError
from maze.grid import Grid
from maze.read.symbols import EMOJI_NAMES, LOOKALIKES
from maze.route import ARROWS

UP, DOWN, LEFT, RIGHT = ARROW_CODES = b"\x80\x81\x82\x83"
LETTER = 0x84  # any letter outside ASCII
BLANK = 0x85  # a space or an empty field that is known to be a cell
OTHER = 0x86  # any symbol met after the codes ran out
_FIRST_FREE = 0x87
_INVISIBLE = 0xFF

NO_GRID = "I found no grid in that. Give rows of 0 (open) and 1 (wall), such as 010 000 110."

_CHUNK = 2**18
_MOST_CHARACTERS = 4000
_MOST_SPELLINGS = 40
_EMOJI_NAME = re.compile(rb":([a-z][a-z0-9_]{0,40}+):", re.IGNORECASE)
_CUSTOM_EMOJI = re.compile(rb"<a?:(\w{2,32}+):\d{1,20}+>")


class Script:
    """ASCII stands for itself; every other symbol has a code of its own."""

    def __init__(self) -> None:
        self._codes = dict(zip(ARROWS, ARROW_CODES, strict=True)) | {" ": BLANK}
        self._next_code = _FIRST_FREE
        self.is_plain = False

    def transcribe(self, source: str | bytes) -> bytes:
        source = _decoded(source)
        text = source.encode() if source.isascii() else b"".join(self._coded(source))
        if b"\r" in text:
            text = text.replace(b"\r", b"" if b"\r\n" in text else b"\n")
        # Large files are mostly 0s, 1s and separators. Knowing that saves searching them for anything else.
        highest = int(np.frombuffer(text, np.uint8).max(initial=0))
        self.is_plain = highest <= ord("1") and not any(mark in text for mark in b"\0\"'(*./")
        return text if self.is_plain or b":" not in text else self._replace_names(text)

    def glyph(self, code: int) -> str:
        """The symbol as it was typed."""
        if code < UP:
            return chr(code)
        return next((glyph for glyph, known in self._codes.items() if known == code), "\ufffd")

    def quote(self, codes: bytes) -> str:
        """The first few symbols, safe to show in a chat message or a terminal."""
        typed = "".join(map(self.glyph, codes[:8]))
        shown = "".join(glyph if glyph.isprintable() and glyph != "`" else "\ufffd" for glyph in typed[:8])
        return f"`{shown}{'…' if len(codes) > 8 or len(typed) > 8 else ''}`"

    def _code(self, glyph: str) -> int:
        glyph = LOOKALIKES.get(glyph, glyph)
        if len(glyph) == 1:
            plain = unicodedata.normalize("NFKC", glyph)
            category = unicodedata.category(glyph)
            if plain.isascii() and len(plain) == 1:
                return ord(plain)
            if category in ("Mn", "Me", "Cf", "Sk"):  # variation selectors, joiners, skin tones
                return _INVISIBLE
            if category.startswith("L"):
                return LETTER
        if glyph not in self._codes and self._next_code < _INVISIBLE:
            self._codes[glyph] = self._next_code
            self._next_code += 1
        return self._codes.get(glyph, OTHER)

    def _coded(self, source: str) -> Iterator[bytes]:
        code_of = np.zeros(0x110000, np.uint8)
        code_of[:UP] = range(UP)
        distinct = 0
        for first in range(0, len(source), _CHUNK):
            chunk = source[first : first + _CHUNK].replace("…", "...")
            if "\u200d" in chunk:  # a joined sign is part of the emoji before it
                chunk = chunk.replace("\u200d♀", "").replace("\u200d♂", "")
            points = np.frombuffer(chunk.encode("utf-32-le", "surrogatepass"), np.uint32)
            new = np.unique(points[code_of[points] == 0]).tolist()
            distinct += len(new)
            if distinct > _MOST_CHARACTERS:
                raise MazeError(NO_GRID)
            code_of[new] = [self._code(chr(point)) for point in new]
            yield code_of[points].tobytes().replace(bytes([_INVISIBLE]), b"")

    def _replace_names(self, text: bytes) -> bytes:
        """Discord's `:name:` and `<:name:id>`, each as one symbol."""
        for pattern in (_CUSTOM_EMOJI, _EMOJI_NAME):
            text = respell(text, pattern, self._named_symbol)
        return text

    def _named_symbol(self, found: re.Match[bytes]) -> bytes:
        name = found[1].decode().lower()
        return bytes([self._code(EMOJI_NAMES.get(name, f":{name}:"))])


def _decoded(source: str | bytes) -> str:
    if isinstance(source, str):
        return source
    # chardet judges by the first 200 kB, and an arrow grid can be plain ASCII for longer than that.
    encoding = chardet.detect(source)["encoding"]
    return source.decode("utf-8" if encoding in (None, "ascii") else str(encoding), "replace")


def respell(text: bytes, pattern: re.Pattern[bytes], shorter: Callable[[re.Match[bytes]], bytes]) -> bytes:
    """Like `pattern.sub`, for the few spellings that a grid repeats millions of times."""
    position = 0
    for _ in range(_MOST_SPELLINGS):
        if not (found := pattern.search(text, position)):
            break
        text, position = text.replace(found[0], shorter(found)), found.start()
    return text


def alphabet(symbols: bytes | Grid) -> set[int]:
    """The distinct codes; far quicker than `set` on a long run of few symbols."""
    array = np.frombuffer(symbols, np.uint8) if isinstance(symbols, bytes) else symbols
    if array.size and array.max() - array.min() <= 1:
        return {int(array.min()), int(array.max())}
    codes: set[int] = set()
    rest = array.tobytes()
    while rest:
        codes.update(rest[:32])
        rest = rest.translate(None, bytes(codes))
    return codes
