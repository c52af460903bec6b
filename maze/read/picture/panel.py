"""The rectangle that a plot, a table or a window's contents make on a page."""

import numpy as np

from maze.read.picture.boxes import Box, beyond, main_run, tally
from maze.read.picture.colours import FLOOR, SOLID, Shades, distance, mapped
from maze.read.picture.decode import CODES, Pixels, colours_of
from maze.read.picture.shape import extent

_BORDER = 3  # pixels: a window's outline
_MIN_SIDE = 40
_MAX_CUTS = 3
_NOISE = 30
_TICK = 8


def find_panel(pixels: Pixels) -> Box | None:
    """The main thing in the picture, if it is parted from the page all the way round."""
    if min(pixels.shape) < _MIN_SIDE:
        return None
    inside = Box(0, pixels.shape[0], 0, pixels.shape[1])
    ring, inner_ring = (np.bincount(_ring(pixels, inset), minlength=CODES) for inset in (0, _BORDER))
    page, title_bar = inner_ring.argmax(), np.bincount(pixels[_BORDER]).argmax()
    colours = colours_of(np.arange(CODES))
    outline = distance(colours, colours[ring.argmax()]) <= _NOISE
    if not outline[page] and ring[outline].sum() > 0.9 * ring.sum():
        inside = inside.grown(-_BORDER, pixels.shape)
    for code in dict.fromkeys([page, title_bar]):
        apart = distance(colours, colours[code])
        # A pale floor or title bar is only a shade off white.
        for noise in _NOISE, 0:
            table = np.where(apart > noise, SOLID, FLOOR).astype(np.uint8)
            if panel := _closed_rectangle(mapped(table, pixels), inside):
                return panel
    return None


def _ring(pixels: Pixels, inset: int) -> Pixels:
    return np.concatenate([pixels[inset], pixels[-1 - inset], pixels[:, inset], pixels[:, -1 - inset]])


def _closed_rectangle(drawn: Shades, page: Box) -> Box | None:
    box = page
    for _ in range(_MAX_CUTS):
        rows, columns = tally(drawn, box)
        inner = box.part(main_run(rows.ink, rows.ink > 0), main_run(columns.ink, columns.ink > 0))
        if inner == box:
            break
        box = inner
    else:
        rows, columns = tally(drawn, box)
    # Ticks, and labels that touch them.
    box = box.part(extent(rows.ink > 0.8 * rows.ink.max()), extent(columns.ink > 0.8 * columns.ink.max()))
    area = drawn[box.top : box.bottom, box.left : box.right]
    if box == page or min(area.shape) < _MIN_SIDE:
        return None
    closed = all(side[:2, 2:-2].any(axis=0).all() for side in (area, area[::-1], area.T, area.T[::-1]))
    if not closed or _is_inside_a_grid(drawn, box):
        return None
    edges = Box(0, drawn.shape[0], 0, drawn.shape[1])
    return Box(*(edge if own == limit else own for own, limit, edge in zip(box, page, edges, strict=True)))


def _is_inside_a_grid(drawn: Shades, box: Box) -> bool:
    """Grid lines close rectangles too. Unlike ticks, they run on past every side, or far past some."""
    sides = [side for side in beyond(drawn, box) if len(side) > _BORDER]
    far = max(2 * _TICK, (box.bottom - box.top) // 20)
    return all(side[:_TICK].all(axis=0).any() for side in sides) or any(
        (side[:far].mean(axis=0) > 0.9 * SOLID).sum() > 1 for side in sides if len(side) >= 2 * _TICK
    )
