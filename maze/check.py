"""Mark a route that someone typed, as moves or as coordinates."""

import re
import unicodedata
from dataclasses import dataclass, field

import numpy as np

from maze.errors import MazeError, TooLargeError
from maze.grid import MAX_SIDE, Cell, Cells, Maze
from maze.route import ARROWS, MOVES, cells_along
from maze.solve import solve

MOST_MOVES = MAX_SIDE**2
LONGEST_TEXT = 1_000_000

_SPELLINGS = {
    "U": "up north n ^ ⬆ ⇧ ▲ 🔼 👆 ☝",
    "D": "down south s v ⬇ ⇩ ▼ 🔽 👇",
    "L": "left west w < <- ⬅ ⇦ ◀ 👈",
    "R": "right east e > -> ➡ ⇨ ▶ 👉 ➔ ➜",
}
_MOVE_OF = {
    spelling: move
    for move, arrow in zip(MOVES, ARROWS, strict=True)
    for spelling in (move.lower(), arrow, *_SPELLINGS[move].split())
}
_MOVE = "|".join(map(re.escape, sorted(_MOVE_OF, key=len, reverse=True)))
_FILLER = r"then|and|go|moves?|steps?|times|route|path|arrow_|point_|[\s,;:.|/*x×=_`'\"()\[\]{}\ufe0f-]"
_TOKEN = re.compile(
    rf"(?P<filler>steps?|route)|(?P<move>{_MOVE})|(?P<count>[0-9]+)|{_FILLER}|(?P<stray>.)", re.S
)
_JOINING_ARROW = re.compile(r"(?<=[a-z0-9])\s*(?:->|=>|→|>)\s*(?=[a-z0-9])")
_COORDINATES = re.compile(r"(?:[a-z ]{0,20}[:=])?[\s0-9,;.()\[\]{}`>→➡\ufe0f=-]*+")
_HOW = "Give moves such as DDRR, d2 r2 or ↓↓→→"


@dataclass(frozen=True, eq=False)
class RouteCheck:
    valid: bool
    path: Cells = field(repr=False)  # as far as it is right, from the entrance
    bad_cell: Cell | None  # where the first bad step lands, which may be off the grid
    problem: str | None
    length: int  # of the route as typed, in moves
    shortest: int | None  # None if the maze has no route
    notes: tuple[str, ...]


def parse_moves(text: str, limit: int = MOST_MOVES) -> str:
    """The letters U, D, L and R, from letters, words or arrows, each perhaps with a count."""
    runs = _runs(_plain(text))
    if not runs:
        raise MazeError(f"There are no moves in that. {_HOW}.")
    if sum(count for _, count in runs) > limit:
        raise TooLargeError(f"That is more than {limit:,} moves, which is the limit.")
    return "".join(move * count for move, count in runs)


def check_route(m: Maze, text: str) -> RouteCheck:
    plain = _plain(text)
    if _COORDINATES.fullmatch(plain.replace(" to ", " ")) and re.search("[0-9]", plain):
        cells, notes = _typed_cells(m, plain)
    else:
        cells, notes = cells_along(m.start, parse_moves(text)), ()
    good = _good_cells(m, cells)
    bad_cell = _cell(cells[good]) if good < len(cells) else None
    problem = _problem(m, cells, good)
    if problem and _FROM_ONE in notes:
        problem += " (Cells here are counted from 0.)"
    path = cells[:good] if good else np.array([m.start], np.int32)
    return RouteCheck(not problem, path, bad_cell, problem, len(cells) - 1, solve(m, "astar").length, notes)


_FROM_ONE = "your coordinates count from 1"


def _plain(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise TooLargeError(f"A typed route can have {LONGEST_TEXT:,} characters at most.")
    return unicodedata.normalize("NFKC", text).lower().strip()


def _runs(text: str) -> list[tuple[str, int]]:
    """Counts all come before their moves, as in 2d 3r, or all after, as in d2 r3."""
    if not re.search("[←↑↓<^]", text):
        text = _JOINING_ARROW.sub(" ", text)  # "down -> right" is two moves
    runs: list[tuple[str, int]] = []
    counts_lead, waiting, previous = None, None, None
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "stray":
            shown = f"`{token[0]}`" if token[0].isprintable() else "a character"
            raise MazeError(f"I can't read {shown} at position {token.start() + 1} as a move. {_HOW}.")
        if token.lastgroup == "move":
            runs.append((_MOVE_OF[token[0]], 1 if waiting is None else waiting))
            waiting, previous = None, "move"
        elif token.lastgroup == "count":
            count = int(token[0].lstrip("0")[:9] or 0)
            if counts_lead is None:
                counts_lead = not runs or _is_prefix(text, token)
            if previous == "count":
                raise MazeError(f"The number at position {token.start() + 1} has no move to count. {_HOW}.")
            if counts_lead:
                waiting = count
            else:
                runs[-1] = (runs[-1][0], count)
            previous = "count"
    if waiting is not None:
        raise MazeError(f"The last number has no move to count. {_HOW}.")
    if {"w", "s", "d"} <= set(text) <= set("wasd0123456789 ,") or _mixes_compass(text):
        raise MazeError(f"That mixes U, D, L, R with compass letters. {_HOW}.")
    return runs


def _is_prefix(text: str, count: re.Match[str]) -> bool:
    """In "d 2r" and "down, 2 right" the count leans on the move after it."""
    before, after = text[count.start() - 1], text[count.end() : count.end() + 1]
    leans_forward = bool(after) and after not in " ,;" and before in " ,;"
    return leans_forward or text[: count.start()].rstrip().endswith((",", ";", "then"))


def _mixes_compass(text: str) -> bool:
    """So that neither WASD keys nor an ordinary word pass for a route."""
    letters = {token[0] for token in _TOKEN.finditer(text) if token.lastgroup == "move"}
    return bool(letters & set("nsew") and letters & set("udlr"))


def _typed_cells(m: Maze, text: str) -> tuple[Cells, tuple[str, ...]]:
    numbers = re.findall(r"(?:(?<![0-9)\]])-)?[0-9]+", text)
    if len(numbers) % 2 or max(map(len, numbers)) > 6:
        raise MazeError("Coordinates come in pairs of row and column, such as (0, 0) (1, 0) (1, 1).")
    typed = np.array(numbers, np.int32).reshape(-1, 2)
    readings: list[tuple[Cells, tuple[str, ...]]] = []
    for cells, notes in ((typed, ()), (typed - 1, (_FROM_ONE,))):
        if _cell(cells[0]) == m.start:
            return cells, notes
        if np.abs(cells[0] - m.start).sum() == 1:
            whole = np.concatenate([np.array([m.start], np.int32), cells])
            readings.append((whole, (*notes, "added the entrance as the first cell")))
    return max(readings, key=lambda reading: _good_cells(m, reading[0]), default=(typed, ()))


def _cell(pair: Cells) -> Cell:
    return int(pair[0]), int(pair[1])


def _good_cells(m: Maze, cells: Cells) -> int:
    """How many cells come before the first bad one."""
    on_grid = ((cells >= 0) & (cells < m.grid.shape)).all(axis=1)
    good = on_grid & (m.grid[cells[:, 0] * on_grid, cells[:, 1] * on_grid] == 0)
    good[0] &= _cell(cells[0]) == m.start
    good[1:] &= np.abs(np.diff(cells[:, 0])) + np.abs(np.diff(cells[:, 1])) == 1
    return len(cells) if good.all() else int(good.argmin())


def _problem(m: Maze, cells: Cells, good: int) -> str | None:
    if not good:
        return f"The route starts at {_cell(cells[0])}, but the entrance is {m.start}."
    here = _cell(cells[good - 1])
    if good == len(cells):
        if here == m.end:
            return None
        if (cells == m.end).all(axis=1).any():
            return f"The route passes the exit {m.end} and stops at {here}."
        return f"The route stops at {here}, short of the exit {m.end}."
    there = _cell(cells[good])
    direction = _DIRECTIONS.get((there[0] - here[0], there[1] - here[1]))
    if direction is None:
        fault = f"stays at {here}" if here == there else f"jumps from {here} to {there}"
        return f"Move {good} {fault}; a move goes one cell up, down, left or right."
    on_grid = 0 <= there[0] < m.rows and 0 <= there[1] < m.columns
    fault = f"into the wall at {there}" if on_grid else "off the grid"
    return f"Move {good} goes {direction} from {here} {fault}."


_DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
