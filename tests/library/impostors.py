"""Pictures that hold no upright, square-celled maze."""

import math
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tests.library.drawings import WHITE, Style, picture, walled


def _page(chance):
    side = chance.randint(200, 500)
    image = Image.new("RGB", (side, side), WHITE)
    return image, ImageDraw.Draw(image), side


def _random(chance, *shape):
    return np.random.default_rng(chance.randrange(2**32)).random(shape)


def photo(chance):
    layers = [
        Image.fromarray((_random(chance, side, side, 3) * 255).astype(np.uint8)) for side in (4, 15, 200)
    ]
    broad, middling, grain = (layer.resize((400, 300), Image.Resampling.BICUBIC) for layer in layers)
    return Image.blend(Image.blend(broad, middling, 0.3), grain, 0.1)


def noise(chance):
    """Like a QR code when it is enlarged."""
    side, scale = chance.randint(21, 90), chance.choice([1, 3, 8])
    return Image.fromarray(np.kron(_random(chance, side, side) < 0.5, np.ones((scale, scale), bool)))


def blots(chance):
    image = Image.fromarray((_random(chance, 200, 200) * 255).astype(np.uint8))
    return image.filter(ImageFilter.GaussianBlur(chance.uniform(2, 6))).point(lambda grey: 255 * (grey > 127))


def text(chance):
    image, pen, side = _page(chance)
    size = chance.randint(10, 60)
    pen.fontmode = chance.choice("1L")
    for y in range(5, chance.randint(20, side), size * 5 // 4):
        pen.text((5, y), "".join(chance.choices("HELLO THE maze 0101 ", k=40)), "black", font_size=size)
    return image


def table(chance):
    image, pen, side = _page(chance)
    step = chance.randint(15, 50)
    places = range(10, side - 10, step)
    for place in places:
        pen.line((10, place, places[-1], place), "black")
        pen.line((place, 10, place, places[-1]), "black")
    for _ in range(chance.randrange(30)):
        corner = chance.choice(places[:-1]) + 4, chance.choice(places[:-1])
        pen.text(corner, str(chance.randrange(10)), "black", font_size=0.7 * step)
    return image


def chessboard(chance):
    squares = np.indices((chance.randint(4, 12),) * 2).sum(axis=0) % 2 == 0
    return Image.fromarray(np.kron(squares, np.ones((chance.randint(1, 30),) * 2, bool)))


def bar_chart(chance):
    image, pen, side = _page(chance)
    step = chance.randint(12, 30)
    for x in range(step, side - 2 * step, 2 * step):
        pen.rectangle((x, step * chance.randint(1, side // step - 2), x + step - 1, side - step), "navy")
    return image


def round_maze(chance):
    image, pen, side = _page(chance)
    step, width, middle = chance.randint(10, 25), chance.randint(1, 5), side / 2
    for radius in range(step, side // 2 - step, step):
        sectors = 6 * radius // step
        for sector in range(sectors):
            angle = 360 * sector / sectors
            if chance.random() < 0.6:
                pen.arc([middle - radius] * 2 + [middle + radius] * 2, angle, angle + 360 / sectors, 0, width)
            else:
                x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
                pen.line([(middle + x * r, middle + y * r) for r in (radius - step, radius)], 0, width)
    return image


def hexagonal_maze(chance):
    image, pen, side = _page(chance)
    radius, width = chance.randint(8, 22), chance.randint(1, 4)
    for column, x in enumerate(np.arange(2 * radius, side - 2 * radius, 1.5 * radius)):
        for y in np.arange(2 * radius, side - 2 * radius, 3**0.5 * radius) + column % 2 * 0.866 * radius:
            corners = [
                (x + radius * math.cos(a), y + radius * math.sin(a)) for a in np.arange(4) * math.pi / 3
            ]
            for first in range(3):
                if chance.random() < 0.65:
                    pen.line(corners[first : first + 2], 0, width)
    return image


def rotated_maze(chance):
    maze = walled(chance.randint(5, 15), chance.randint(5, 15), chance.randrange(1000))
    image = picture(maze, Style(wall=chance.choice([2, 12]), margin=10)).convert("RGB")
    return image.rotate(chance.uniform(5, 85), Image.Resampling.BICUBIC, expand=True, fillcolor=WHITE)


def blank(chance):
    return Image.new("L", (chance.randint(1, 300), chance.randint(1, 300)), chance.randrange(256))


KINDS = [
    photo,
    noise,
    blots,
    text,
    table,
    chessboard,
    bar_chart,
    round_maze,
    hexagonal_maze,
    rotated_maze,
    blank,
]


def impostor(kind, seed):
    return kind(random.Random(seed)).convert("RGB")
