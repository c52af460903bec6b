"""Input and output that suit terminals, files and pipes alike."""

import codecs
import io
import os
import sys
from pathlib import Path
from typing import TextIO

from maze.errors import MazeError
from maze.grid import MAX_BYTES
from maze.route import ARROWS

_PLAIN = dict(zip(ARROWS + "×", "^v<>x", strict=True))


def allow_any_encoding() -> None:
    """Where a stream has no arrows, the route is drawn with ^ v < >."""
    codecs.register_error("maze", _plain_spelling)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="maze")


def _plain_spelling(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def read_source(name: str) -> bytes:
    """A file, or standard input for "-". One byte past the limit is enough for the reader to refuse it."""
    if name != "-":
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    if sys.stdin is None:
        raise MazeError("Name a file, or give the maze on standard input.")
    if sys.stdin.isatty():
        tell("Paste the maze, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).")
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def show(result: str) -> None:
    _write(sys.stdout, result)


def tell(*remarks: str) -> None:
    """Remarks go to standard error, so that they never enter a pipe."""
    for remark in remarks:
        _write(sys.stderr, remark)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        # Otherwise Python would try the unwritten text again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            raise
