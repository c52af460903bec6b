"""Read a maze from what people paste, save or picture: bytes → text or picture → cells → ends."""

from collections.abc import Sequence

from maze.errors import MazeError, TooLargeError
from maze.grid import MAX_BYTES, MAX_SIDE, Maze
from maze.read.coordinates import parse_cell
from maze.read.ends import Reading, Sketch, settle
from maze.read.picture import is_picture, read_picture
from maze.read.text import read_text

__all__ = ["Reading", "interpret", "parse", "parse_cell"]


def parse(
    source: str | bytes,
    *,
    columns: int | None = None,
    walls: int | None = None,
    start: Sequence[int] | None = None,
    end: Sequence[int] | None = None,
) -> Maze:
    """The maze alone; `interpret` also says what was assumed."""
    return interpret(source, columns=columns, walls=walls, start=start, end=end).maze


def interpret(
    source: str | bytes,
    *,
    columns: int | None = None,
    walls: int | None = None,
    start: Sequence[int] | None = None,
    end: Sequence[int] | None = None,
) -> Reading:
    """Read text, or the bytes of a text file or a picture.

    `columns` gives the shape of a grid without line breaks. `walls=0` swaps walls and passages, and
    `walls=1` insists on the usual reading. `start` and `end` are (row, column) on the grid as given.
    """
    _check_request(source, columns, walls)
    if isinstance(source, bytes) and is_picture(source):
        seen = read_picture(source)
        sketch = Sketch(seen.grid.astype(bool), seen.start, seen.end, may_swap=False)
        reading = settle(sketch, [], walls, start, end)
        # The picture's own notes tell of its marks.
        notes = () if seen.start and seen.end else reading.notes
        return Reading(reading.maze, seen.notes + notes, reading.walls)
    return read_text(source, columns, walls, start, end)


def _check_request(source: str | bytes, columns: int | None, walls: int | None) -> None:
    if not isinstance(source, str | bytes):
        raise MazeError("A maze is read from text or bytes. For an array, use Maze(grid).")
    if len(source) > MAX_BYTES:
        raise TooLargeError(f"That is over the limit of {MAX_BYTES // 2**20} MiB.")
    if columns is not None and not 1 <= columns <= MAX_SIDE:
        raise MazeError(f"Columns must be from 1 to {MAX_SIDE}.")
    if walls not in (None, 0, 1):
        raise MazeError("Walls must be 1 or 0: the digit that stands for a wall.")
