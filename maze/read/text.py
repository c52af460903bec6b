"""The stages from text to a table of symbols."""

from maze.errors import MazeError
from maze.grid import Grid, check_size
from maze.read.arrows import without_wide_arrows
from maze.read.block import find_block
from maze.read.drawing import read_drawing
from maze.read.flat import reshape, restore_rows
from maze.read.hints import Hints, find_hints
from maze.read.labels import check_size_header, take_size, without_labels
from maze.read.lines import Line
from maze.read.listing import unlisted
from maze.read.markup import without_markup
from maze.read.script import NO_GRID, Script
from maze.read.table import tabulate


def read_table(script: Script, columns: int | None, notes: list[str]) -> tuple[Grid, Hints]:
    block = find_block(unlisted(without_markup(script.text)))
    hints = find_hints(block.around)
    size, lines = take_size(block.lines)
    lines = without_wide_arrows(lines)
    if len(filled := [line for line in lines if line.cells]) == 1:
        lines = restore_rows(filled[0], script, columns, size or hints.size, notes)

    table = read_drawing(lines)
    if table is None:
        lines = without_labels(lines, notes)
        if not any(line.cells for line in lines):
            raise MazeError(NO_GRID)
        if columns and _are_wrapped(lines):
            lines = reshape(b"".join(line.cells for line in lines), columns, (), notes)
        table = tabulate(lines, script, notes)
        if columns not in (None, table.shape[1]):
            raise MazeError(f"The rows have {table.shape[1]} cells each, but columns is {columns}.")
    else:
        notes.append("each thin wall counts as a cell")
    check_size(*table.shape)
    check_size_header(size, table.shape)
    return table, hints


def _are_wrapped(lines: list[Line]) -> bool:
    """Whether digits were broken into lines with no regard for rows: one a line, or at a margin."""
    lengths = [len(line.cells) for line in lines if line.cells]
    is_digits = any(b"0" in line.cells for line in lines)
    return is_digits and len(set(lengths[:-1])) == 1 and (lengths[0] == 1 or lengths[-1] < lengths[0])
