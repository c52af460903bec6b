"""Mark a route that someone typed, as moves or as coordinates."""

import re
import unicodedata
from dataclasses import dataclass, field

import numpy as np

from maze.errors import MazeError, TooLargeError
from maze.grid import MAX_SIDE, Cell, Cells, Maze
from maze.route import ARROWS, MOVES, STEPS, cells_along
from maze.solve import solve

MOST_MOVES = MAX_SIDE**2
LONGEST_TEXT = 200_000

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
# These words are tried first, so that their letters aren't taken for moves.
_WORDS = r"then|and|go|move[sd]?|steps?|cells?|squares?|times|route|path|start|end\b|exit|arrow_|point_"
_GAPS = r"[\s,;:.|/*x×=_`'\"()\[\]{}\ufe0f-]"
_TOKEN = re.compile(rf"{_WORDS}|(?P<move>{_MOVE})|(?P<count>[0-9]+)|{_GAPS}|(?P<stray>.)")
_JOINING_ARROW = re.compile(r"(?<=[a-z0-9])\s*(?:-+>|=+>|→|>)\s*(?=[a-z0-9])")
_COORDINATES = re.compile(r"[\s0-9,;.()\[\]{}`>→➡\ufe0f=-]*+")
_TITLE = re.compile(
    r"\A(?:(?:my|the|shortest) ){0,2}(?:path|route|solution|answer|moves)(?: found| is)? ?[:=]?"
)
_LIST_NUMBER = re.compile(r"(?<!\S)(?:step )?([0-9]{1,6})[.):] *+(?=[^\s0-9])")
_POWER = re.compile(r"(?<=[udlr])\^(?=[0-9])")
_NUMBERS = {"once": 1, "twice": 2} | {
    word: count for count, word in enumerate(["one", "two", "three", "four", "five", "six", "seven"], 1)
}
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})\b")
_DIRECTIONS = {STEPS[move]: spellings.split()[0] for move, spellings in _SPELLINGS.items()}
_FROM_ONE = "your coordinates count from 1"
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


def _plain(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise TooLargeError(f"A typed route can have {LONGEST_TEXT:,} characters at most.")
    text = _TITLE.sub(_blanks, unicodedata.normalize("NFKC", text).lower().strip())
    numbers = [int(number) for number in _LIST_NUMBER.findall(text)]
    if (
        len(numbers) > 1
        and text.lstrip().startswith(("1", "step"))
        and numbers == list(range(1, len(numbers) + 1))
    ):
        text = _LIST_NUMBER.sub(lambda number: ",".ljust(len(number[0])), text)
    return _NUMBER_WORD.sub(lambda word: str(_NUMBERS[word[0]]), _POWER.sub(" ", text))


def _blanks(found: re.Match[str]) -> str:
    """So that a refusal still names the position as typed."""
    return " " * len(found[0])


def _runs(text: str) -> list[tuple[str, int]]:
    """Each move with its count."""
    if re.search("[udlrnsew]", text) and not re.search("[←↑↓<^]", text):
        text = _JOINING_ARROW.sub(" ", text)  # "down -> right" is two moves
    tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup]
    for token in tokens:
        if token.lastgroup == "stray":
            shown = f"`{token[0]}`" if token[0].isprintable() else "a character"
            raise MazeError(f"I can't read {shown} at position {token.start() + 1} as a move. {_HOW}.")
    letters = {token[0] for token in tokens}
    if letters & set("nsew") and letters & set("udlr"):
        # So that neither the WASD keys nor an ordinary word pass for a route.
        raise MazeError(f"That mixes U, D, L and R with compass letters. {_HOW}.")

    counts: dict[int, int] = {}
    for index, token in enumerate(tokens):
        if token.lastgroup == "count":
            move = index + (1 if _counts_next_move(text, token, tokens[0]) else -1)
            if move in counts or not 0 <= move < len(tokens) or tokens[move].lastgroup != "move":
                raise MazeError(f"The number at position {token.start() + 1} has no move to count. {_HOW}.")
            counts[move] = int(token[0].lstrip("0")[:9] or 0)
    moves = (index for index, token in enumerate(tokens) if token.lastgroup == "move")
    return [(_MOVE_OF[tokens[index][0]], counts.get(index, 1)) for index in moves]


def _counts_next_move(text: str, count: re.Match[str], first: re.Match[str]) -> bool:
    """A count goes with the move that it is closer to; if neither, as the route began: 2d2r or d2r2."""
    before = _distance(text[max(0, count.start() - 2) : count.start()][::-1])
    after = _distance(text[count.end() : count.end() + 2])
    return count is first or (first.lastgroup == "count" if before == after else after < before)


def _distance(beside: str) -> int:
    if not beside or beside.lstrip(" ").startswith((",", ";", ".", "\n")):
        return 2
    return int(beside[0] in " -")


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
