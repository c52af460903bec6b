"""Settle a grid's ends in the light of what the text round it says about them."""

from collections.abc import Sequence
from dataclasses import replace

from maze.errors import EndsError
from maze.grid import Cell, Maze
from maze.read.ends import Reading, Sketch, has_border, settle
from maze.read.places import Corner, Place, Places

_GIVE_ENDS = "Give a start and an end, as row and column from 0."
_USUAL_CORNERS = ((0, 0), (1, 1))


def settle_as_said(
    sketch: Sketch,
    places: Places,
    notes: list[str],
    walls: int | None,
    start: Sequence[int] | None,
    end: Sequence[int] | None,
) -> Reading:
    """The text counts only for an end that is neither given nor marked."""
    said = (
        places.start if start is None and sketch.start is None else Place(),
        places.end if end is None and sketch.end is None else Place(),
    )
    said_start, said_end = _said_cells(said, sketch, notes)
    notes += [f"the text gives the entrance as {said_start}"] * bool(said_start)
    notes += [f"the text gives the exit as {said_end}"] * bool(said_end)
    start, end = said_start or start, said_end or end
    if start is None and end is None and not (sketch.start and sketch.end):
        if places.has_bare_ends:
            raise EndsError(
                "The two pairs of numbers beside the grid may be its ends, but I can't tell how they count. "
                + _GIVE_ENDS
            )
        notes += ["ignored the coordinates in the text"] * (len(places.cells) == 2)
    reading = settle(sketch, notes, walls, start, end)
    if start is None and end is None and not (sketch.start or sketch.end):
        reading = _oriented(reading, said, places.is_exit_first)
    _check_unordered(said, reading.maze, ring=int(reading.maze.grid.shape != sketch.ones.shape))
    return reading


def _said_cells(said: Sequence[Place], sketch: Sketch, notes: list[str]) -> list[Cell | None]:
    """Counted from 0, unless they fit the grid only when counted from 1."""
    rows, columns = sketch.ones.shape
    cells = [place.cell for place in said if place.cell]
    is_outside = any(row == rows or column == columns for row, column in cells)
    first = int(is_outside and min(map(min, cells)) > 0)
    notes += ["the text counts from 1"] * first
    found = [place.cell and (place.cell[0] - first, place.cell[1] - first) for place in said]
    for index, (_, _, (down, across)) in enumerate(said):
        if found[index] or down is None or across is None or (down, across) == _USUAL_CORNERS[index]:
            continue
        if not has_border(sketch.ones):  # inside one, a corner only tells which opening is which
            found[index] = (down * (rows - 1), across * (columns - 1))
    return found


def _oriented(reading: Reading, said: Sequence[Place], is_exit_first: bool) -> Reading:
    """The grid's own ends, the other way round if the text has them so."""
    maze = reading.maze

    def fits(*ends: Cell) -> bool:
        return all(_is_near(place.corner, end, maze) for place, end in zip(said, ends, strict=True))

    if not is_exit_first and fits(maze.start, maze.end):
        return reading
    if fits(maze.end, maze.start):
        note = f"the text puts the entrance at {maze.end}"
        return replace(reading, maze=Maze(maze.grid, maze.end, maze.start), notes=(*reading.notes, note))
    raise EndsError(f"The text says roughly where the ends are, but not at which cells. {_GIVE_ENDS}")


def _is_near(corner: Corner, cell: Cell, maze: Maze) -> bool:
    return all(
        far is None or abs(far * (side - 1) - index) <= side / 2
        for far, index, side in zip(corner, cell, maze.grid.shape, strict=True)
    )


def _check_unordered(said: Sequence[Place], maze: Maze, ring: int) -> None:
    """Coordinates such as x and y need no answer if some way of counting them gives the ends as found."""
    pairs = [
        (sorted(place.unordered), sorted(end))
        for place, end in zip(said, (maze.start, maze.end), strict=True)
        if place.unordered and not place.cell
    ]
    offsets = {number - index for pair in pairs for number, index in zip(*pair, strict=True)}
    if len(offsets) > 1 or not offsets <= {ring, ring + 1}:
        raise EndsError(f"The text places the ends, but I can't tell the row from the column. {_GIVE_ENDS}")
