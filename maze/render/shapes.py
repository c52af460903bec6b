"""Smooth shapes and lettering, as how much of each pixel they cover."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from maze.grid import Grid
from maze.render.palette import COVERED

Point = tuple[float, float]  # x, y: from -1 to 1 across the shape's square

ARROWHEAD = ((1, 0), (-0.8, 1), (-0.55, 0), (-0.8, -1))

_SUPERSAMPLE = 4


class Pen:
    """Draws on a square of `size` pixels."""

    def __init__(self, size: int) -> None:
        self._half = size * _SUPERSAMPLE / 2
        self._image = Image.new("L", (size * _SUPERSAMPLE,) * 2)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._bounds(left, top, right, bottom), radius * self._half, 255)

    def disc(self, radius: float, x: float = 0, y: float = 0, erase: bool = False) -> None:
        self._draw.ellipse(self._bounds(x - radius, y - radius, x + radius, y + radius), 0 if erase else 255)

    def polygon(self, points: Iterable[Point], angle: float = 0) -> None:
        cos, sin = math.cos(angle), math.sin(angle)
        turned = [(x * cos - y * sin, x * sin + y * cos) for x, y in points]
        self._draw.polygon([((x + 1) * self._half - 0.5, (y + 1) * self._half - 0.5) for x, y in turned], 255)

    def coverage(self) -> Grid:
        return _coverage(self._image.reduce(_SUPERSAMPLE))

    def _bounds(self, *edges: float) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round((edge + 1) * self._half) for edge in edges)
        return left, top, max(left, right - 1), max(top, bottom - 1)


Shape = Callable[[Pen], None]


def disc(pen: Pen) -> None:
    pen.disc(1)


def square(pen: Pen) -> None:
    pen.box(-1, -1, 1, 1)


def badge(pen: Pen) -> None:
    pen.box(-0.94, -0.94, 0.94, 0.94, radius=0.3)


def flag(pen: Pen) -> None:
    pen.box(-0.44, -0.58, -0.28, 0.6)
    pen.polygon([(-0.3, -0.58), (0.58, -0.22), (-0.3, 0.16)])


def cross(pen: Pen) -> None:
    for angle in (math.pi / 4, -math.pi / 4):
        pen.polygon([(-0.66, -0.14), (0.66, -0.14), (0.66, 0.14), (-0.66, 0.14)], angle)


def diamond(pen: Pen) -> None:
    pen.polygon([(0, -1), (1, 0), (0, 1), (-1, 0)])


def face(pen: Pen) -> None:
    pen.disc(0.56, y=0.04)
    pen.disc(0.66, y=-0.28, erase=True)
    pen.disc(0.15, -0.3, -0.24)
    pen.disc(0.15, 0.3, -0.24)


def _pointer(angle: float, pen: Pen) -> None:
    pen.polygon([(1, 0), (-0.7, 0.7), (-0.35, 0), (-0.7, -0.7)], angle)


# Clockwise from the right.
POINTERS = tuple(partial(_pointer, turn * math.tau / 16) for turn in range(16))


@lru_cache(maxsize=128)
def drawn(shape: Shape, size: int) -> Grid:
    pen = Pen(size)
    shape(pen)
    return pen.coverage()


def lettering(text: str, size: int, bold: bool = False) -> Grid:
    """Cropped to its ink. The font has little beyond ASCII."""
    font, stroke = _font(size), size / 40 if bold else 0
    left, top, right, bottom = font.getbbox(text, stroke_width=stroke)
    image = Image.new("L", (math.ceil(right - left) + 2, math.ceil(bottom - top) + 2))
    ImageDraw.Draw(image).text((1 - left, 1 - top), text, 255, font, stroke_width=stroke)
    return _coverage(image.crop(image.getbbox()))


# For the few short words that every picture repeats.
label = lru_cache(maxsize=256)(lettering)


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _coverage(image: Image.Image) -> Grid:
    coverage: Grid = (np.asarray(image) * np.float32(COVERED / 255)).round().astype(np.uint8)
    coverage.flags.writeable = False
    return coverage
