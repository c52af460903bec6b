"""Looking at the pixels of a picture."""

import io

import numpy as np
from PIL import Image

from maze.render import palette
from maze.render.geometry import pitch_for


def decoded(file):
    return np.asarray(Image.open(io.BytesIO(file)).convert("RGB"))


def coloured(pixels, colour):
    red, green, blue = colour
    return (pixels[..., 0] == red) & (pixels[..., 1] == green) & (pixels[..., 2] == blue)


def cells_in(mask):
    return set(map(tuple, np.argwhere(mask).tolist()))


def cells_of(path):
    return set(map(tuple, np.asarray(path).tolist()))


def squares(pixels, m):
    """Each cell's pixels, by [row, column, y, x], for a picture whose grid is centred from left to right."""
    pitch = pitch_for(m.rows, m.columns)
    border = (pixels.shape[1] - m.columns * pitch) // 2
    grid = pixels[border:, border:][: m.rows * pitch, : m.columns * pitch]
    return grid.reshape(m.rows, pitch, m.columns, pitch, 3).swapaxes(1, 2)


def middles(pixels, m):
    cells = squares(pixels, m)
    return cells[:, :, cells.shape[2] // 2, cells.shape[2] // 2]


def showing(pixels, m, colour):
    """The cells with any pixel of this colour."""
    return cells_in(coloured(squares(pixels, m), colour).any(axis=(2, 3)))


def framed_cells(pixels, m, colour):
    """The same at any scale, for a picture in the cell style: its frame tells where the cells are."""
    frame = coloured(pixels, palette.FRAME)
    rows, columns = np.flatnonzero(frame.any(axis=1)), np.flatnonzero(frame.any(axis=0))
    thickness = frame[rows[0] :, (columns[0] + columns[-1]) // 2].argmin()
    pitch = (len(rows) - 2 * thickness) // m.rows
    return cells_of((np.argwhere(coloured(pixels, colour)) - (rows[0], columns[0]) - thickness) // pitch)


def visit_order(search):
    """As rows and columns."""
    return np.column_stack(np.divmod(search.order, search.width)) - 1
