"""A search as a looping GIF."""

import io
from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np
from PIL import Image

from maze.errors import TooLargeError
from maze.grid import Grid, Maze
from maze.kernel import kernel
from maze.render import palette
from maze.render.page import counted, mounted, write
from maze.render.replay import Replay
from maze.solve import DEFAULT_SOLVER, SOLVERS
from maze.solve.board import MOVE_BITS, Indices, offsets
from maze.solve.searches import depth_first

_SEARCH_MS, _HOLD_MS = 8000, 2000
# Pixels a side and most frames, tried in turn until the file fits.
_QUALITIES = ((640, 100), (440, 50), (280, 20), (160, 8))


def render_animation(maze: Maze, solver: str = DEFAULT_SOLVER, max_bytes: int = 8 * 2**20) -> bytes:
    """The search as it ran, then its result held for a moment: about ten seconds at any size."""
    for pixels, frames in _QUALITIES:
        gif = _animate(Replay(maze, solver, pixels), solver, pixels, frames)
        if len(gif) <= max_bytes:
            return gif
    raise TooLargeError(f"The animation doesn't fit in {max_bytes:,} bytes.")


def _animate(replay: Replay, solver: str, pixels: int, most_frames: int) -> bytes:
    title = SOLVERS[solver].title
    if SOLVERS[solver].search is depth_first:
        (count, scenes), shade = _backtracking(replay, most_frames), palette.DEAD_END
    else:
        (count, scenes), shade = _spreading(replay, most_frames), palette.REACHABLE
    outcome = "no route" if replay.route is None else counted(len(replay.route) - 1, "move")
    captioned = chain(
        ((scene, f"{visited:,} visited") for scene, visited in scenes),
        [(replay.finished(shade), f"{replay.visited:,} visited · {outcome}")],
    )
    frames = (_frame(scene, title, status, pixels) for scene, status in captioned)
    durations = [round(_SEARCH_MS / count, -1)] * count + [_HOLD_MS]
    file = io.BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()


def _spreading(replay: Replay, most_frames: int) -> tuple[int, Iterator[tuple[Grid, int]]]:
    """How many frames there are, and each with the number of cells visited by then."""
    count = min(most_frames, replay.visited)
    visits = [replay.visited * frame // count for frame in range(count + 1)]
    return count, ((replay.spreading(before, now), now) for before, now in pairwise(visits))


def _backtracking(replay: Replay, most_frames: int) -> tuple[int, Iterator[tuple[Grid, int]]]:
    """The same, where a step back takes as long as a step forward."""
    run = replay.run
    arrivals = _arrivals(run.board, run.width, run.order)
    # With no route, the solver backs out all the way to the entrance.
    steps = 2 * (replay.visited - 1) if replay.route is None else int(arrivals[-1])

    def scene(step: np.int32) -> tuple[Grid, int]:
        visited = int(np.searchsorted(arrivals, step, side="right"))
        line = run.route_to(int(run.order[visited - 1]))
        steps_back = step - arrivals[visited - 1]
        return replay.probing(visited, line[: len(line) - steps_back]), visited

    count = min(most_frames, steps + 1)
    return count, map(scene, np.linspace(0, steps, count).round().astype(np.int32))


@kernel
def _arrivals(board: Grid, width: int, order: Indices) -> Indices:
    """After how many steps a depth-first search first stood on each cell of its order."""
    steps = np.array(offsets(width))
    depth, arrivals = np.zeros(board.size, np.int32), np.zeros(len(order), np.int32)
    for turn in range(1, len(order)):
        cell = order[turn]
        depth[cell] = depth[cell - steps[board[cell] & MOVE_BITS]] + 1
        # Each cell so far took a step in, and all but those on the way here a step out.
        arrivals[turn] = 2 * turn - depth[cell]
    return arrivals


def _frame(scene: Grid, title: str, status: str, pixels: int) -> Image.Image:
    size = max(10, pixels // 25)
    page = mounted(scene, 23 * size, above=size * 7 // 4)
    write(page, title, size, size * 3 // 4, size, "left", bold=True)
    write(page, status, size, size * 3 // 4, page.shape[1] - size, "right")
    image = Image.fromarray(page)
    image.putpalette(palette.PALETTE_BYTES)
    return image
