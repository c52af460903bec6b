"""Which two colours might be floor and wall, and how wall-like each pixel then is."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from maze.kernel import kernel
from maze.read.picture.decode import CODES, Colours, Pixels, colours_of

Shades = NDArray[np.uint8]  # one of the levels below, or a blend between FLOOR and SOLID

FLOOR = 0
PAINT = 1  # any third colour: a route or a marker, so all but floor
INK = 90  # low enough for a hairline that is spread over two pixels
SOLID = 255

SAME_COLOUR = 44  # the distance within which noise keeps a colour
_MAX_COLOURS = 7
_MAX_PAIRS = 4
_SAMPLE_PIXELS = 300_000


def likely_pairs(pixels: Pixels) -> list[tuple[Colours, Colours]]:
    """Pairs of colours that meet often and differ much, the likeliest first."""
    scored = [
        (min(count, other_count) * distance(colour, other) ** 2, colour, other)
        for (colour, count), (other, other_count) in combinations(_edge_colours(pixels), 2)
    ]
    scored.sort(key=lambda pair: -pair[0])
    return [(colour, other) for score, colour, other in scored[:_MAX_PAIRS] if score > scored[0][0] / 20]


def distance(colours: Colours, other: Colours) -> NDArray[np.float64]:
    return np.asarray(np.sqrt(((colours - other) ** 2).sum(axis=-1)))


def blend(colours: Colours, floor: Colours, wall: Colours) -> NDArray[np.float64]:
    """How far each colour is along the way from floor, at 0, to wall, at 1."""
    return np.asarray(((colours - floor) * (wall - floor)).sum(axis=-1) / ((wall - floor) ** 2).sum())


def tint(colours: Colours, floor: Colours, wall: Colours) -> Colours:
    """What is left of each colour beside a mix of floor and wall."""
    return colours - floor - blend(colours, floor, wall)[..., None] * (wall - floor)


def shade(pixels: Pixels, floor: Colours, wall: Colours) -> Shades:
    colours = colours_of(np.arange(CODES))
    ink, tinted = blend(colours, floor, wall), np.linalg.norm(tint(colours, floor, wall), axis=-1)
    # JPEG bleeds colour into thin walls, so they are allowed more tint than the floor.
    painted = (tinted > 28 + 45 * ink.clip(0, 1)) | (np.abs(ink - 0.5) > 0.95)
    levels = np.where(painted, PAINT, np.where(ink < 0.08, FLOOR, ink.clip(0, 1) * SOLID))
    return mapped(levels.astype(np.uint8), pixels)


def mapped(table: NDArray[np.uint8], pixels: Pixels) -> NDArray[np.uint8]:
    """`look_up` for a crop too. Strips spare it a whole copy, and the kernel a second compilation."""
    if pixels.flags.c_contiguous:
        return look_up(table, pixels)
    found, step = np.empty(pixels.shape, np.uint8), 1 + _SAMPLE_PIXELS // pixels.shape[1]
    for top in range(0, len(pixels), step):
        found[top : top + step] = look_up(table, pixels[top : top + step].copy())
    return found


@kernel
def look_up(table: NDArray[np.uint8], pixels: Pixels) -> NDArray[np.uint8]:
    """`table[pixels]`, without numpy's eight-byte copy of the index."""
    found = np.empty(pixels.shape, np.uint8)
    for y in range(pixels.shape[0]):
        for x in range(pixels.shape[1]):
            found[y, x] = table[pixels[y, x]]
    return found


def _edge_colours(pixels: Pixels) -> list[tuple[Colours, int]]:
    """The commonest colours beside edges. By area, a page or a title bar would outweigh thin walls."""
    # Odd steps, or a maze of one pixel a cell would show only its rooms or only its posts.
    sample = pixels[:: pixels.size // _SAMPLE_PIXELS | 1, :_SAMPLE_PIXELS]
    here, ahead = sample[:, :-3], sample[:, 3:]
    edge = distance(colours_of(here), colours_of(ahead)) > SAME_COLOUR
    counts = np.bincount(np.concatenate([here[edge], ahead[edge]]), minlength=CODES)
    codes = np.flatnonzero(counts)
    colours, counts = colours_of(codes), counts[codes]
    found: list[tuple[Colours, int]] = []
    while counts.any() and len(found) < _MAX_COLOURS:
        commonest = colours[counts.argmax()]
        alike = distance(colours, commonest) <= SAME_COLOUR
        found.append((commonest, int(counts[alike].sum())))
        counts[alike] = 0
    return found
