"""A maze that someone brought, with the options that say how to read it and what to do with it."""

import zlib
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.messages.actions import Action
from bot.store.tables import Saved
from maze.read import Reading, interpret, parse_cell
from maze.render.text import render_grid
from maze.solve import DEFAULT_SOLVER

# Compressed. Any more, and a few uploads would push everyone else's mazes out of the database.
KEPT_BYTES = 2 * 2**20


class Purpose(StrEnum):
    solve = "solve"
    check = "check"
    challenge = "challenge"


@dataclass(frozen=True)
class Paste:
    purpose: str
    source: str | bytes = ""  # text if it was typed, bytes if it was a file
    solver: str = DEFAULT_SOLVER
    columns: int | None = None
    walls: int | None = None
    start: str | None = None
    end: str | None = None
    private: bool = False
    route: str = ""
    challenge: dict[str, Any] = field(default_factory=dict)

    @property
    def typed(self) -> str:
        return self.source if isinstance(self.source, str) else ""

    def read(self) -> Reading:
        start, end = (parse_cell(cell) if cell else None for cell in (self.start, self.end))
        return interpret(self.source, columns=self.columns, walls=self.walls, start=start, end=end)

    def form_id(self) -> str:
        """A form must be the first response, so the options ride in its id rather than wait to be saved."""
        start, end = (",".join(map(str, parse_cell(cell))) if cell else "" for cell in (self.start, self.end))
        columns, walls = ("" if number is None else number for number in (self.columns, self.walls))
        return Action.paste.of(self.purpose, self.solver, columns, walls, start, end, "p" * self.private)

    @classmethod
    def from_form_id(cls, purpose: str, solver: str, *options: str) -> "Paste":
        columns, walls = (int(number) if number else None for number in options[:2])
        start, end, private = options[2:]
        return cls(purpose, "", solver, columns, walls, start or None, end or None, bool(private))

    def to_row(self, reading: Reading | None = None) -> Saved:
        """A large source that was read isn't kept: the maze stands in for it."""
        source = self.source.encode(errors="replace") if isinstance(self.source, str) else self.source
        packed = None if reading and len(source) > KEPT_BYTES else zlib.compress(source, 1)
        details: dict[str, Any] = {"paste": asdict(replace(self, source="")), "typed": bool(self.typed)}
        if reading:
            walls = reading.walls if self.purpose == Purpose.solve else None
            details["about"] = {"notes": reading.notes, "walls": walls}
        kept = packed if packed and len(packed) <= KEPT_BYTES else None
        return Saved(details=details, maze=reading and reading.maze, source=kept)

    @classmethod
    def from_row(cls, saved: Saved, *, as_shown: bool = False) -> "Paste":
        """`as_shown`: the grid of the reply, which may lack a ring that the source has."""
        paste = cls(**saved.details["paste"])
        if saved.maze and (as_shown or not saved.source):
            return replace(paste, source=render_grid(saved.maze).encode(), columns=None, walls=1)
        source = zlib.decompress(saved.source) if saved.source else b""
        return replace(paste, source=source.decode() if saved.details["typed"] else source)
