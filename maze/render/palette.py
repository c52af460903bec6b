"""The colours. A pixel is an index into `PALETTE`: an ink, or a mix of two that smooths an edge."""

from functools import cache

import numpy as np

from maze.grid import Grid

Colour = tuple[int, int, int]

PAPER = (253, 251, 246)
WHITE = (255, 255, 255)  # emblems, and floor seen through the fog; unlike paper, it is never shaded
WALL = (40, 50, 84)
FRAME = (20, 25, 48)  # the border we draw round a grid; it is no part of the maze
ROUTE = (12, 170, 94)
ENTRANCE = (36, 104, 240)
EXIT = (232, 56, 72)

# Where cells are small, a halo round each end and a glow along the route lie beneath the walls.
ENTRANCE_HALO = (104, 164, 255)
EXIT_HALO = (255, 122, 128)
BLOCKING_HALO = (255, 204, 84)
PLAYER_HALO = (200, 164, 255)
ROUTE_GLOW = (112, 232, 164)

RULE = (214, 215, 220)  # between open cells
WALL_RULE = (70, 81, 117)  # between wall cells
LABEL = (92, 100, 126)
REACHABLE = (196, 220, 255)
BLOCKING = (255, 150, 0)  # a wall that bars the way, or a wrong step
PLAYER = (132, 58, 226)
WALKED = (228, 218, 250)
FOG = (158, 168, 192)
DEAD_END = (250, 208, 196)
FRONTIER = (255, 214, 102)
HEAT = ((255, 240, 178), (255, 217, 122), (254, 183, 88), (252, 143, 76), (240, 100, 84), (208, 62, 112))

# How much of a pixel a shape covers runs from 0 to this.
COVERED = 4


def _ramp(under: Colour, over: Colour) -> list[Colour]:
    steps = np.linspace(under, over, COVERED + 1).round().astype(int)
    return [(red, green, blue) for red, green, blue in steps.tolist()]


# The commonest come first, since a file lists the palette only as far as it needs.
_EDGES = [
    *((PAPER, ink) for ink in (WALL, FRAME, ROUTE, ENTRANCE, EXIT, LABEL)),
    (ROUTE, ENTRANCE),
    (ROUTE, EXIT),
    *((PAPER, ink) for ink in (ENTRANCE_HALO, EXIT_HALO, BLOCKING, BLOCKING_HALO, PLAYER, PLAYER_HALO)),
    (WALL, BLOCKING),
]
_MIXES = [colour for edge in _EDGES for colour in _ramp(*edge)]
# Where two shades meet in a corridor, the later one shows.
_SHADES = [ROUTE_GLOW, FOG, WALKED, DEAD_END, REACHABLE, FRONTIER, *HEAT]

PALETTE = tuple(dict.fromkeys([PAPER, WHITE, *_MIXES, RULE, WALL_RULE, *_SHADES]))
PALETTE_BYTES = np.array(PALETTE, np.uint8).tobytes()
# Paper is 0, so an array of zeros is blank.
INDEX = {colour: index for index, colour in enumerate(PALETTE)}


@cache
def blends(ink: Colour) -> Grid:
    """What a pixel becomes under this ink, by [coverage, pixel]."""
    colours = np.array(PALETTE, np.float32)
    # White borrows the paper's mixes.
    mixed = np.linspace(colours, np.array(PAPER if ink == WHITE else ink), COVERED + 1)
    mixed[COVERED] = ink
    nearest: Grid = np.square(mixed[:, :, None] - colours).sum(axis=-1).argmin(axis=-1).astype(np.uint8)
    return nearest


def paint(pixels: Grid, coverage: Grid, ink: Colour) -> None:
    # One flat look-up is quicker than indexing by two arrays.
    pixels[...] = blends(ink).take(coverage * np.uint16(len(PALETTE)) + pixels)
