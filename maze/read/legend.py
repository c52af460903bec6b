"""Decide what each symbol of a table means: wall, passage, mark or drawn route."""

from functools import reduce

import numpy as np

from maze.errors import AmbiguousWallsError, EndsError, MazeError
from maze.grid import Cell, Grid, Mask
from maze.read.arrows import arrows_join_up
from maze.read.ends import Sketch, is_enclosed, joins
from maze.read.key import Key
from maze.read.script import NO_GRID, Script, alphabet
from maze.read.symbols import BOTH_ENDS, COLOURS, LIKELY_WALLS, MARKS, PASSAGES, WALL_NAMES, WALLS, MarkPair
from maze.route import ARROWS


class Symbols:
    """The symbols of a table that have no meaning yet, by their upper-case form."""

    def __init__(self, table: Grid, script: Script) -> None:
        self.table, self.script = table, script
        self.codes: dict[str, list[int]] = {}
        for code in sorted(alphabet(table)):
            self.codes.setdefault(script.glyph(code).upper(), []).append(code)
        self.left = set(self.codes)

    def mask(self, glyphs: set[str]) -> Mask:
        masks = (self.table == code for glyph in glyphs for code in self.codes[glyph])
        return reduce(np.logical_or, masks) if glyphs else np.zeros(self.table.shape, bool)

    def count(self, glyph: str) -> int:
        return int(np.count_nonzero(self.mask({glyph})))

    def cells(self, glyphs: set[str]) -> list[Cell]:
        """The first three, in reading order."""
        found = np.flatnonzero(self.mask(glyphs))[:3].tolist() if glyphs else []
        return [divmod(index, self.table.shape[1]) for index in found]

    def commonest(self, glyphs: set[str]) -> set[str]:
        return {max(sorted(glyphs), key=self.count)} if glyphs else set()

    def quote(self, glyphs: set[str]) -> str:
        return self.script.quote(bytes([self.table[self.cells(glyphs)[0]]]))


def sketch_of(table: Grid, script: Script, key: Key, walls: int | None, notes: list[str]) -> Sketch:
    symbols = Symbols(table, script)
    if len(symbols.left) > 12 and not symbols.left & WALLS:
        raise MazeError(NO_GRID)
    start, end = _take_named_marks(symbols, key, notes)
    if end is None and _is_goal_nine(symbols):
        end = _take_mark(symbols, "9")
        notes.append("took `9` as the exit")
    solid, clear = _take_walls_and_passages(symbols, walls is not None)
    if len(table) == 1 and not ({"0", "1"} & {*symbols.codes} or (start and end) or solid & WALLS):
        raise MazeError(NO_GRID)  # such as "..." or "wow"
    if "0" in clear and (arrows := clear & set(ARROWS)) and not arrows_join_up(table):
        raise MazeError(f"The arrows make no route, so I can't tell if {symbols.cells(arrows)[0]} is a cell.")
    marked = [cell for cell in (start, end) if cell]
    ones = symbols.mask(solid)
    if not marked and solid and clear and (marked := _take_odd_pair(symbols, notes)):
        start, end = marked
    route = _take_route(symbols, ones, marked, notes)
    is_colours = bool(solid and clear) and solid | clear <= COLOURS
    if is_colours and is_enclosed(symbols.mask(clear)):
        ones, solid = symbols.mask(clear), clear
    name = symbols.quote(solid) if solid - {"1"} else None
    is_goal_digit = bool(end and not start and solid == {"1"} and chr(table[end]).isdigit())
    return Sketch(ones, start, end, route, solid <= {"1"} or is_colours, name, is_goal_digit)


def _is_goal_nine(symbols: Symbols) -> bool:
    is_digits = {"1", "9"} <= symbols.left <= {"0", "1", "9"}
    if not is_digits or min(symbols.table.shape) < 2:
        return False
    nines = symbols.cells({"9"})
    return len(nines) == 1 and nines != [(0, 0)]  # that is where such problems start


def _take_mark(symbols: Symbols, glyph: str) -> Cell:
    symbols.left.discard(glyph)
    return symbols.cells({glyph})[0]


def _take_named_marks(symbols: Symbols, key: Key, notes: list[str]) -> tuple[Cell | None, Cell | None]:
    """The marks that the text names, as in "X is the exit"; for the rest, the usual ones."""
    first, last = _only_named(symbols, key.starts - key.ends), _only_named(symbols, key.ends - key.starts)
    if first and last:
        return _take_mark(symbols, first), _take_mark(symbols, last)
    start, end = _take_marks(symbols)
    if (first and symbols.cells({first}) == [end]) or (last and symbols.cells({last}) == [start]):
        start, end = end, start
    if first in symbols.left and not start:
        start = _take_mark(symbols, first)
    if last in symbols.left and not end:
        end = _take_mark(symbols, last)
        notes.append(f"took {symbols.quote({last})} as the exit")
    return start, end


def _only_named(symbols: Symbols, codes: set[int]) -> str:
    """The one of these that stands in just one cell; empty if there is none."""
    glyphs = {symbols.script.glyph(code).upper() for code in codes} & symbols.left
    single = [glyph for glyph in glyphs - WALLS if symbols.count(glyph) == 1]
    return single[0] if len(single) == 1 else ""


def _take_marks(symbols: Symbols) -> tuple[Cell | None, Cell | None]:
    if BOTH_ENDS in symbols.left and len(both := symbols.cells({BOTH_ENDS})) == 1:
        symbols.left.remove(BOTH_ENDS)
        return both[0], both[0]
    present = [(pair, *_marks_present(symbols, pair)) for pair in MARKS]
    # A whole pair first, then a sure mark by itself.
    for needs_both in (True, False):
        for pair, starts, ends in present:
            if not (starts and ends if needs_both else pair.sure and (starts or ends)):
                continue
            entrances, exits = symbols.cells(starts), symbols.cells(ends)
            if len(flags := entrances + exits) == 2 and pair.starts == "🚩" and not needs_both:
                entrances, exits = flags[:1], flags[1:]
            for name, cells in (("entrance", entrances), ("exit", exits)):
                if len(cells) == 2:
                    raise EndsError(f"There are two {name}s, at {cells[0]} and {cells[1]}. Keep one.")
                if len(cells) > 2:
                    mark = symbols.script.quote(bytes([symbols.table[cells[0]]]))
                    raise EndsError(
                        f"{mark} marks an {name}, and there are several, as at {cells[0]} and {cells[1]}. "
                        "Keep one, and write walls as 1 and open cells as 0."
                    )
            symbols.left -= starts | ends
            return next(iter(entrances), None), next(iter(exits), None)
    return None, None


def _marks_present(symbols: Symbols, pair: MarkPair) -> tuple[set[str], set[str]]:
    starts, ends = symbols.left & set(pair.starts), symbols.left & set(pair.ends)
    if pair.sure or not (starts and ends):
        return starts, ends
    # An X or an @ is a mark only if something else is the wall.
    needed = set() if symbols.left & WALLS else LIKELY_WALLS
    single = {glyph for glyph in (starts | ends) - needed if symbols.count(glyph) == 1}
    return (starts & single, ends & single) if len(single) == 2 else (set(), set())


def _take_walls_and_passages(symbols: Symbols, is_settled: bool) -> tuple[set[str], set[str]]:
    left = symbols.left
    solid = {glyph for glyph in left if glyph in WALLS or any(name in glyph.lower() for name in WALL_NAMES)}
    if len(solid) > 1 and "0" not in left:
        solid.discard("1")  # a label or a mark, among symbols
    solid = solid or symbols.commonest(left & LIKELY_WALLS)
    clear = left & PASSAGES
    if "0" in clear:
        # Among digits, a dash or an O is more likely a slip than a second kind of passage.
        clear -= set("-_O.")
    if solid == {"⬛"} and not clear:
        solid = set()  # on a dark theme, black is as often the floor
    unknown = {glyph for glyph in left - solid - clear if not glyph.isdigit()}
    is_pictorial = {glyph for glyph in unknown if not glyph.isascii() or len(glyph) > 1}
    if solid and not clear:
        clear = symbols.commonest(is_pictorial | unknown & set("P~"))
    elif clear == {" ", "O"} and not solid:
        solid, clear = {"O"}, {" "}
    elif clear and not solid and "0" not in clear:
        solid = symbols.commonest(is_pictorial)
    elif not solid and not clear and len(is_pictorial) > 1:
        solid, clear = _by_layout(symbols, is_pictorial, is_settled)
    elif not solid and not clear:
        solid = left & {"⬛"}
    left -= solid | clear
    return solid, clear


def _by_layout(symbols: Symbols, glyphs: set[str], is_settled: bool) -> tuple[set[str], set[str]]:
    """Of two unfamiliar symbols, the wall is the one that encloses the maze, or else isn't in its corners."""
    first = symbols.commonest(glyphs)
    second = symbols.commonest(glyphs - first)
    for solid, clear in ((first, second), (second, first)):
        if is_enclosed(symbols.mask(solid)):
            return solid, clear
    for solid, clear in ((first, second), (second, first)):
        mask = symbols.mask(clear)
        # A border of one symbol with a few gaps is more likely a wall than a floor.
        is_border = min(mask.shape) > 4 and mask[[0, -1]].mean() > 0.9 and mask[:, [0, -1]].mean() > 0.9
        if mask[0, 0] and mask[-1, -1] and not is_border:
            return solid, clear
    if is_settled:
        return first, second
    raise AmbiguousWallsError(
        f"Either {symbols.quote(first)} or {symbols.quote(second)} could be the wall. "
        "Set walls to 1 for the first, or to 0 for the second."
    )


def _take_odd_pair(symbols: Symbols, notes: list[str]) -> list[Cell]:
    """Two unknown symbols, once each, such as a car and a house. Among digits they are more likely slips."""
    cells = symbols.cells(symbols.left)
    if len(symbols.left) != 2 or len(cells) != 2 or "0" in symbols.codes or min(symbols.table.shape) < 3:
        return []
    first, second = (symbols.script.quote(bytes([symbols.table[cell]])) for cell in cells)
    notes.append(f"took {first} as the entrance and {second} as the exit")
    symbols.left.clear()
    return cells


def _take_route(symbols: Symbols, ones: Mask, marked: list[Cell], notes: list[str]) -> Mask | None:
    """A symbol that is left over must be a route that someone drew, from one end to the other."""
    if not symbols.left:
        return None
    route = symbols.mask(symbols.left)
    ends = (
        marked
        if len(marked) == 2
        else [divmod(int(i), route.shape[1]) for i in np.flatnonzero(route)[[0, -1]]]
    )
    spans_grid = len(marked) == 2 or all(
        abs(a - b) >= side - 3 for a, b, side in zip(*ends, route.shape, strict=True)
    )
    if len(symbols.left) == 1 and ones.any() and np.count_nonzero(route) > 2 and spans_grid:
        passable = route.copy()
        passable[ends[0]] = passable[ends[1]] = True
        if joins(passable, *ends):
            notes.append(f"{symbols.quote(symbols.left)} is a drawn route")
            return route
    if len(symbols.left) == len(symbols.codes):
        raise MazeError(NO_GRID)
    wanted = (
        "cells must be 0 or 1" if {"0", "1"} & {*symbols.codes} else "I can't tell if that is a wall or open"
    )
    raise MazeError(f"Cell {symbols.cells(symbols.left)[0]} is {symbols.quote(symbols.left)}; {wanted}.")
