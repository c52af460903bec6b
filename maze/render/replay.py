"""Pictures of a search at any moment, from the order in which it really visited the cells."""

import numpy as np
from numpy.typing import NDArray

from maze.grid import Cell, Cells, Grid, Maze
from maze.render import palette, shapes
from maze.render.canvas import Canvas
from maze.render.geometry import layout_for, pitch_within
from maze.render.lattice import Value, is_corridor_maze
from maze.render.palette import INDEX, Colour
from maze.solve import search
from maze.solve.board import index_of

_NEVER = np.iinfo(np.int32).max


class Replay:
    """A search, drawn at about `pixels` a side. If its cells won't fit, each dot is a block of them."""

    def __init__(self, maze: Maze, solver: str, pixels: int) -> None:
        self.run = search(maze, solver)
        self.visited = len(self.run.order)
        end = index_of(maze.end, self.run.width)
        self.route = self.run.route_to(end) if self.run.order[-1] == end else None

        self._block = -(-max(maze.grid.shape) // (pixels // 2))
        self._ends = self._shrunk(maze.start), self._shrunk(maze.end)
        turns = np.full((maze.rows + 2, maze.columns + 2), _NEVER, np.int32)
        turns.ravel()[self.run.order] = np.arange(self.visited, dtype=np.int32)
        self._turns = self._least(turns[1:-1, 1:-1])

        corridors = is_corridor_maze(maze)
        self._walls = self._least(maze.grid.view(np.bool_))
        if corridors and self._block > 1:
            # The only solid blocks lie on a doubled line, and would look like a barrier.
            corridors, self._walls = False, np.zeros_like(self._walls)
        rows, columns = self._walls.shape
        pitch = 2 if self._block > 1 else pitch_within(pixels, rows, columns)
        self._layout = layout_for(rows, columns, corridors, pitch, numbered=False)

    def spreading(self, before: int, visited: int) -> Grid:
        """The first `visited` cells, with those since `before` picked out."""
        floor = self._floor(visited, palette.FRONTIER)
        floor[self._turns < before] = INDEX[palette.REACHABLE]
        return self._draw(floor).pixels

    def probing(self, visited: int, line: Cells) -> Grid:
        """A search that stands at the end of `line`, and has given up on the other cells it visited."""
        canvas = self._draw(self._floor(visited, palette.DEAD_END), line, palette.PLAYER)
        canvas.mark(self._shrunk((int(line[-1, 0]), int(line[-1, 1]))), shapes.disc, palette.PLAYER, 0.8)
        return canvas.pixels

    def finished(self, shade: Colour = palette.REACHABLE) -> Grid:
        return self._draw(self._floor(self.visited, shade), self.route).pixels

    def _floor(self, visited: int, shade: Colour) -> Grid:
        return np.asarray((self._turns < visited) * np.uint8(INDEX[shade]))

    def _draw(self, floor: Grid, line: Cells | None = None, ink: Colour = palette.ROUTE) -> Canvas:
        if line is not None:
            line = line[:: self._block] // self._block
            floor[line[:, 0], line[:, 1]] = INDEX[palette.REACHABLE]
        canvas = Canvas(self._walls, self._layout, line, ink)
        canvas.mark_ends(*self._ends)
        canvas.shade(floor)
        return canvas

    def _shrunk(self, cell: Cell) -> Cell:
        return cell[0] // self._block, cell[1] // self._block

    def _least(self, cells: NDArray[Value]) -> NDArray[Value]:
        """The least value in each block."""
        for axis in (1, 0):
            cells = np.minimum.reduceat(cells, np.arange(0, cells.shape[axis], self._block), axis)
        return cells
