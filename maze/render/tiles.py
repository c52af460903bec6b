"""Each cell is one tile from an atlas, so drawing a maze is choosing tiles and copying them."""

import math
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from maze.grid import Cells, Grid, Mask
from maze.render import palette
from maze.render.geometry import ARROW_SIZE, Style
from maze.render.palette import COVERED, INDEX, Colour, paint
from maze.render.shapes import ARROWHEAD, Pen
from maze.route import STEPS, move_codes

# Tile 0 is open floor. A wall or a line adds its links, one bit for each move's code. An arrow adds
# four times the move into it, and the move out.
WALLS, LINES, ARROWS = 16, 32, 48

_DIRECTIONS = [(x, y) for y, x in STEPS.values()]
_MOVES_PER_ARROW = (3, 6)  # in the cell style, then in the corridor style
_ARROW_GAP = 72  # pixels, at least
_LATE_IN_BEND = math.radians(58)


def wall_tiles(walls: Mask) -> Grid:
    bits = walls.view(np.uint8)
    tiles = np.full(walls.shape, WALLS, np.uint8)
    tiles[1:] += bits[:-1]
    tiles[:-1] += bits[1:] * 2
    tiles[:, 1:] += bits[:, :-1] * 4
    tiles[:, :-1] += bits[:, 1:] * 8
    tiles *= bits
    return tiles


def add_line(tiles: Grid, path: Cells, style: Style) -> None:
    """Run a line through neighbouring cells, which may repeat. `tiles` has a ring round the grid."""
    flat, width = tiles.ravel(), tiles.shape[1]
    places = path[:, 0] * width + path[:, 1] + (width + 1)
    flat[places] = LINES
    if style.route_width == style.pitch or len(path) < 2:
        return
    moves = move_codes(path)
    np.bitwise_or.at(flat, places[:-1], 1 << moves)
    np.bitwise_or.at(flat, places[1:], 1 << (moves ^ 1))
    if not style.smooth:
        return

    before, after = moves[:-1], moves[1:]
    # An arrowhead needs a cell of its own: no crossing, and no turning back.
    free = (flat[places[1:-1]] == LINES + (1 << (before ^ 1) | 1 << after)) & (before != after ^ 1)
    chosen = _arrow_steps(free & (before == after), style)
    if not len(chosen) and not style.corridors and len(free) > 1:
        chosen = _arrow_steps(free, style)  # a staircase has only bends
    flat[places[chosen + 1]] = ARROWS + 4 * before[chosen] + after[chosen]


def _arrow_steps(fitting: Mask, style: Style) -> NDArray[np.intp]:
    """Steps at even intervals, each put off until an arrowhead fits."""
    gap = max(_MOVES_PER_ARROW[style.corridors], _ARROW_GAP // style.pitch)
    steps = np.flatnonzero(fitting)
    picks = np.searchsorted(steps, np.arange(min(gap, len(fitting) - 1) // 2, len(fitting), gap))
    chosen = steps[picks[picks < len(steps)]]
    return np.concatenate([chosen[:1], chosen[1:][chosen[1:] - chosen[:-1] > gap // 2]])


def lay(tiles: Grid, style: Style, ink: Colour, pixels: Grid) -> None:
    """Copy the tiles into `pixels`."""
    # As single items, the pixels across a tile are copied together.
    run = np.dtype((np.void, style.pitch))
    strips = _atlas(style, ink).view(run)[..., 0]
    target = pixels.view(run).reshape(len(tiles), style.pitch, -1)
    target.swapaxes(0, 1)[:] = strips.take(tiles, axis=1)


@lru_cache(maxsize=24)
def _atlas(style: Style, ink: Colour) -> Grid:
    """By [y, tile, x]."""
    atlas = np.zeros((ARROWS + 16, style.pitch, style.pitch), np.uint8)
    if not style.corridors:
        atlas[:] = _block(style, palette.PAPER, palette.RULE)
    for links in range(16):
        if style.corridors:
            post = _post(style.pitch, style.wall_width, links, rounded=style.wall_width > 2)
            paint(atlas[WALLS + links], post, palette.WALL)
        else:
            atlas[WALLS + links] = _block(style, palette.WALL, palette.WALL_RULE)
        paint(atlas[LINES + links], _line(style, links), ink)
    for before, after in product(range(4), repeat=2):
        line = _line(style, 1 << (before ^ 1) | 1 << after)
        paint(atlas[ARROWS + 4 * before + after], np.maximum(line, _arrowhead(style, before, after)), ink)
    return np.ascontiguousarray(atlas.swapaxes(0, 1))


def _block(style: Style, fill: Colour, rule: Colour) -> Grid:
    tile = np.full((style.pitch, style.pitch), INDEX[fill], np.uint8)
    tile[: style.rule_width] = tile[:, : style.rule_width] = INDEX[rule]
    return tile


def _post(pitch: int, width: int, links: int, rounded: bool) -> Grid:
    """A post with an arm toward each link."""
    pen = Pen(pitch)
    pen.disc(width / pitch)
    post = pen.coverage().copy()
    low = (pitch - width + 1) // 2
    middle, before, after = slice(low, low + width), slice(pitch // 2), slice(pitch // 2, None)
    if not rounded:
        post[:] = 0
        post[middle, middle] = COVERED
    for move, arm in enumerate([(before, middle), (after, middle), (middle, before), (middle, after)]):
        if links >> move & 1:
            post[arm] = COVERED
    return post


def _line(style: Style, links: int) -> Grid:
    arms = [_DIRECTIONS[move] for move in range(4) if links >> move & 1]
    x, y = sum(x for x, _ in arms), sum(y for _, y in arms)
    if not (x and y and style.smooth):
        return _post(style.pitch, style.route_width, links, rounded=style.smooth)
    # A bend is a quarter of a ring about the corner between its two arms.
    pen, half = Pen(style.pitch), style.route_width / style.pitch
    pen.disc(1 + half, x, y)
    pen.disc(1 - half, x, y, erase=True)
    return pen.coverage()


def _arrowhead(style: Style, before: int, after: int) -> Grid:
    (x0, y0), (x1, y1) = _DIRECTIONS[before], _DIRECTIONS[after]
    size = ARROW_SIZE[style.corridors] if style.pitch > 16 else 1
    turn, ahead, aside = x0 * y1 - y0 * x1, 0.0, 0.0
    if turn:
        # Late in the bend, so that the line leaves through the tip.
        sin, cos = math.sin(_LATE_IN_BEND), math.cos(_LATE_IN_BEND)
        size, ahead, aside = min(size, 0.56), sin - cos, turn * (sin + cos - 0.93)
    pen = Pen(style.pitch)
    points = [(x * size + ahead, y * size + aside) for x, y in ARROWHEAD]
    pen.polygon(points, math.atan2(y0, x0) + turn * _LATE_IN_BEND)
    return pen.coverage()
