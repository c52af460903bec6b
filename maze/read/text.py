"""The stages from text to a maze, in order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from maze.errors import MazeError
from maze.grid import Grid, check_size
from maze.read.arrows import without_wide_arrows
from maze.read.block import SEVERAL_GRIDS, find_block
from maze.read.drawing import read_drawing
from maze.read.ends import Reading, Sketch, settle
from maze.read.flat import reshape, restore_rows
from maze.read.hints import find_hints
from maze.read.labels import Size, check_size_header, take_size, without_labels
from maze.read.legend import sketch_of
from maze.read.lines import Line, split_lines
from maze.read.listing import unlisted
from maze.read.markup import without_markup
from maze.read.script import NO_GRID, Script
from maze.read.table import tabulate


def read_text(
    script: Script,
    columns: int | None,
    walls: int | None,
    start: Sequence[int] | None,
    end: Sequence[int] | None,
) -> Reading:
    notes: list[str] = []
    texts = split_lines(script.text) if script.is_plain else unlisted(without_markup(script.text))
    block = find_block(texts, notes)
    hints = find_hints(block.around)
    sketch = _sketch(block.lines, script, columns, walls, hints.size, notes)
    if walls is None and hints.walls is not None and sketch.may_swap:
        walls = hints.walls
        notes += [] if walls else ["0 is the wall, as the text says"]
    if start is None and sketch.start is None and hints.start:
        start = hints.start
        notes.append(f"the text gives the entrance as {start}")
    if end is None and sketch.end is None and hints.end:
        end = hints.end
        notes.append(f"the text gives the exit as {end}")
    return settle(sketch, notes, walls, start, end)


def _sketch(
    lines: list[Line], script: Script, columns: int | None, walls: int | None, hinted: Size, notes: list[str]
) -> Sketch:
    size, lines = take_size(lines)
    lines = without_wide_arrows(lines, script)
    if len(filled := [line for line in lines if line.cells]) == 1:
        lines = restore_rows(filled[0], script, columns, size or hinted, notes)
    drawing = read_drawing(lines)
    table = _table(lines, script, columns, notes) if drawing is None else drawing
    check_size(*table.shape)
    check_size_header(size, table.shape)
    sketch = sketch_of(table, script, walls, notes)
    if drawing is None:
        return sketch
    notes.append("read from a line drawing")
    return replace(sketch, symbol=None)


def _table(lines: list[Line], script: Script, columns: int | None, notes: list[str]) -> Grid:
    lines = without_labels(lines, notes)
    if not any(line.cells for line in lines):
        raise MazeError(NO_GRID)
    if columns and _are_wrapped(lines):
        lines = reshape(b"".join(line.cells for line in lines), columns, (), notes)
    table = tabulate(lines, script, notes)
    if columns not in (None, table.shape[1]):
        raise MazeError(f"The rows have {table.shape[1]} cells each, but columns is {columns}.")
    _note_empty_lines(lines, notes)
    return table


def _note_empty_lines(lines: list[Line], notes: list[str]) -> None:
    """Unless it follows every row, an empty line may be where one grid ends and another begins."""
    filled = [index for index, line in enumerate(lines) if line.text]
    gaps = [(lines[above], lines[below]) for above, below in pairwise(filled) if below > above + 1]
    if 0 < len(gaps) < len(filled) / 2:
        if any({*above.cells, *below.cells} in ({*b"1"}, {*b"#"}) for above, below in gaps):
            raise MazeError(SEVERAL_GRIDS)  # two outer walls, back to back
        notes.append("joined the rows across an empty line")


def _are_wrapped(lines: list[Line]) -> bool:
    """Whether digits were broken into lines with no regard for rows: one a line, or at a margin."""
    lengths = [len(line.cells) for line in lines if line.cells]
    is_digits = any(b"0" in line.cells for line in lines)
    return is_digits and len(set(lengths[:-1])) == 1 and (lengths[0] == 1 or lengths[-1] < lengths[0])
