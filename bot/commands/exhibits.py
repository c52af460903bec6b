"""Showing a maze, and the buttons under it."""

from collections.abc import Callable

from bot.exchange import Exchange, Target
from bot.messages import extras, solution
from bot.messages.reply import Reply
from bot.messages.solution import Exhibit
from bot.store import saved
from bot.store.tables import Saved
from bot.workers import Lane
from maze.solve import DEFAULT_SOLVER


async def keep(exchange: Exchange, row: Saved) -> None:
    await exchange.database.write(
        saved.save, exchange.actor, row, int(exchange.bot.settings.saved_mazes_mb * 2**20)
    )


async def show(exchange: Exchange, lane: Lane, row: Saved, solver: str | None) -> None:
    """With no solver, as a puzzle."""
    await keep(exchange, row)
    exhibit, limit = _exhibit(row), exchange.interaction.filesize_limit
    if solver:
        await exchange.answer(await lane.run(solution.solved, exhibit, solver, None, limit))
    else:
        await exchange.answer(await lane.run(solution.puzzle, exhibit, limit))


async def view(exchange: Exchange, saved_id: str, solver: str, layout: str) -> None:
    await _answer(exchange, exchange.own_or_private, saved_id, solution.solved, solver, layout)


async def reveal(exchange: Exchange, saved_id: str) -> None:
    await _answer(exchange, Target.private, saved_id, solution.solved, DEFAULT_SOLVER, None)


async def coordinates(exchange: Exchange, saved_id: str, solver: str) -> None:
    await _answer(exchange, Target.private, saved_id, extras.coordinates, solver)


async def download(exchange: Exchange, saved_id: str) -> None:
    await _answer(exchange, Target.private, saved_id, extras.download)


async def pdf(exchange: Exchange, saved_id: str) -> None:
    await _answer(exchange, Target.private, saved_id, extras.printable, heavy=True)


async def animate(exchange: Exchange, saved_id: str, solver: str) -> None:
    await _answer(exchange, Target.private, saved_id, extras.animation, solver, heavy=True)


async def compare(exchange: Exchange, saved_id: str) -> None:
    await _answer(exchange, Target.private, saved_id, extras.comparison)


async def load(exchange: Exchange, saved_id: str) -> Exhibit:
    return _exhibit(await exchange.database.read(saved.load, exchange.actor, int(saved_id)))


async def _answer(
    exchange: Exchange,
    target: Target,
    saved_id: str,
    build: Callable[..., Reply],
    *arguments: object,
    heavy: bool = False,
) -> None:
    await exchange.defer(target)
    exhibit, workers = await load(exchange, saved_id), exchange.bot.workers
    lane = exchange.take_place(workers.large if heavy else workers.for_cells(exhibit.maze.grid.size))
    await exchange.answer(await lane.run(build, exhibit, *arguments, exchange.interaction.filesize_limit))


def _exhibit(row: Saved) -> Exhibit:
    assert row.maze
    return Exhibit(row.id, row.maze, **row.details["about"])
