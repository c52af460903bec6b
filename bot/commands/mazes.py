"""The commands that make, solve and check mazes."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import exhibits, reading
from bot.commands.base import DIFFICULTIES, described
from bot.commands.paste import Paste, Purpose
from bot.commands.reading import File
from bot.exchange import Exchange, Target
from bot.messages import forms
from bot.messages.help import HELP
from bot.messages.solution import origin_of
from bot.refusals import Refusal
from bot.store.tables import Saved
from maze.generate import ALGORITHMS, DEFAULT_SIDE, MIN_SIDE, recipe
from maze.grid import MAX_SIDE
from maze.solve import DEFAULT_SOLVER, SOLVERS

WALLS = [Choice(name="1: the usual reading", value=1), Choice(name="0: walls and passages swapped", value=0)]
# Choosing by difficulty draws many mazes.
_DRAWS_FOR_DIFFICULTY = 16


@app_commands.choices(
    algorithm=described({name: algorithm.summary for name, algorithm in ALGORITHMS.items()}),
    difficulty=DIFFICULTIES,
)
async def generate(
    exchange: Exchange,
    rows: Range[int, MIN_SIDE, MAX_SIDE] = DEFAULT_SIDE,
    columns: Range[int, MIN_SIDE, MAX_SIDE] = DEFAULT_SIDE,
    algorithm: str | None = None,
    seed: Range[int, 0] | None = None,
    solution: Literal["shown", "hidden"] = "shown",
    private: bool = False,
    difficulty: str | None = None,
    loops: Range[int, 0, 100] = 0,
    density: Range[int, 0, 100] | None = None,
) -> None:
    """Make a maze and solve it

    Args:
        rows: How many cells tall (15 if left out)
        columns: How many cells wide (15 if left out)
        algorithm: How it is carved, which gives it its look
        seed: The same seed and options give the same maze
        solution: Hidden posts it as a puzzle, with a button that shows the route privately
        private: Show it only to you
        difficulty: How much it misleads
        loops: The percentage of dead ends to open into loops
        density: For scatter: the percentage of cells that are walls
    """
    plan = recipe(rows, columns, algorithm, seed, loops=loops, density=density, difficulty=difficulty)
    cells = rows * columns * (_DRAWS_FOR_DIFFICULTY if difficulty else 1)
    lane = exchange.take_place(exchange.bot.workers.for_cells(cells))
    await exchange.defer(Target.of(private=private))
    row = Saved(maze=await lane.run(plan.build), details={"about": {"origin": origin_of(plan)}})
    await exhibits.show(exchange, lane, row, DEFAULT_SOLVER if solution == "shown" else None)


@app_commands.choices(solver=described({name: solver.summary for name, solver in SOLVERS.items()}))
@app_commands.choices(walls=WALLS)
async def solve(
    exchange: Exchange,
    grid: str = "",
    file: discord.Attachment | None = None,
    solver: str = DEFAULT_SOLVER,
    columns: Range[int, 1, MAX_SIDE] | None = None,
    private: bool = False,
    walls: int | None = None,
    start: Range[str, 1, 20] | None = None,
    end: Range[str, 1, 20] | None = None,
) -> None:
    """Solve your maze. With no grid or file, a box opens to paste into

    Args:
        grid: Rows of 0 (open) and 1 (wall), or symbols such as # and .
        file: A text file, a CSV or a picture of a maze
        solver: How to search (recursive if left out)
        columns: How many cells are in a row, if the line breaks were lost
        private: Show it only to you
        walls: Which digit is a wall
        start: The entrance as row, column, counted from 0
        end: The exit as row, column, counted from 0
    """
    await _read_or_ask(
        exchange, Paste(Purpose.solve, grid, solver, columns, walls, start, end, private), file
    )


async def check(
    exchange: Exchange,
    route: Range[str, 1, forms.MAX_FIELD],
    grid: str = "",
    file: discord.Attachment | None = None,
    private: bool = False,
) -> None:
    """Mark your own route through a maze

    Args:
        route: Letters (DDRR), arrows, or coordinates such as (0,0) (1,0)
        grid: Rows of 0 (open) and 1 (wall). With no grid or file, a box opens to paste into
        file: A text file, a CSV or a picture of a maze
        private: Show it only to you
    """
    await _read_or_ask(exchange, Paste(Purpose.check, grid, private=private, route=route), file)


async def solve_message(exchange: Exchange, message: discord.Message) -> None:
    # Privately, since the message may be someone's puzzle.
    paste = Paste(Purpose.solve, private=True)
    content = message.message_snapshots[0] if message.message_snapshots else message
    text = content.content.strip("\n")
    if content.attachments:
        await reading.read(exchange, paste, file_of(content.attachments[0]), or_else=text)
    elif text:
        await reading.read(exchange, Paste(Purpose.solve, text, private=True))
    else:
        raise Refusal("That message has no text, file or attached picture to read a maze from.")


async def explain(exchange: Exchange) -> None:
    """How to make, solve and play mazes"""
    await exchange.answer(HELP)


def file_of(attachment: discord.Attachment | None) -> File | None:
    return File(attachment.url, attachment.size) if attachment else None


async def _read_or_ask(exchange: Exchange, paste: Paste, file: discord.Attachment | None) -> None:
    if paste.source or file:
        await reading.read(exchange, paste, file_of(file))
    else:
        await exchange.open_form(forms.paste_form(paste.form_id(), route=paste.route or None))
