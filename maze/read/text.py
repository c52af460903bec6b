"""The stages from text to a maze, in order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from maze.errors import MazeError
from maze.grid import Grid, check_size
from maze.read.arrows import without_wide_arrows
from maze.read.block import SEVERAL_GRIDS, find_block
from maze.read.drawing import read_drawing
from maze.read.ends import Reading
from maze.read.flat import reshape, restore_rows
from maze.read.hints import Hints, comments_in, find_hints
from maze.read.key import said_walls
from maze.read.labels import check_size_header, take_size, without_labels
from maze.read.legend import sketch_of
from maze.read.lines import Line, split_lines
from maze.read.listing import unlisted
from maze.read.markup import without_markup
from maze.read.said import settle_as_said
from maze.read.script import NO_GRID, Script
from maze.read.strays import split_strays, without_pointers
from maze.read.table import tabulate
from maze.read.words import without_cell_words


class Source(NamedTuple):
    lines: list[bytes]
    comments: bytes


class Page(NamedTuple):
    table: Grid  # one symbol a cell
    hints: Hints
    is_drawing: bool


def read_text(
    source: str | bytes,
    columns: int | None,
    walls: int | None,
    start: Sequence[int] | None,
    end: Sequence[int] | None,
) -> Reading:
    notes: list[str] = []
    script = Script()
    # Each form of the text is let go once the next is made: fresh memory costs more than the work on it.
    page = _page(_source(script.transcribe(source), script), script, columns, notes)
    key = page.hints.key
    sketch = sketch_of(page.table, script, key, walls, notes)
    if page.is_drawing:
        sketch = replace(sketch, symbol=None)
    elif walls is None:
        walls = said_walls(key, page.table, sketch.ones)
        notes += [f"{sketch.symbol or 1} is open, as the text says"] * (walls == 0)
        sketch = replace(sketch, symbol=None) if walls == 0 else sketch
    reading = settle_as_said(sketch, page.hints.places, notes, walls, start, end)
    is_unstated = walls is None and not (page.is_drawing or sketch.symbol or sketch.is_goal_digit)
    if is_unstated and key.is_hinted and reading.walls:
        return replace(reading, notes=(*reading.notes, "1 is a wall"))  # the text may have said otherwise
    return reading


def _source(text: bytes, script: Script) -> Source:
    if script.is_plain:
        return Source(split_lines(text), b"")
    return Source(without_cell_words(unlisted(without_markup(text))), comments_in(text))


def _page(source: Source, script: Script, columns: int | None, notes: list[str]) -> Page:
    block = find_block(source.lines, script.is_plain, notes)
    size, lines = take_size(without_pointers(block.lines, notes))
    lines, strays = split_strays(without_wide_arrows(lines, script), size, script)
    notes += [f"skipped the line {script.quote(line.text.strip())}" for line in strays]
    around = b"\n".join([block.around, *(line.text for line in strays)])
    hints = find_hints(around, source.comments, block.is_exit_first)
    if len(filled := [line for line in lines if line.cells]) == 1:
        lines = restore_rows(filled[0], script, columns, size or hints.size, notes)
    drawing = read_drawing(lines)
    table = _table(lines, script, columns, notes) if drawing is None else drawing
    check_size(*table.shape)
    check_size_header(size, table.shape)
    notes += ["read from a line drawing"] * (drawing is not None)
    return Page(table, hints, drawing is not None)


def _table(lines: list[Line], script: Script, columns: int | None, notes: list[str]) -> Grid:
    lines, has_row_labels = without_labels(lines, notes)
    if not any(line.cells for line in lines):
        raise MazeError(NO_GRID)
    if columns and _are_wrapped(lines):
        lines = reshape(b"".join(line.cells for line in lines), columns, (), notes)
    table = tabulate(lines, script, notes)
    if columns not in (None, table.shape[1]):
        raise MazeError(f"The rows have {table.shape[1]} cells each, but columns is {columns}.")
    _note_empty_lines(lines, notes)
    if not has_row_labels:  # a blanked label leaves its delimiter behind
        _note_empty_columns(lines, table, notes)
    return table


def _note_empty_lines(lines: list[Line], notes: list[str]) -> None:
    """Unless it follows every row, an empty line may be where one grid ends and another begins."""
    filled = [index for index, line in enumerate(lines) if line.text]
    gaps = [(lines[above], lines[below]) for above, below in pairwise(filled) if below > above + 1]
    if 0 < len(gaps) < len(filled) / 2:
        if any({*above.cells, *below.cells} in ({*b"1"}, {*b"#"}) for above, below in gaps):
            raise MazeError(SEVERAL_GRIDS)  # two outer walls, back to back
        notes.append("joined the rows across an empty line")


def _note_empty_columns(lines: list[Line], table: Grid, notes: list[str]) -> None:
    """A spreadsheet's empty column may be one whose values were lost."""
    row = next(line.text for line in reversed(lines) if line.cells)
    if table.shape[1] > 1 and any(row.count(mark) >= table.shape[1] for mark in b",;\t"):
        notes.append("skipped the empty columns")


def _are_wrapped(lines: list[Line]) -> bool:
    """Whether digits were broken into lines with no regard for rows: one a line, or at a margin."""
    lengths = [len(line.cells) for line in lines if line.cells]
    is_digits = any(b"0" in line.cells for line in lines)
    return is_digits and len(set(lengths[:-1])) == 1 and (lengths[0] == 1 or lengths[-1] < lengths[0])
