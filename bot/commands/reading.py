"""Reading what someone brought, asking about what is unclear, and taking their answers."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.clock import HOUR
from bot.commands import exhibits, one_offs
from bot.commands.paste import Paste, Purpose
from bot.exchange import Exchange, Target
from bot.messages import extras, forms, questions
from bot.messages.actions import Action
from bot.refusals import Refusal
from bot.store import saved
from bot.store.tables import Saved
from bot.workers import Lane
from maze import MazeError, TooLargeError
from maze.grid import MAX_BYTES
from maze.read import Reading
from maze.read.picture import is_picture


class File(NamedTuple):
    """An attachment or an upload, not yet fetched."""

    url: str
    size: int


async def read(exchange: Exchange, paste: Paste, file: File | None = None, *, or_else: str = "") -> None:
    """`or_else` is text to try if the file holds no maze."""
    if file and file.size > MAX_BYTES:
        raise TooLargeError(
            f"That file is {file.size / 2**20:.1f} MiB, and the limit is {MAX_BYTES >> 20} MiB."
        )
    lane = exchange.take_place(exchange.bot.workers.for_cells(file.size if file else len(paste.source)))
    await exchange.defer(Target.of(private=paste.private))
    if file and paste.source:
        await _ask(exchange, lane, paste, MazeError("You gave both a grid and a file. Give just one."))
    elif file:
        async with lane.files:
            paste = replace(paste, source=await exchange.bot.http.get_from_cdn(file.url))
            await _read(exchange, lane, paste, or_else)
    else:
        await _read(exchange, lane, paste)


async def pasted(exchange: Exchange, *options: str) -> None:
    await _read_form(exchange, Paste.from_form_id(*options))


async def edit(exchange: Exchange, saved_id: str) -> None:
    row = await _load(exchange, saved_id)
    if row.user_id != exchange.actor.user_id:
        raise Refusal("Only the member who sent this can edit it.")
    paste = Paste.from_row(row) if row.details["typed"] else Paste(**row.details["paste"])
    grid = paste.typed if len(paste.typed) <= forms.MAX_FIELD else ""
    route = paste.route if paste.purpose == Purpose.check else None
    await exchange.open_form(forms.paste_form(Action.edited.of(saved_id), grid, route))


async def edited(exchange: Exchange, saved_id: str) -> None:
    fields = exchange.fields
    if fields.get("grid") or fields.get("file"):
        paste = Paste(**(await _load(exchange, saved_id)).details["paste"])
        # The form has no field for `columns`, and a grid with line breaks needs none.
        flat = fields.get("grid") and "\n" not in fields["grid"].strip()
        await _read_form(exchange, paste if flat else replace(paste, columns=None))
    else:
        await _again(exchange, await _load(exchange, saved_id), route=fields.get("route") or "")


async def shape(exchange: Exchange, saved_id: str, columns: str) -> None:
    await _again(exchange, await _load(exchange, saved_id), columns=int(columns))


async def walls(exchange: Exchange, saved_id: str, wall: str) -> None:
    row = await _load(exchange, saved_id)
    # Ends that were open would now be walls.
    ends: dict[str, Any] = {"start": None, "end": None} if row.maze else {}
    await _again(exchange, row, walls=int(wall), **ends)


async def ask_ends(exchange: Exchange, saved_id: str) -> None:
    row = await _load(exchange, saved_id)
    start, end = (row.details["paste"][name] or "" for name in ("start", "end"))
    if row.maze:
        start, end = (", ".join(map(str, cell)) for cell in (row.maze.start, row.maze.end))
    await exchange.open_form(forms.ends_form(row.id, start, end))


async def ends(exchange: Exchange, saved_id: str) -> None:
    await _again(exchange, await _load(exchange, saved_id), as_shown=True, **exchange.fields)


async def _load(exchange: Exchange, saved_id: str) -> Saved:
    row = await exchange.database.read(saved.load, exchange.actor, int(saved_id))
    # Discord checks a moderator's rights only at the command, and they may have lost them since.
    if row.details["paste"]["purpose"] == Purpose.challenge and row.saved_at < exchange.actor.at - HOUR:
        raise Refusal("That was over an hour ago. Run `/maze-admin start` again.")
    return row


async def _read_form(exchange: Exchange, paste: Paste) -> None:
    fields = exchange.fields
    file = File(upload["url"], upload["size"]) if (upload := fields.get("file")) else None
    grid = fields.get("grid") or ""
    await read(
        exchange, replace(paste, source=grid if grid.strip() else "", route=fields.get("route") or ""), file
    )


async def _again(exchange: Exchange, row: Saved, *, as_shown: bool = False, **changes: Any) -> None:
    """A reply is changed where it stands. The answer to a question goes where it was first meant to."""
    target = exchange.own_or_private if row.maze else Target.of(private=row.details["paste"]["private"])
    lane = exchange.take_place(exchange.bot.workers.for_cells(row.maze.grid.size if row.maze else 0))
    await exchange.defer(target)
    paste = replace(await lane.run(Paste.from_row, row, as_shown=as_shown), **changes)
    await _read(exchange, lane, replace(paste, private=paste.private or exchange.is_private(target)))


async def _read(exchange: Exchange, lane: Lane, paste: Paste, or_else: str = "") -> None:
    workers = exchange.bot.workers
    # A small file can hold a huge picture.
    heavy = isinstance(paste.source, bytes) and is_picture(paste.source)
    if lane is not workers.large and (heavy or workers.for_cells(len(paste.source)) is workers.large):
        lane = exchange.take_place(workers.large)
    try:
        reading = await lane.run(paste.read)
        await _PURPOSES[Purpose(paste.purpose)](exchange, lane, paste, reading)
    except MazeError as error:
        if or_else and not isinstance(error, questions.QUESTIONS):
            await _read(exchange, lane, replace(paste, source=or_else))
        else:
            await _ask(exchange, lane, paste, error)


async def _ask(exchange: Exchange, lane: Lane, paste: Paste, error: MazeError) -> None:
    worth_keeping = paste.typed or paste.route or isinstance(error, questions.QUESTIONS)
    row = await lane.run((paste if worth_keeping else replace(paste, source="")).to_row)
    await exhibits.keep(exchange, row)
    reply = questions.about_paste(error, row.id, paste.typed, paste.walls, kept=bool(row.source))
    await exchange.answer_privately(reply)


async def _solve(exchange: Exchange, lane: Lane, paste: Paste, reading: Reading) -> None:
    await exhibits.show(exchange, lane, await lane.run(paste.to_row, reading), paste.solver)


async def _check(exchange: Exchange, lane: Lane, paste: Paste, reading: Reading) -> None:
    row = await lane.run(paste.to_row, reading)
    await exhibits.keep(exchange, row)
    limit = exchange.interaction.filesize_limit
    await exchange.answer(await lane.run(extras.marked_route, row.id, reading, paste.route, limit))


async def _challenge(exchange: Exchange, lane: Lane, paste: Paste, reading: Reading) -> None:
    await one_offs.launch(exchange, lane, one_offs.Terms(**paste.challenge), reading)


_PURPOSES = {Purpose.solve: _solve, Purpose.check: _check, Purpose.challenge: _challenge}
