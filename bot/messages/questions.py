"""The private reply to a paste that couldn't be read, or could be read in several ways."""

from discord import ButtonStyle

from bot.messages.actions import Action
from bot.messages.forms import MAX_FIELD
from bot.messages.reply import MAX_CHOICES, Control, Menu, Reply, Upload
from bot.messages.text import escape, lines, small
from maze import AmbiguousShapeError, AmbiguousWallsError, EndsError, MazeError

QUESTIONS = (AmbiguousShapeError, AmbiguousWallsError, EndsError)


def about_paste(error: MazeError, saved_id: int, typed: str, walls: int | None, *, kept: bool) -> Reply:
    text = escape(str(error))
    menu: Menu | list[Control] = []
    buttons, files, note = [], [], ""
    if not kept and isinstance(error, QUESTIONS):
        note = "That file is too large to keep. Send it again with `columns`, `walls`, or `start` and `end`."
    elif isinstance(error, AmbiguousShapeError) and error.shapes:
        shapes = sorted(error.shapes, key=lambda shape: abs(shape[0] - shape[1]))
        choices = [
            Control(f"{rows} rows × {columns} columns", Action.shape.of(saved_id, columns))
            for rows, columns in shapes[:MAX_CHOICES]
        ]
        menu = Menu("Choose the shape", choices)
        note = "For a shape that isn't listed, use the `columns` option." if shapes[MAX_CHOICES:] else ""
    elif isinstance(error, AmbiguousWallsError):
        buttons = [
            Control(f"{wall} is wall", Action.walls.of(saved_id, wall), ButtonStyle.primary)
            for wall in (1, 0)
        ]
    elif isinstance(error, EndsError):
        buttons = [
            Control("Set ends", Action.ask_ends.of(saved_id), ButtonStyle.primary),
            Control("Swap walls", Action.walls.of(saved_id, int(walls == 0))),
        ]
    if len(typed) > MAX_FIELD:
        files = [Upload("paste.txt", typed.encode(errors="replace"))]
        note = f"{note} Your paste is too long for the Edit box, so it is attached.".strip()
    edit = Control("Edit", Action.edit.of(saved_id))
    return Reply(lines(text, small(note)), files, [menu, [*buttons, edit]])
