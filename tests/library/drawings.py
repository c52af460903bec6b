"""Known mazes, drawn in the many ways that other programs draw them."""

import io
import random
from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from maze.generate import generate
from maze.grid import Maze
from maze.solve import solve

WHITE, BLACK, GREEN, RED, BLUE = (255, 255, 255), (0, 0, 0), (20, 180, 60), (230, 30, 30), (30, 80, 250)
CLEAR = (0, 0, 0, 0)
FLOORS_AND_WALLS = [
    *[(WHITE, BLACK)] * 5,
    (BLACK, WHITE),
    ((30, 31, 34), (220, 221, 222)),
    ((250, 245, 225), (90, 55, 25)),
    ((240, 240, 240), (40, 55, 80)),
    (WHITE, (110, 110, 110)),
    (WHITE, (120, 30, 140)),
    ((10, 10, 40), (250, 210, 60)),
]


@dataclass
class Style:
    room: int = 12
    wall: int = 12  # as thick as a room makes blocks
    colours: tuple = (WHITE, BLACK)
    caps: str = "square"  # or "round", "butt"
    outer_extra: int = 0
    grid_lines: tuple | None = None
    route: tuple | None = None
    dots: bool = False
    margin: int = 0
    page: tuple | None = None
    surround: str = ""  # "caption", "window", "frame" or "arrows"
    scale: float = 1
    resample: Image.Resampling = Image.Resampling.BILINEAR
    saving: dict = field(default_factory=lambda: {"format": "PNG"})


def walled(rows, columns, seed=0, algorithm="backtracker", gaps=True):
    """A maze of so many rooms in an outer wall, from gap to gap if it has them."""
    grid = np.pad(
        generate(2 * rows - 1, 2 * columns - 1, algorithm=algorithm, seed=seed).grid, 1, constant_values=1
    )
    if not gaps:
        return Maze(grid, (1, 1), (2 * rows - 1, 2 * columns - 1))
    pick = random.Random(seed).randrange
    top_and_bottom = (0, pick(1, 2 * columns, 2)), (2 * rows, pick(1, 2 * columns, 2))
    left_and_right = (pick(1, 2 * rows, 2), 0), (pick(1, 2 * rows, 2), 2 * columns)
    start, end = top_and_bottom if pick(2) else left_and_right
    grid[start] = grid[end] = 0
    return Maze(grid, start, end)


def scattered(rows, columns, seed=0, density=0.3):
    """Walls at random, with a route from corner to corner."""
    chance = np.random.default_rng(seed)
    while True:
        grid = chance.random((rows, columns)) < density
        grid[0, 0] = grid[-1, -1] = False
        if solve(Maze(grid)).found:
            return Maze(grid)


def saved(image, **saving):
    file = io.BytesIO()
    image.save(file, **({"format": "PNG"} | saving))
    return file.getvalue()


def picture(maze, style):
    image = _surrounded(_bare(maze, style), maze, style)
    if style.scale != 1:
        image = image.resize([round(side * style.scale) for side in image.size], style.resample)
    return image


def draw(maze, style):
    image = picture(maze, style)
    return saved(image if style.colours[0] == CLEAR else image.convert("RGB"), **style.saving)


def _cuts(cells, style):
    sizes = np.resize([style.wall, style.room], cells)
    sizes[[0, -1]] += style.outer_extra
    return np.append(0, sizes.cumsum()).tolist()


def _bare(maze, style):
    floor, wall = style.colours
    ys, xs = _cuts(maze.rows, style), _cuts(maze.columns, style)
    image = Image.new("RGBA", (xs[-1], ys[-1]), floor)
    pen = ImageDraw.Draw(image)

    def centre(row, column):
        return (xs[column] + xs[column + 1] - 1) / 2, (ys[row] + ys[row + 1] - 1) / 2

    half = (style.wall - 1) / 2
    for row, column in np.argwhere(maze.grid):
        inner = 0 < row < maze.rows - 1 and 0 < column < maze.columns - 1
        box = xs[column], ys[row], xs[column + 1] - 1, ys[row + 1] - 1
        if style.caps == "square" or row % 2 or column % 2 or not inner:
            pen.rectangle(box, wall)
            continue
        if style.caps == "round":
            pen.ellipse(box, wall)
        x, y = centre(row, column)
        for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
            if maze.grid[row + down, column + right]:
                left, top = x - half * (right < 1), y - half * (down < 1)
                pen.rectangle((left, top, x + half * (right > -1), y + half * (down > -1)), wall)
    if style.grid_lines:
        for x in xs:
            pen.line((min(x, xs[-1] - 1), 0, min(x, xs[-1] - 1), ys[-1]), style.grid_lines)
        for y in ys:
            pen.line((0, min(y, ys[-1] - 1), xs[-1], min(y, ys[-1] - 1)), style.grid_lines)
    if style.route:
        points = [centre(*cell) for cell in solve(maze, solver="bfs").path]
        pen.line(points, style.route, max(1, style.room // 3))
    for cell, colour in [(maze.start, GREEN), (maze.end, RED)] * style.dots:
        pen.circle(centre(*cell), 0.35 * style.room, colour)
    return image


def _surrounded(image, maze, style):
    floor, wall = style.colours
    margin = style.margin + 30 * bool(style.surround)
    above = 40 * (style.surround in ("caption", "window"))
    size = image.width + 2 * margin, image.height + 2 * margin + above
    page = Image.new("RGBA", size, style.page or floor)
    page.paste(image, (margin, margin + above))
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(16)
    if style.surround == "caption":
        pen.text((margin, 20), f"{maze.rows} by {maze.columns} orthogonal maze", wall, font)
        pen.text((margin, page.height - 22), "Find the way out!", wall, font)
    elif style.surround == "window":
        pen.rectangle((0, 0, page.width - 1, page.height - 1), outline=(60, 60, 60), width=2)
        pen.rectangle((0, 0, page.width, 32), (60, 60, 66))
        pen.text((70, 6), "Maze viewer", WHITE, font)
        for place, colour in enumerate([RED, (250, 190, 40), GREEN]):
            pen.circle((16 + 18 * place, 16), 6, colour)
    elif style.surround == "frame":
        pen.rectangle((8, 8, page.width - 9, page.height - 9), outline=wall, width=3)
    elif style.surround == "arrows":
        ys, xs = _cuts(maze.rows, style), _cuts(maze.columns, style)
        for row, column in maze.start, maze.end:
            x = xs[column] + style.room / 2 if 0 < column < maze.columns - 1 else xs[-1] + 9 if column else -9
            y = ys[row] + style.room / 2 if 0 < row < maze.rows - 1 else ys[-1] + 9 if row else -9
            pen.regular_polygon((x + margin, y + margin, 8), 3, 180 * (row in (0, maze.rows - 1)), wall)
    return page


def random_drawing(seed):
    """A maze and a style, both at random."""
    chance = random.Random(seed)
    kind = chance.choice(["thin"] * 4 + ["blocks"] * 2 + ["unwalled", "scattered", "pixels"])
    rows, columns = (chance.randint(4, chance.choice([10, 30])) for _ in range(2))
    algorithm = chance.choice(["backtracker", "prim", "kruskal", "wilson"])
    style = Style(colours=chance.choice(FLOORS_AND_WALLS))
    if kind == "unwalled":
        maze = generate(2 * rows + chance.randrange(2), 2 * columns + 1, algorithm=algorithm, seed=seed)
    elif kind == "scattered":
        maze = scattered(rows + 2, columns + 2, seed, chance.uniform(0.2, 0.35))
    else:
        maze = walled(rows, columns, seed, algorithm, gaps=chance.random() < 0.7)

    style.room = style.wall = 1 if kind == "pixels" else chance.randint(5, 30)
    if kind == "thin":
        style.wall = max(1, round(style.room * chance.choice([0.05, 0.1, 0.15, 0.25, 0.4, 0.7, 1.6])))
        style.caps = chance.choice(["square", "square", "round", "butt"])
        if style.caps == "butt" and style.wall > style.room:
            style.caps = "square"  # or it would be a picture of another maze, in smaller blocks
        style.outer_extra = chance.choice([0, 0, 0, 0, 2, style.wall])
    elif style.room >= 10 and chance.random() < 0.3:
        style.grid_lines = chance.choice([(200, 200, 200), (128, 128, 128), style.colours[1]])
    style.margin = chance.choice([0, style.room, chance.randint(1, 60)])
    if chance.random() < 0.3:
        style.route = chance.choice([RED, BLUE, (255, 120, 0)]) if style.colours[1][2] != 60 else BLUE
    if kind != "pixels":
        _roughen(style, chance, maze.start != (0, 0))
    return maze, style


def _roughen(style, chance, has_outer_wall):
    style.dots = style.route in (None, BLUE) and chance.random() < 0.25
    style.surround = chance.choice([""] * 6 + ["caption", "window", "frame", "arrows" * has_outer_wall])
    if not style.surround and chance.random() < 0.2:
        style.page = chance.choice([style.colours[1], (190, 215, 240), (54, 57, 63)])
    if chance.random() < 0.5:
        style.scale = chance.uniform(0.6 if style.room > 8 else 1, 1.9)
        smooth = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]
        style.resample = chance.choice(smooth + [Image.Resampling.NEAREST] * (style.scale > 1))
    lossy = {"format": chance.choice(["JPEG", "JPEG", "WEBP"]), "quality": chance.randint(50, 95)}
    style.saving = chance.choice([style.saving, style.saving, lossy, lossy, {"format": "GIF"}])
    if style.saving["format"] == "PNG" and not style.page and not style.grid_lines and chance.random() < 0.25:
        style.colours = CLEAR, style.colours[1]


def without_closed_ring(grid):
    """A closed outer wall changes no route, and a dark page or a grid line may look like one."""
    while min(grid.shape) > 2 and grid[[0, -1]].all() and grid[:, [0, -1]].all():
        grid = grid[1:-1, 1:-1]
    return grid
