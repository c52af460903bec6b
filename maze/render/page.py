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
    top, left = y - coverage.shape[0] // 2, x - coverage.shape[1] // 2
    coverage = coverage[max(0, -top) :, max(0, -left) :]
    area = pixels[max(0, top) :, max(0, left) :][: coverage.shape[0], : coverage.shape[1]]
    return area, coverage[: area.shape[0], : area.shape[1]]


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
