"""Bytes to pixels, in two bytes a pixel."""

import io
import re
import struct

import numpy as np
from imagecodecs import WebpError, webp_decode
from numpy.typing import NDArray
from PIL import ExifTags, Image

from maze.errors import MazeError, TooLargeError
from maze.grid import MAX_BYTES, MAX_PIXELS
from maze.kernel import kernel

Pixels = NDArray[np.uint16]  # five bits each of red, green and blue
Colours = NDArray[np.float64]  # the last axis is red, green, blue, from 0 to 255

CODES = 2**15
_STRIP_PIXELS = 2**19
_MAX_LENGTH = 30_000
_TOO_LARGE = f"That picture is too large: the limit is {MAX_PIXELS // 10**6} megapixels."

# Each signature takes in a byte that text lacks, so a paste that opens with "BM" is still text.
_DECODED = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF.{3}[\0\1]WEBP",
    "GIF": rb"GIF8[79]a.{0,24}[\0-\x08\x80-\xff]",
}
_REFUSED = {
    "BMP": rb"BM.{4}\0{4}",
    "TIFF": rb"II\*\0.{2}[\0\1]\0|MM\0\*",
    "HEIC": rb"\0\0..ftyp(?:hei|hev|mif|msf)",
    "AVIF": rb"\0\0..ftypavi",
    "JPEG XL": rb"\0\0\0\x0cJXL ",
    "Photoshop": rb"8BPS\0",
    "icon": rb"\0\0\x01\0[\x01-\x20]\0",
}
# For each EXIF orientation: swap the axes? Then the step down the rows, and along them.
_UPRIGHT = {
    2: (False, 1, -1),
    3: (False, -1, -1),
    4: (False, -1, 1),
    5: (True, 1, 1),
    6: (True, 1, -1),
    7: (True, -1, -1),
    8: (True, -1, 1),
}


def picture_format(data: bytes) -> str | None:
    for name, signature in (_DECODED | _REFUSED).items():
        if re.match(signature, data, re.DOTALL):
            return name
    return None


def colours_of(codes: NDArray[np.integer]) -> Colours:
    return np.asarray(((codes[..., None] >> np.array([10, 5, 0])) & 31) * (255 / 31))


def code_of(colour: tuple[int, int, int]) -> int:
    red, green, blue = (level >> 3 for level in colour)
    return red << 10 | green << 5 | blue


def decode(data: bytes) -> Pixels:
    """The first frame, upright and opaque."""
    if len(data) > MAX_BYTES:
        raise TooLargeError(f"That picture is too large: the limit is {MAX_BYTES // 2**20} MiB.")
    name = picture_format(data)
    if name not in _DECODED:
        kind = f"{name} pictures" if name else "that kind of file"
        raise MazeError(f"I can't read {kind}. Save it as PNG, JPEG, WebP or GIF.")
    try:
        pixels, orientation = _load(data, name)
    except MazeError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error, WebpError):
        raise MazeError(f"That {name} picture is damaged or cut short. Try saving it again.") from None
    swap, down, along = _UPRIGHT.get(orientation, (False, 1, 1))
    return np.ascontiguousarray((pixels.T if swap else pixels)[::down, ::along])


def _load(data: bytes, name: str) -> tuple[Pixels, int]:
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=[name])
    except Image.DecompressionBombError:
        raise TooLargeError(_TOO_LARGE) from None
    if image.width * image.height > MAX_PIXELS:
        raise TooLargeError(_TOO_LARGE)
    if max(image.size) > _MAX_LENGTH:
        raise TooLargeError(f"That picture is too long: the limit is {_MAX_LENGTH:,} pixels a side.")
    if image.info.get("progressive") and image.width * image.height > MAX_PIXELS / 2:
        # The decoder keeps up to 8 bytes a pixel for these, so only half the size fits beside it.
        image.draft(None, (image.width // 2, image.height // 2))
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if name == "WEBP":
        # Pillow's decoder takes 12 bytes a pixel, and this one at most 8.
        del image
        image = Image.fromarray(webp_decode(data, index=0, hasalpha=True))
    return _pixels_of(image), orientation


def _pixels_of(image: Image.Image) -> Pixels:
    pixels = np.empty((image.height, image.width), np.uint16)
    backdrop = _backdrop(image)
    # In strips, since a second full-size copy would double the memory.
    step = max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, step):
        strip = image.crop((0, top, image.width, min(top + step, image.height)))
        _flatten(_rgba(strip), backdrop, pixels[top : top + step])
    return pixels


def _rgba(image: Image.Image) -> NDArray[np.uint8]:
    if image.mode == "I;16":  # `convert` would clip these, not scale them
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return np.asarray(image.convert("RGBA"))


def _backdrop(image: Image.Image) -> int:
    """The grey to show through transparency: white, unless the ink is light."""
    if not image.has_transparency_data:
        return 255
    sample = _rgba(image.resize((min(image.width, 499), min(image.height, 499)), Image.Resampling.NEAREST))
    opaque = sample[..., 3] > 64
    light = (sample[opaque][:, :3].mean(axis=1) > 170).sum()
    # A mostly opaque picture brings its own floor, so a little dark in it is the ink.
    return 0 if light > (0.98 if opaque.mean() > 0.6 else 0.5) * opaque.sum() else 255


@kernel
def _flatten(rgba: NDArray[np.uint8], backdrop: int, pixels: Pixels) -> None:
    for y in range(pixels.shape[0]):
        for x in range(pixels.shape[1]):
            alpha = np.int64(rgba[y, x, 3])
            code = 0
            for channel in range(3):
                level = (rgba[y, x, channel] * alpha + backdrop * (255 - alpha)) // 255
                code = code << 5 | level >> 3
            pixels[y, x] = code
