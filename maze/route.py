"""A route, as cells and as moves."""

import numpy as np

from maze.grid import Cell, Cells, Grid

# In the order the recursive solver tries them. A move's code is its index here.
MOVES = "UDLR"
ARROWS = "↑↓←→"
STEPS: dict[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

_LETTER_OF_CODE = bytes.maketrans(bytes(range(4)), MOVES.encode())
_CODE_OF_LETTER = bytes.maketrans(MOVES.encode(), bytes(range(4)))
_STEP_OF_CODE = np.array(list(STEPS.values()), np.int32)


def move_codes(path: Cells) -> Grid:
    """The code of each move along neighbouring cells."""
    rows, columns = path[:, 0], path[:, 1]
    sideways = (rows[1:] == rows[:-1]).view(np.uint8)
    forward = ((rows[1:] > rows[:-1]) | (columns[1:] > columns[:-1])).view(np.uint8)
    codes: Grid = sideways + sideways + forward
    return codes


def moves_along(path: Cells) -> str:
    return move_codes(path).tobytes().translate(_LETTER_OF_CODE).decode()


def cells_along(start: Cell, moves: str) -> Cells:
    """The cells that the letters U, D, L and R lead through, `start` first. Walls are not consulted."""
    codes = np.frombuffer(moves.encode().translate(_CODE_OF_LETTER), np.uint8)
    steps = np.concatenate([np.array([start], np.int32), _STEP_OF_CODE[codes]])
    return np.cumsum(steps, axis=0, out=steps)
