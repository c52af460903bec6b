"""Where things are in a picture, in pixels.

Every cell is a square of `pitch` pixels, in both styles. Round the grid lies one more ring of such
squares, which holds the frame, and round that a margin. The pixel at the centre of a cell is never
covered by another cell's marker or route.
"""

from typing import NamedTuple

from maze.grid import MAX_SIDE, Cell

# The pitch for a longest side of up to so many cells. Even, so that a line can lie in the middle.
PITCHES = (
    (4, 112), (7, 80), (10, 60), (13, 48), (17, 40), (23, 32), (31, 26), (41, 20), (55, 16),
    (75, 12), (125, 10), (200, 8), (330, 6), (660, 4), (MAX_SIDE, 2),
)  # fmt: skip
MAX_PITCH = 128

# Shares of the pitch: in the cell style, then in the corridor style.
ROUTE_WIDTH = (0.24, 0.4)
ARROW_SIZE = (0.66, 1.0)
MARKER_SIZE = (0.8, 1.46)
WALL_WIDTH = 0.3

# Shares of the grid's longest side.
MARGIN = 0.036
NUMBERED_MARGIN = 0.075
LABEL_SIZE = 0.036
HALO_SIZE = 0.06

# Below this pitch curves and rules only blur, so the route and markers are bold and square.
SMOOTH_PITCH = 10


class Style(NamedTuple):
    """How one cell is drawn."""

    pitch: int
    corridors: bool

    @property
    def smooth(self) -> bool:
        return self.pitch >= SMOOTH_PITCH

    @property
    def wall_width(self) -> int:
        """Of a corridor's wall."""
        return _even(self.pitch * WALL_WIDTH) if self.pitch > 2 else 1

    @property
    def frame_width(self) -> int:
        if self.corridors:
            return min(self.pitch, self.wall_width + _even(self.pitch / 10))
        return _even(self.pitch / 16)

    @property
    def rule_width(self) -> int:
        """Of the line along the top and left of each cell, in the cell style."""
        return 1 + self.pitch // 40 if self.smooth else 0

    @property
    def route_width(self) -> int:
        if self.smooth:
            return max(4, _even(self.pitch * ROUTE_WIDTH[self.corridors]))
        # Where there is room, a gap parts stretches of the route that run side by side.
        return self.pitch if self.corridors or self.pitch <= 4 else self.pitch - 2

    @property
    def marker_size(self) -> int:
        return _even(self.pitch * MARKER_SIZE[self.corridors]) if self.smooth else self.pitch


class Layout(NamedTuple):
    rows: int
    columns: int
    style: Style
    border: int  # from each edge of the picture to the grid

    @property
    def height(self) -> int:
        return self.rows * self.style.pitch + 2 * self.border

    @property
    def width(self) -> int:
        return self.columns * self.style.pitch + 2 * self.border

    @property
    def span(self) -> int:
        """The grid's longest side."""
        return max(self.rows, self.columns) * self.style.pitch

    def centre(self, cell: Cell) -> tuple[int, int]:
        """As (y, x)."""
        pitch = self.style.pitch
        return self.border + cell[0] * pitch + pitch // 2, self.border + cell[1] * pitch + pitch // 2


def pitch_for(rows: int, columns: int) -> int:
    return next(pitch for side, pitch in PITCHES if max(rows, columns) <= side)


def pitch_within(pixels: int, rows: int, columns: int) -> int:
    """The largest pitch at which the grid and its frame fit so many pixels."""
    return min(MAX_PITCH, max(2, pixels // (max(rows, columns) + 2) // 2 * 2))


def layout_for(
    rows: int, columns: int, corridors: bool, pitch: int | None = None, numbered: bool = True
) -> Layout:
    pitch = pitch or pitch_for(rows, columns)
    span = max(rows, columns) * pitch
    if corridors:
        border = pitch + round(span * MARGIN)
    elif not numbered:
        border = pitch // 2 + round(span * MARGIN) + 2
    else:
        border = max(pitch // 2, round(span * NUMBERED_MARGIN)) + 12
    return Layout(rows, columns, Style(pitch, corridors), border)


def _even(length: float) -> int:
    return max(2, 2 * round(length / 2))
