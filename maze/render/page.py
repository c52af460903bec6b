"""Placing shapes and words on pixels."""

from typing import Literal

import numpy as np

from maze.grid import Grid
from maze.render import palette, shapes
from maze.render.palette import Colour, paint


def stamp(pixels: Grid, coverage: Grid, y: int, x: int, ink: Colour) -> None:
    """Paint a shape centred on (y, x)."""
    paint(*overlap(pixels, coverage, y, x), ink)


def overlap(pixels: Grid, coverage: Grid, y: int, x: int) -> tuple[Grid, Grid]:
    """The pixels under a shape centred on (y, x), and the part of the shape that is on the page."""
    place, coverage = place_of(pixels.shape, coverage, y, x)
    return pixels[place], coverage


def place_of(page: tuple[int, ...], coverage: Grid, y: int, x: int) -> tuple[tuple[slice, slice], Grid]:
    """The same, for a page of that size."""
    top, left = y - coverage.shape[0] // 2, x - coverage.shape[1] // 2
    coverage = coverage[max(0, -top) : max(0, page[0] - top), max(0, -left) : max(0, page[1] - left)]
    top, left = max(0, top), max(0, left)
    return (slice(top, top + coverage.shape[0]), slice(left, left + coverage.shape[1])), coverage


def write(
    pixels: Grid,
    text: str,
    size: int,
    top: int,
    x: int,
    align: Literal["left", "centre", "right"] = "centre",
    bold: bool = False,
) -> None:
    letters = shapes.lettering(text, size, bold)
    height, width = letters.shape
    x += {"left": width // 2, "centre": 0, "right": -(width // 2)}[align]
    stamp(pixels, letters, top + height // 2, x, palette.WALL if bold else palette.LABEL)


def mounted(pixels: Grid, min_width: int, above: int = 0, below: int = 0) -> Grid:
    """The picture on a larger page, with room for words."""
    height, width = pixels.shape
    page = np.zeros((above + height + below, max(width, min_width)), np.uint8)
    left = (page.shape[1] - width) // 2
    page[above : above + height, left : left + width] = pixels
    return page


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
