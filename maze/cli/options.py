"""The command line's grammar and help."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path

from maze.difficulty import LEVELS
from maze.errors import MazeError
from maze.generate import ALGORITHMS, DEFAULT_SIDE
from maze.grid import Cell
from maze.read import parse_cell
from maze.solve import DEFAULT_SOLVER, SOLVERS

_EXAMPLES = """\
examples:
  maze generate 15 21 --seed 7 | maze solve
  maze solve homework.txt --solver bfs --png route.png
  maze check DDRR homework.txt

Exits with 0, 1 for no route or a wrong one, and 2 for bad input."""


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        "maze",
        description="Generate and solve mazes.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)

    algorithms = "\n".join(f"  {name:15}{row.summary}" for name, row in ALGORITHMS.items())
    generate = commands.add_parser(
        "generate",
        help="make a maze",
        epilog=f"algorithms:\n{algorithms}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    _add_recipe(generate)
    _add_solving(generate)

    solve = commands.add_parser("solve", help="solve a maze from text or a picture")
    _add_reading(solve)
    _add_solving(solve)

    check = commands.add_parser("check", help="mark a route of your own")
    check.add_argument("route", help="moves such as DDRR or 'd2 r2', or coordinates")
    _add_reading(check)

    for command in (generate, solve, check):
        command.add_argument("--png", type=Path, metavar="FILE", help="save a picture")
        command.add_argument("--json", action="store_true", help="print one JSON object in place of text")
    return parser


def _add_recipe(command: ArgumentParser) -> None:
    add = command.add_argument
    add("rows", type=int, nargs="?", default=DEFAULT_SIDE, help="default: %(default)s")
    add("columns", type=int, nargs="?", help="default: as many as rows")
    add("--algorithm", choices=ALGORITHMS, metavar="NAME", help="see below")
    add("--seed", type=int, help="the same seed and options give the same maze")
    add("--loops", type=int, default=0, metavar="PERCENT", help="the share of dead ends to open into loops")
    add("--density", type=int, metavar="PERCENT", help="the share of walls, for scatter")
    add("--difficulty", choices=LEVELS, help="how much the maze misleads")
    add("--solution", action="store_true", help="show the route too")


def _add_reading(command: ArgumentParser) -> None:
    add = command.add_argument
    add("file", nargs="?", default="-", help="text or a picture; default: standard input")
    add("--columns", type=int, help="the width of a grid that has lost its line breaks")
    add("--walls", type=int, choices=(1, 0), help="the digit that stands for a wall")
    add("--start", type=_cell, metavar="ROW,COLUMN", help="the entrance, counted from 0")
    add("--end", type=_cell, metavar="ROW,COLUMN", help="the exit, counted from 0")


def _add_solving(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--solver", choices=SOLVERS, default=DEFAULT_SOLVER, help="default: %(default)s")
    add("--layout", choices=("wide", "compact"), help="of the arrow grid; default: by its width")
    add("--animation", type=Path, metavar="FILE", help="save the search as a GIF")
    add("--comparison", type=Path, metavar="FILE", help="save the solvers side by side as a PNG")
    add("--pdf", type=Path, metavar="FILE", help="save the puzzle and its solution for printing")


def _cell(text: str) -> Cell:
    try:
        return parse_cell(text)
    except MazeError as error:
        raise ArgumentTypeError(str(error)) from None
