"""Grids that agree with the ink, yet are not the maze: a part of it, its page, or its negative."""

import numpy as np

from maze.errors import MazeError
from maze.grid import Cell, Mask
from maze.read.picture.boxes import Box, beyond, merges_with_page, stands_alone, wall_beyond
from maze.read.picture.colours import INK, Shades
from maze.read.picture.lattice import find_edges
from maze.read.picture.patches import Fit, widths
from maze.read.picture.shape import count_gaps, has_outer_wall, has_rooms, is_inside_out, regions_of

EITHER_COLOUR = "That picture makes a maze whether dark or light is wall. Paste the grid instead."

_SMALL_SIDE = 19
_TINY_SIDE = 7


def joins_only_by_walls(walls: Mask, ends: tuple[Cell, Cell]) -> bool:
    """Whether the colours are the wrong way round. Marks are open in both, so the corners can't tell."""
    if has_outer_wall(walls):
        return False
    start, end = ends
    swapped = ~walls
    swapped[start] = swapped[end] = False
    by_floor, by_walls = regions_of(walls), regions_of(swapped)
    return bool(by_floor[start] != by_floor[end] and by_walls[start] == by_walls[end])


def is_illusion(shades: Shades, grid: Box, fit: Fit) -> bool:
    """Whether the grid is made by the page round a maze, or by a scrap of something larger."""
    heights = widths(fit.rows)
    wall, room = fit.wall_and_room()
    hairlines = wall < 0.45 * room
    if not hairlines and is_inside_out(fit.walls):
        # A small maze may well have a corridor nearly all the way round.
        small = max(fit.walls.shape) <= _SMALL_SIDE
        if small and has_outer_wall(fit.walls) and not merges_with_page(shades, grid):
            raise MazeError(EITHER_COLOUR)
        return True
    gapped = has_outer_wall(fit.walls) and count_gaps(fit.walls) > 0
    if gapped and not hairlines and _has_frame_for_wall(shades, grid, fit):
        return True
    rooms = has_rooms(fit.walls)
    # A page in the walls' colour would pass for the outer wall of anything.
    doubtful = has_outer_wall(fit.walls) and (count_gaps(fit.walls) > 2 or not rooms)
    if doubtful and (heights[[0, -1]].min() > 1.6 * wall + 2 or merges_with_page(shades, grid)):
        return True
    # A few rooms of a larger maze can look like a whole one.
    is_tiny = has_outer_wall(fit.walls) and min(fit.walls.shape) <= _TINY_SIDE
    if is_tiny and fit.thin and wall + room < 4 and grid.grown(1, shades.shape) != grid:
        return True  # at that size, blurred blocks look like thin walls of the other colour
    if (doubtful or is_tiny) and not stands_alone(shades, grid, round(wall + room)):
        return True
    if rooms:
        return False
    inside, everywhere = (
        sum(edges.sum() for edges in find_edges(shades, box))
        for box in (grid.grown(2, shades.shape), Box(0, shades.shape[0], 0, shades.shape[1]))
    )
    return bool(inside < everywhere / 2)


def _has_frame_for_wall(shades: Shades, grid: Box, fit: Fit) -> bool:
    """Whether some side of the outer wall is a mere line beside the inner walls, with no dark page behind."""
    least = fit.wall_and_room()[0] / 5
    thicknesses = np.append(widths(fit.rows[[0, -1]]), widths(fit.columns[[0, -1]]))
    return any(
        thickness + (side[: round(least) + 1] >= INK).mean(axis=1).sum() < least
        for thickness, side in zip(thicknesses, beyond(shades, grid), strict=True)
    )


def is_only_part(shades: Shades, grid: Box, fit: Fit) -> bool:
    """A straight corridor from gap to gap cuts a maze into two, each with an outer wall."""
    if not has_rooms(fit.walls):
        return False
    wall, room = fit.wall_and_room()
    if merges_with_page(shades, grid):
        return not stands_alone(shades, grid, round(wall + room))
    return wall_beyond(shades, grid, wall, room)
