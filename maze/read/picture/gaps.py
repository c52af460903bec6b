"""Gaps in a thin outer wall that pass for wall: filled by a blurred mark, or backed by a dark page."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from maze.read.picture.boxes import Box
from maze.read.picture.colours import distance, tint
from maze.read.picture.decode import Colours, Pixels, colours_of
from maze.read.picture.patches import Fit, Spans, widths

# JPEG smears colour over several pixels, but keeps brightness sharp.
_BRIGHTNESS = np.array([0.3, 0.59, 0.11])
_BLEED = 0.6  # the most of a room's colour that reaches its wall
_FAINT_TINT, _PLAIN_TINT = 15, 58
_ALONG = np.linspace(0.08, 0.92, 9)
_MIDDLE = np.array([0.35, 0.5, 0.65])


def with_hidden_gaps(pixels: Pixels, box: Box, fit: Fit, floor: Colours, wall: Colours) -> Fit | None:
    """None if so many sides are in doubt that the outer wall may be in several colours."""
    area, walls = pixels[box.top : box.bottom, box.left : box.right], fit.walls.copy()
    for lines, rows, columns, grid in (
        (area, fit.rows, fit.columns, walls),
        (area.T, fit.columns, fit.rows, walls.T),
    ):
        for inward, line in (1, 0), (-1, -1):
            sides = columns[1::2]
            own, beside = (
                tint(_middles(lines, rows[row], sides), floor, wall) for row in (line, line + inward)
            )
            painted = _beyond_bleed(own - np.median(own, axis=0), beside)
            ink = _ink_along(lines, rows[line], sides, inward, floor)
            # A round mark leaves the floor showing beside the posts.
            marked = (painted > _PLAIN_TINT) | (painted > _FAINT_TINT) & (ink.min(axis=1) < 0.5)
            grid[line, 1::2] &= ~marked & (ink[:, 2:-2].max(axis=1) > 0.3)
    return replace(fit, walls=walls) if (walls != fit.walls).sum() <= 2 else None


def _places(spans: Spans, shares: NDArray[np.float64]) -> NDArray[np.int64]:
    return (spans[:, :1] + shares * widths(spans)[:, None]).astype(np.int64)


def _middles(lines: Pixels, row: Spans, sides: Spans) -> Colours:
    """The mean colour near the middle of each patch in a row."""
    samples = lines[_places(row[None], _MIDDLE)[0]][:, _places(sides, _MIDDLE)]
    return np.asarray(colours_of(samples).mean(axis=(0, 2)))


def _beyond_bleed(own: Colours, beside: Colours) -> NDArray[np.float64]:
    """How much of each side's tint the paint in its room doesn't explain."""
    bled = (own * beside).sum(axis=1) / ((beside**2).sum(axis=1) + 1)
    return distance(own, bled.clip(0, _BLEED)[:, None] * beside)


def _ink_along(lines: Pixels, line: Spans, sides: Spans, inward: int, floor: Colours) -> NDArray[np.float64]:
    """At points along each side, on the wall's inner face, as shares of its usual ink."""
    first = int(line[0])
    face = lines[first : max(round(line[1]), first + 1)][::-inward][:3]
    ink = np.abs((colours_of(face[:, _places(sides, _ALONG)]) - floor) @ _BRIGHTNESS)
    usual = np.median(ink, axis=(1, 2))
    solid = (usual >= 0.6 * usual.max()).argmax()  # past any blur
    # The floor and the wall may differ only in hue.
    return np.asarray(ink[solid] / usual[solid]) if usual[solid] > 30 else np.ones(ink.shape[1:])
