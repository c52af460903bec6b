"""Modals. Their answers are routed by id, like presses, so they work across a restart."""

from discord import TextStyle, ui

from bot.messages.actions import Action

MAX_FIELD = 4000


def paste_form(custom_id: str, grid: str = "", route: str | None = None) -> ui.Modal:
    """With `route`, even an empty one, it asks for a route to check as well."""
    example = "0 0 1 0\n1 0 0 0\n1 1 1 0"
    paste: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="grid", style=TextStyle.paragraph, placeholder=example, default=grid or None, required=False
    )
    fields = [
        ui.Label(
            text="Paste a grid", description="0 is open and 1 is wall; # and . work too", component=paste
        ),
        ui.Label(
            text="Or upload a file or picture", component=ui.FileUpload(custom_id="file", required=False)
        ),
    ]
    if route is None:
        return _form("Solve a maze", custom_id, *fields)
    route_field = _line("route", "Your route", "DDRR, arrows, or (0,0) (1,0) …", route)
    return _form("Check a route", custom_id, *fields, route_field)


def ends_form(saved_id: int, start: str, end: str) -> ui.Modal:
    return _form(
        "Set the ends",
        Action.ends.of(saved_id),
        _line("start", "Entrance: row, column, counted from 0", "0, 0", start),
        _line("end", "Exit: row, column, counted from 0", "9, 11", end),
    )


def route_form(game_id: str, turn: str) -> ui.Modal:
    moves = _line("route", "Moves from where you stand", "DDRR, d2 r2, or arrows")
    moves.description = "They are walked up to the first wall, and those steps count"
    return _form("Enter route", Action.route.of(game_id, turn), moves)


def _line(custom_id: str, label: str, example: str, value: str = "") -> ui.Label[ui.Modal]:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=custom_id, placeholder=example, default=value or None
    )
    return ui.Label(text=label, component=field)


def _form(title: str, custom_id: str, *fields: ui.Label[ui.Modal]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=custom_id)
    for field in fields:
        form.add_item(field)
    form.stop()  # or discord.py would keep it in memory until it is submitted
    return form
