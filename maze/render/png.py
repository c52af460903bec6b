"""Palette pixels as a PNG file. Pillow's encoder alone takes longer than all the drawing."""

import struct

import numpy as np
from zlib_ng import zlib_ng as zlib  # finds runs five times as fast as the standard library

from maze.grid import Grid
from maze.render.palette import PALETTE_BYTES

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_UP_FILTER = 2


def encode_png(pixels: Grid, dense: bool = False) -> bytes:
    """A `dense` picture is a long upload, so it is worth searching for repeats as well as runs."""
    height, width = pixels.shape
    # Most rows repeat the one above, so their differences are long runs of zeros.
    lines = np.empty((height, width + 1), np.uint8)
    lines[:, 0] = _UP_FILTER
    lines[0, 1:] = pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=lines[1:, 1:])
    deflate = zlib.compressobj(level=5) if dense else zlib.compressobj(strategy=zlib.Z_RLE)
    chunks = [
        _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
        _chunk(b"PLTE", PALETTE_BYTES[: 3 * (int(pixels.max()) + 1)]),
        _chunk(b"IDAT", deflate.compress(lines.data) + deflate.flush()),
        _chunk(b"IEND", b""),
    ]
    return b"".join([_SIGNATURE, *chunks])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
