"""Picture files: their formats, their limits and their damage."""

import random
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

import maze
from maze.grid import MAX_BYTES
from maze.read.picture import is_picture, read_picture
from tests.library.drawings import BLACK, CLEAR, Style, picture, saved, walled

DRAWN = walled(6, 7, seed=1)
IMAGE = picture(DRAWN, Style(room=10, wall=2, margin=5)).convert("RGB")
FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]


def png_claiming(width, height):
    """With the pixels of a small picture, so that decoding it would fail in another way."""
    data = saved(IMAGE)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16", "CMYK"])
def test_each_colour_mode_is_read(mode):
    deep = Image.fromarray(np.asarray(IMAGE.convert("L")) * np.uint16(200) + np.uint16(9000))
    image = deep if mode == "I;16" else IMAGE.convert(mode)
    data = saved(image, format="JPEG" if mode == "CMYK" else "PNG")
    assert np.array_equal(read_picture(data).grid, DRAWN.grid)


@pytest.mark.parametrize("name", ["JPEG", "WEBP"])
@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_picture_is_read_the_way_up_that_it_is_shown(orientation, name):
    turn = Image.Transpose
    stored = [
        turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM, turn.TRANSPOSE,
        turn.ROTATE_90, turn.TRANSVERSE, turn.ROTATE_270,
    ][orientation - 2]  # fmt: skip
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(IMAGE.transpose(stored), format=name, exif=exif)
    assert np.array_equal(read_picture(data).grid, DRAWN.grid)


@pytest.mark.parametrize(
    ("size", "reason"),
    [((5001, 5000), "25 megapixels"), ((60_000, 60_000), "25 megapixels"), ((5, 30_001), "30,000 pixels")],
)
def test_too_many_pixels_are_refused_before_decoding(size, reason):
    with pytest.raises(maze.TooLargeError, match=reason):
        maze.parse(png_claiming(*size))


def test_a_webp_is_read_up_to_the_same_limit():
    large = IMAGE.resize((5000, 4400), Image.Resampling.NEAREST)
    assert np.array_equal(read_picture(saved(large, format="WEBP", method=0)).grid, DRAWN.grid)
    data = bytearray(saved(IMAGE, format="WEBP"))
    data[26:30] = struct.pack("<HH", 5001, 5000)
    with pytest.raises(maze.TooLargeError, match="25 megapixels"):
        maze.parse(bytes(data))


@pytest.mark.parametrize("name", ["PNG", "WEBP", "GIF"])
def test_an_animation_gives_its_first_frame(name):
    first, second = (picture(walled(6, 7, seed), Style(colours=(CLEAR, BLACK), margin=9)) for seed in (1, 2))
    data = saved(first, format=name, save_all=True, append_images=[second], lossless=True)
    assert np.array_equal(read_picture(data).grid, DRAWN.grid)


def test_too_many_bytes_are_refused():
    with pytest.raises(maze.TooLargeError, match="20 MiB"):
        read_picture(saved(IMAGE).ljust(MAX_BYTES + 1))


def test_too_many_cells_are_refused():
    grid = walled(5, 1000).grid
    with pytest.raises(maze.TooLargeError, match="2001 cells"):
        maze.parse(saved(Image.fromarray(np.hstack([grid[:, :-1], walled(5, 10).grid]) == 0)))


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_cut_short_is_refused(name):
    data = saved(IMAGE, format=name)
    for length in 30, len(data) // 2, len(data) * 4 // 5:
        with pytest.raises(maze.MazeError, match="damaged or cut short"):
            maze.parse(data[:length])


@pytest.mark.parametrize("name", FORMATS)
def test_damage_gives_a_maze_or_a_refusal(name):
    chance, whole, refused = random.Random(1), saved(IMAGE, format=name), 0
    for _ in range(15):
        data = bytearray(whole)
        data[chance.randrange(12, len(data))] ^= chance.randrange(1, 256)
        try:
            maze.parse(bytes(data))
        except maze.MazeError:
            refused += 1
    assert refused


@pytest.mark.parametrize("name", ["BMP", "TIFF"])
def test_another_format_is_named(name):
    with pytest.raises(maze.MazeError, match=f"can't read {name} pictures"):
        maze.parse(saved(IMAGE, format=name))


@pytest.mark.parametrize("text", [b"", b"BM 0 1 0\n0 0 0", b"GIF89a is a format\n010\n000", b"RIFF    WEBP"])
def test_text_is_no_picture(text):
    assert not is_picture(text)
