"""Recover a maze's grid from a picture, or refuse."""

from dataclasses import dataclass

import numpy as np

from maze.grid import Cell, Grid
from maze.read.picture.copies import copied_maze
from maze.read.picture.decode import decode, picture_format
from maze.read.picture.own import own_maze
from maze.read.picture.search import find_maze

__all__ = ["PictureReading", "is_picture", "read_picture"]


@dataclass(frozen=True, eq=False)
class PictureReading:
    grid: Grid  # with any outer wall, never the margin
    start: Cell | None
    end: Cell | None
    notes: tuple[str, ...]  # what was assumed
    framed: bool = False  # one of our own pictures: the grid and its ends are exact


def is_picture(data: bytes) -> bool:
    """Also true of formats that `read_picture` refuses, so that they aren't taken for text."""
    return picture_format(data) is not None


def read_picture(data: bytes) -> PictureReading:
    """Raises `MazeError` unless a grid agrees with the picture, cell by cell."""
    pixels = decode(data)
    if own := own_maze(pixels) or copied_maze(pixels):
        return PictureReading(own.grid, own.start, own.end, ("read from one of my own pictures",), True)
    seen = find_maze(pixels)
    notes = [f"read from a picture of {'thin walls' if seen.thin else 'blocks'}"]
    if not seen.thin and seen.cell_pixels < 2:
        # A repeated line may be the maze's own, or come from enlarging it.
        notes.append("each pixel is a cell" if seen.cell_pixels == 1 else "repeated lines count once")
    if seen.light_walls:
        notes.append("light is wall")
    if seen.ends:
        notes.append("the coloured marks are the ends")
    elif seen.painted:
        notes.append("coloured cells are open")
    start, end = seen.ends or (None, None)
    return PictureReading(seen.walls.astype(np.uint8), start, end, tuple(notes))
