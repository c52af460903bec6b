"""A maze being drawn: its walls and line first, then marks above them and shading beneath."""

from functools import lru_cache

import numpy as np

from maze.grid import Cell, Cells, Grid, Mask
from maze.render import palette, shapes, tiles
from maze.render.geometry import HALO_SIZE, LABEL_SIZE, Layout
from maze.render.lattice import doubled_lines, has_ring, merge_doubled, ringed, widen_rooms
from maze.render.page import overlap, place_of, stamp
from maze.render.palette import COVERED, INDEX, Colour, paint
from maze.render.shapes import Shape

_LABEL_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
_LEGIBLE_MARKER = 14


class Canvas:
    def __init__(
        self, walls: Mask, layout: Layout, line: Cells | None = None, ink: Colour = palette.ROUTE
    ) -> None:
        self.layout, self.style = layout, layout.style
        self.pixels: Grid = np.zeros((layout.height, layout.width), np.uint8)
        framed = not (self.style.corridors and has_ring(walls))
        outline = ringed(walls, framed)
        if self.style.corridors:
            self._doubled = doubled_lines(outline)
            merge_doubled(outline, self._doubled)
            widen_rooms(outline, self._doubled)
        chosen = tiles.wall_tiles(outline)
        if line is not None:
            tiles.add_line(chosen, line, self.style)
        if self.style.corridors:
            tiles.lay(chosen, self.style, ink, self._grid_area(self.style.pitch))
        else:
            tiles.lay(chosen[1:-1, 1:-1], self.style, ink, self._grid_area())
        if framed:
            self._draw_frame()

    def shade(self, inks: Grid, rest: Colour = palette.PAPER) -> None:
        """Colour the bare floor of each cell by its palette index, or with `rest` where that is 0."""
        pitch, beyond = self.style.pitch, 0
        if self.style.corridors:
            # The floor reaches into the wall cells, so shade the squares between the cells' centres.
            inks, beyond = ringed(inks, 0), pitch // 2
            widen_rooms(inks, self._doubled)
            inks = np.maximum(inks[:-1], inks[1:])
            inks = np.maximum(inks[:, :-1], inks[:, 1:])
        if rest != palette.PAPER:
            inks = np.where(inks, inks, np.uint8(INDEX[rest]))
        area = self._grid_area(beyond).reshape(len(inks), pitch, -1)
        area += (area == 0) * inks.repeat(pitch, axis=1)[:, None]

    def mark(self, cell: Cell, shape: Shape, ink: Colour, scale: float = 1) -> None:
        size = max(2, 2 * round(self.style.marker_size * scale / 2))
        coverage = shapes.drawn(shape if self.style.smooth else shapes.square, size)
        stamp(self.pixels, coverage, *self.layout.centre(cell), ink)

    def emblem(self, cell: Cell, shape: Shape, scale: float = 1) -> None:
        """Cut a shape out of the cell's marker, if it is large enough to show one."""
        if self.style.marker_size >= _LEGIBLE_MARKER:
            self.mark(cell, shape, palette.WHITE, scale)

    def halo(self, cell: Cell, shape: Shape, ink: Colour, scale: float = 1) -> None:
        """Make a small cell easy to find, without hiding the walls round it."""
        size = 2 * round(self.layout.span * HALO_SIZE * scale / 2)
        if size >= 2.2 * self.style.marker_size:
            area, coverage = overlap(self.pixels, shapes.drawn(shape, size), *self.layout.centre(cell))
            paint(area, coverage * (area == 0), ink)

    def _mark_entrance(self, cell: Cell, scale: float) -> None:
        self.halo(cell, shapes.disc, palette.ENTRANCE_HALO)
        self.mark(cell, shapes.disc, palette.ENTRANCE, scale)
        if self.style.marker_size >= _LEGIBLE_MARKER:
            letter = shapes.label("S", round(self.style.marker_size * scale * 0.72), bold=True)
            stamp(self.pixels, letter, *self.layout.centre(cell), palette.WHITE)

    def mark_ends(self, start: Cell, end: Cell) -> None:
        self.halo(end, shapes.badge, palette.EXIT_HALO)
        self.mark(end, shapes.badge, palette.EXIT)
        if start != end:
            self.emblem(end, shapes.flag)
        self._mark_entrance(start, 0.7 if start == end else 1)

    def number(self) -> None:
        """Number the rows and columns of the cell style, as many as stay legible."""
        for place, pixels in () if self.style.corridors else _numbers(self.layout):
            # Left out where a mark has taken its place.
            if not np.count_nonzero(area := self.pixels[place]):
                area[:] = pixels

    def _grid_area(self, beyond: int = 0) -> Grid:
        inset = self.layout.border - beyond
        return self.pixels[inset : self.layout.height - inset, inset : self.layout.width - inset]

    def _draw_frame(self) -> None:
        width = self.style.frame_width
        area = self._grid_area((self.style.pitch + width) // 2 if self.style.corridors else width)
        area[:width] = area[-width:] = area[:, :width] = area[:, -width:] = INDEX[palette.FRAME]
        if width > 2:
            half = width // 2
            outside = COVERED - shapes.drawn(shapes.disc, width)[:half, :half]
            paint(rounded := area[:half, :half], outside, palette.PAPER)
            for flipped in (area[::-1], area[:, ::-1], area[::-1, ::-1]):
                flipped[:half, :half] = rounded


@lru_cache(maxsize=16)
def _numbers(layout: Layout) -> list[tuple[tuple[slice, slice], Grid]]:
    """Where each row's and column's number goes, and its pixels."""
    pitch = layout.style.pitch
    # How wide the longest number is, with a gap, for each pixel of its size.
    length = 0.6 * len(str(max(layout.rows, layout.columns) - 1)) + 0.6
    size = int(min(max(layout.span * LABEL_SIZE, pitch / 4), layout.border / length))
    step = next(step for step in _LABEL_STEPS if step * pitch >= size * length)
    edge = layout.border - layout.style.frame_width - size // 3
    labels = []
    for row in range(0, layout.rows, step):
        label = shapes.label(str(row), size)
        labels.append((label, layout.centre((row, 0))[0], edge - label.shape[1] // 2))
    for column in range(0, layout.columns, step):
        labels.append((shapes.label(str(column), size), edge - size * 3 // 8, layout.centre((0, column))[1]))
    on_paper = palette.blends(palette.LABEL)[:, INDEX[palette.PAPER]]
    placed = (place_of((layout.height, layout.width), *label) for label in labels)
    return [(place, on_paper[coverage]) for place, coverage in placed]
