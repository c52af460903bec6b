"""The `maze` command: the library at a terminal."""

from collections.abc import Sequence

from maze.cli import terminal
from maze.cli.commands import COMMANDS
from maze.cli.options import build_parser
from maze.errors import AmbiguousShapeError, AmbiguousWallsError, EndsError, MazeError

_SUCCESS, _NO_ROUTE, _BAD_INPUT, _INTERRUPTED = 0, 1, 2, 130

_REMEDIES: dict[type[MazeError], str] = {
    AmbiguousShapeError: " See --columns.",
    AmbiguousWallsError: " See --walls.",
    EndsError: " See --start and --end.",
}


def main(arguments: Sequence[str] | None = None) -> int:
    terminal.allow_any_encoding()
    options = build_parser().parse_args(arguments)
    try:
        report = COMMANDS[options.command](options)
        for path, content in report.files.items():
            path.write_bytes(content)
        terminal.show(report.as_json() if options.json else report.text())
        if not options.json:
            terminal.tell(*report.remarks)
    except MazeError as error:
        terminal.tell(f"maze: {error}{_REMEDIES.get(type(error), '')}")
        return _BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        terminal.tell(f"maze: {place}{error.strerror}")
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return _SUCCESS if report.success else _NO_ROUTE
