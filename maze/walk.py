"""A player in a maze: running to the next fork, typed moves, undo, and what fog hides."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from maze.grid import OPEN, Cell, Cells, Mask, Maze
from maze.route import MOVES, STEPS, cells_along

UNDO = "<"
_REVERSE = str.maketrans("UDLR", "DURL")


@dataclass(frozen=True)
class Walk:
    """All follows from the log, whose entries are UNDO or the moves of one turn."""

    maze: Maze
    log: tuple[str, ...] = ()

    @property
    def route(self) -> str:
        """The moves that stand, after undoing."""
        return self._replay[0]

    @property
    def steps(self) -> int:
        """Every move made, undone or not."""
        return sum(len(turn) for turn in self.log if turn != UNDO)

    @cached_property
    def trail(self) -> Cells:
        return cells_along(self.maze.start, self.route)

    @property
    def position(self) -> Cell:
        row, column = self.trail[-1].tolist()
        return row, column

    @property
    def finished(self) -> bool:
        return self.position == self.maze.end

    @property
    def ways(self) -> set[str]:
        """The moves that are open from here."""
        return _ways(self.maze, self.position)

    @cached_property
    def walked(self) -> Mask:
        """Every cell ever stood on."""
        cells = cells_along(self.maze.start, self._replay[1])
        mask = np.zeros(self.maze.grid.shape, bool)
        mask[cells[:, 0], cells[:, 1]] = True
        return mask

    @property
    def seen(self) -> Mask:
        """What lies in a straight line from any cell walked, with the cells that border it."""
        open_cells = self.maze.grid == OPEN
        lit = _along_rows(open_cells, self.walked) | _along_rows(open_cells.T, self.walked.T).T
        return _widened(_widened(lit).T).T

    def run(self, move: str) -> "Walk":
        """Go as far as there is no choice to make."""
        return self._after(_run(self.maze, self.position, move))

    def follow(self, moves: str) -> "Walk":
        """Take the moves up to the first wall, or the exit."""
        cell, taken = self.position, 0
        while taken < len(moves) and cell != self.maze.end:
            cell = _beside(cell, moves[taken])
            if not self.maze.is_open(cell):
                break
            taken += 1
        return self._after(moves[:taken])

    def undo(self) -> "Walk":
        return self._after(UNDO if self.route else "")

    def _after(self, turn: str) -> "Walk":
        return Walk(self.maze, (*self.log, turn)) if turn else self

    @cached_property
    def _replay(self) -> tuple[str, str]:
        """The moves that stand, and all moves with each undo spelled as the way back."""
        standing: list[str] = []
        travelled = []
        for turn in self.log:
            if turn == UNDO:
                travelled.append(standing.pop()[::-1].translate(_REVERSE))
            else:
                standing.append(turn)
                travelled.append(turn)
        return "".join(standing), "".join(travelled)


def _beside(cell: Cell, move: str) -> Cell:
    down, right = STEPS[move]
    return cell[0] + down, cell[1] + right


def _ways(maze: Maze, cell: Cell) -> set[str]:
    return {move for move in MOVES if maze.is_open(_beside(cell, move))}


def _run(maze: Maze, origin: Cell, move: str) -> str:
    cell, ways, moves, on_open_ground = origin, _ways(maze, origin), "", False
    while move in ways:
        line = {move, move.translate(_REVERSE)}
        sides_before = ways - line
        cell, moves = _beside(cell, move), moves + move
        ways = _ways(maze, cell)
        if cell in (maze.end, origin):
            break
        on_open_ground = on_open_ground or bool(sides_before & ways)
        if on_open_ground:
            # Without a stop level with the exit, one in the middle of a room could never be reached.
            axis = 0 if move in "UD" else 1
            if ways - line != sides_before or cell[axis] == maze.end[axis]:
                break
        elif len(ways) == 2:
            (move,) = ways - {move.translate(_REVERSE)}
        else:
            break
    return moves


def _along_rows(open_cells: Mask, stood: Mask) -> Mask:
    """The unbroken stretches of each row that were stood in."""
    breaks = ~open_cells
    breaks[:, 0] = True
    stretch = breaks.cumsum().reshape(breaks.shape)
    lit = np.zeros(breaks.size + 1, bool)
    lit[stretch[stood]] = True
    return lit.take(stretch) & open_cells


def _widened(mask: Mask) -> Mask:
    wide = mask.copy()
    wide[1:] |= mask[:-1]
    wide[:-1] |= mask[1:]
    return wide
