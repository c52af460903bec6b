"""Our own pictures after a screenshot, a resize or a JPEG. The markers and the frame give the layout."""

from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from PIL import Image

from maze.errors import MazeError
from maze.grid import Cell, Grid, Mask, Maze
from maze.read.picture.boxes import Box, likely_boxes, margins_round
from maze.read.picture.colours import FLOOR, INK, PAINT, Shades, distance, look_up, shade
from maze.read.picture.decode import CODES, Pixels, colours_of
from maze.read.picture.lattice import Places
from maze.read.picture.patches import cover
from maze.read.picture.shape import extents
from maze.render import palette
from maze.render.geometry import Style, pitch_for
from maze.render.lattice import is_corridor_maze, restore_doubled
from maze.render.picture import draw

_WALL, _ENTRANCE, _EXIT, _HIDING, _HALO, _TINTED = range(1, 7)
_MIN_PITCH = 5  # pixels
_MAX_SIDE = 200
_WALL_INKS = [palette.INDEX[colour] for colour in (palette.WALL, palette.WALL_RULE, palette.FRAME)]
_MAX_STRAY_INK = 0.02
_LOOKS = (False, False), (True, False), (True, True)  # corridors? Then, in an outer wall of their own?


class _Marker(NamedTuple):
    y: float
    x: float
    size: float


class _Plan(NamedTuple):
    ys: Places  # the middles of the cells, and of the ring round them
    xs: Places
    corridors: bool
    own_ring: bool


def copied_maze(pixels: Pixels) -> Maze | None:
    """None if the picture isn't ours. If it is but can't be read for sure, a refusal."""
    kinds = look_up(_kind_of_code(), pixels)
    wall_share = (kinds == _WALL).mean()
    if wall_share < 0.004 or not (kinds == _ENTRANCE).any() or not (kinds == _EXIT).any():
        return None
    shades = shade(pixels, np.array(palette.PAPER, np.float64), np.array(palette.WALL, np.float64))
    if wall_share + (shades == FLOOR).mean() < 0.04:
        return None  # a photo has a little of every colour
    if (kinds == _HIDING).sum() > (kinds == _EXIT).sum() / 8:
        raise MazeError("Crosses hide some walls in that copy of my picture. Send the original, or the grid.")
    shades[kinds > _WALL] = PAINT  # or the blurred edges of the route would pass for ink
    down, across = extents(kinds == _WALL)
    for box in chain([Box(down.start, down.stop, across.start, across.stop)], likely_boxes(shades)):
        entrance, exit_ = _marker(kinds, _ENTRANCE, box), _marker(kinds, _EXIT, box)
        # Someone else's route in the entrance's colour spans far more than a marker does.
        if not entrance or not exit_ or entrance.size > 1.5 * exit_.size + 2:
            continue
        if min(margins_round(shades, box.grown(2, shades.shape))) > 0:
            mazes = (_read(shades, box, plan, entrance, exit_) for plan in _plans(box, exit_.size))
            strays = {maze: _stray_ink(shades, box, maze) for maze in mazes if maze}
            if strays and min(strays.values()) < _MAX_STRAY_INK:
                return min(strays, key=strays.__getitem__)
    if (kinds == _HALO).sum() > 2 * (kinds == _ENTRANCE).sum():
        # Read as anyone's picture, it would lose its ends in their halos.
        raise MazeError("That copy of my picture is too small or blurred. Send the original, or the grid.")
    return None


def _kind_of_code() -> Grid:
    colours, kinds = colours_of(np.arange(CODES)), np.zeros(CODES, np.uint8)
    red, green, blue = colours.T
    kinds[(green > red + 35) & (green > blue) | (red > green + 45)] = _TINTED
    for kind, colour, reach in (
        (_WALL, palette.WALL, 16),
        (_WALL, palette.FRAME, 16),
        (_ENTRANCE, palette.ENTRANCE, 45),
        (_EXIT, palette.EXIT, 45),
        (_HALO, palette.ENTRANCE_HALO, 20),
        (_HIDING, palette.BLOCKING, 45),
        (_HIDING, palette.BLOCKING_HALO, 30),
    ):
        kinds[distance(colours, np.array(colour, np.float64)) < reach] = kind
    return kinds


def _marker(kinds: Grid, kind: int, box: Box) -> _Marker | None:
    # A marker in a gap of the outer wall reaches beyond it.
    area = box.grown(max(box.bottom - box.top, box.right - box.left) // 12, kinds.shape)
    painted = kinds[area.top : area.bottom, area.left : area.right] == kind
    if not painted.any():
        return None
    down, across = extents(painted)
    y, x = area.top + (down.start + down.stop) / 2, area.left + (across.start + across.stop) / 2
    return _Marker(y - box.top, x - box.left, max(down.stop - down.start, across.stop - across.start))


def _plans(box: Box, exit_size: float) -> Iterator[_Plan]:
    """Each layout that fills the box, and whose exit would be of that size."""
    lengths = np.array([box.bottom - box.top, box.right - box.left])
    for side, (corridors, own_ring) in product(range(2, _MAX_SIDE + 1), _LOOKS):
        style = Style(pitch_for(side + 2 * own_ring, 1), corridors)
        # From the outside of the frame to the cells within it, in cells.
        inset = (style.wall_width if own_ring else style.frame_width) / style.pitch
        inset = (1 + inset) / 2 if corridors else inset
        pitch = lengths.max() / (side + 2 * inset)
        marker_size = pitch * style.marker_size / style.pitch
        if pitch < _MIN_PITCH or abs(0.94 * marker_size - exit_size) > 2.5 + marker_size / 8:
            continue
        counts = np.rint(lengths / pitch - 2 * inset)
        if counts.min() > 0 and abs(lengths - (counts + 2 * inset) * pitch).max() < 2.5 + pitch / 30:
            ys, xs = (
                (np.arange(-1, count + 1) + inset + 0.5) * length / (count + 2 * inset)
                for length, count in zip(lengths, counts, strict=True)
            )
            yield _Plan(ys, xs, corridors, own_ring)


def _read(shades: Shades, box: Box, plan: _Plan, entrance: _Marker, exit_: _Marker) -> Maze | None:
    start, end = _cell_under(entrance, plan), _cell_under(exit_, plan)
    ink = cover(shades, box, plan.ys[:, None] + [-0.5, 0.5], plan.xs[:, None] + [-0.5, 0.5])
    if start is None or end is None:
        return None
    ink[start] = ink[end] = 0  # a blurred emblem looks like some ink
    if (abs(ink[1:-1, 1:-1] - 0.45) < 0.15).any():
        return None
    walls = restore_doubled(ink > 0.5) if plan.corridors else ink > 0.5
    if not plan.own_ring:
        walls, start, end = walls[1:-1, 1:-1], (start[0] - 1, start[1] - 1), (end[0] - 1, end[1] - 1)
    try:
        maze = Maze(walls, start, end)
    except MazeError:
        return None
    return maze if is_corridor_maze(maze) == plan.corridors else None


def _cell_under(marker: _Marker, plan: _Plan) -> Cell | None:
    ys, xs, pitch = plan.ys, plan.xs, plan.ys[1] - plan.ys[0]
    row, column = int(abs(ys - marker.y).argmin()), int(abs(xs - marker.x).argmin())
    centred = max(abs(ys[row] - marker.y), abs(xs[column] - marker.x)) < 1 + pitch / 8
    return (row, column) if centred else None


def _stray_ink(shades: Shades, box: Box, maze: Maze) -> float:
    """The share of wall in which the picture and a fresh drawing of the maze differ."""
    again = np.isin(draw(maze).pixels, _WALL_INKS)
    again = again[extents(again)]
    seen = Image.fromarray(shades[box.top : box.bottom, box.left : box.right])
    size = min(seen.size, again.shape[::-1])
    expected = np.asarray(Image.fromarray(again * np.uint8(255)).resize(size, Image.Resampling.BOX))
    found = np.asarray(seen.resize(size, Image.Resampling.BOX))
    stray = _beyond_a_pixel(found > 2 * INK, expected > 0) + _beyond_a_pixel(
        expected > 2 * INK, found > INK // 2
    )
    return stray / max(1, int((expected > INK).sum()))


def _beyond_a_pixel(ink: Mask, other: Mask) -> int:
    """How much ink has none of the other in or beside it."""
    for lines in other, other.T:
        lines[1:] |= lines[:-1]
        lines[:-1] |= lines[1:]
    return int((ink & ~other).sum())
