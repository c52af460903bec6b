import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

import maze
from maze.cli import main
from maze.grid import MAX_BYTES
from tests.mazes import CLASSIC, CLASSIC_MOVES, CLASSIC_ROWS

HOMEWORK = CLASSIC_ROWS.replace("/", "\n")
SMALL = "01000\n00010"
COMMAND = [sys.executable, "-m", "maze"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


def test_generate_prints_the_grid_alone(run):
    status, out, _ = run("generate 10 12 --algorithm prim --seed 0 --loops 20")
    assert status == 0
    assert [list(map(int, row)) for row in out.split()] == maze.generate(
        10, 12, "prim", 0, loops=20
    ).grid.tolist()


@pytest.mark.parametrize("options", ["", "9", "8 30 --density 0", "21 21 --difficulty hard --loops 5"])
def test_generate_names_the_command_that_repeats_it(run, options):
    first = run(f"generate {options}")
    assert run(first.err.splitlines()[0].removeprefix("Made by: maze ")) == first


def test_a_missed_difficulty_is_admitted(run):
    assert "Rated easy (the nearest to hard" in run("generate 2 9 --difficulty hard").err


@pytest.mark.parametrize("size", [(2, 2), (2, 7), (10, 12), (31, 15)])
@pytest.mark.parametrize("algorithm", maze.ALGORITHMS)
def test_what_generate_prints_is_what_solve_reads(run, algorithm, size):
    printed = run(f"generate {size[0]} {size[1]} --algorithm {algorithm} --seed 3").out
    read = json.loads(run("solve --json", printed).out)
    assert maze.Maze(read["grid"], read["start"], read["end"]) == maze.generate(*size, algorithm, 3)


def test_generate_hides_the_route_unless_asked(run):
    m = maze.generate(seed=4)
    assert "moves" not in json.loads(run("generate --seed 4 --json --png puzzle.png").out)
    assert maze.solve(m).moves in run("generate --seed 4 --solution --png solved.png").out
    assert Path("puzzle.png").read_bytes() == maze.render_png(m)
    assert Path("solved.png").read_bytes() == maze.render_png(m, maze.solve(m))


def test_solve_prints_the_arrow_grid_and_the_route(run):
    assert run("solve --layout compact", SMALL) == (
        0,
        "↓ 1 → → ↓\n→ → ↑ 1 0\n\nLength: 7 moves\nMoves: DRRURRD\n"
        "Cells: (0, 0) (1, 0) (1, 1) (1, 2) (0, 2) (0, 3) (0, 4) (1, 4)\n",
        "",
    )


def test_solve_says_when_there_is_a_shorter_route(run):
    assert "Length: 8 moves; the shortest takes 4" in run("solve", "000\n000\n000").out
    assert "Length: 4 moves\n" in run("solve --solver astar", "000\n000\n000").out


def test_solve_reads_text_and_picture_files(run):
    Path("maze.txt").write_text(HOMEWORK, "utf-16")
    Path("maze.png").write_bytes(maze.render_png(CLASSIC))
    for name in ("maze.txt", "maze.png"):
        assert f"Moves: {CLASSIC_MOVES}\n" in run(f"solve {name}").out


def test_reading_options(run):
    line = "solve --json --columns 5 --walls 0 --start 1,4 --end 0,0"
    assert json.loads(run(line, "1 0 1 1 1 1 1 1 0 1").out)["moves"] == "ULLDLLU"


def test_json_holds_a_long_route_whole(run):
    facts = json.loads(run("generate 301 40 --seed 1 --solution --json").out)
    solution = maze.solve(maze.generate(301, 40, seed=1))
    assert (facts["grid"], facts["path"]) == (solution.maze.grid.tolist(), solution.path.tolist())
    assert (facts["found"], facts["length"], facts["seed"]) == (True, solution.length, 1)


def test_no_route(run):
    status, out, _ = run("solve", "001\n111\n100")
    assert status == 1
    assert "No route from (0, 0) to (2, 2).\nRemoving 1 wall would open one: (1, 1)" in out
    status, out, _ = run("solve --json", "001\n111\n100")
    assert status == 1
    assert {"found": False, "length": None, "blocking_walls": [[1, 1]]}.items() <= json.loads(out).items()


def test_animation_comparison_and_pdf(run):
    outcome = run("solve --animation a.gif --comparison c.png --pdf p.pdf", "000\n000\n000")
    assert (outcome.status, outcome.err) == (0, "Shortest routes: 6\n")
    with Image.open("a.gif") as animation, Image.open("c.png") as comparison:
        assert animation.n_frames > 1
        assert comparison.format == "PNG"
    assert Path("p.pdf").read_bytes().startswith(b"%PDF")


def test_check(run):
    assert run("check DRRURRD", SMALL)[:2] == (0, "Valid: 7 moves, and none is shorter.\n")
    assert "the shortest takes 7" in run("check DUDRRURRD", SMALL).out
    status, out, _ = run("check DRRR --json --png wrong.png", SMALL)
    assert (status, json.loads(out)["bad_cell"]) == (1, [1, 3])
    assert Path("wrong.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("line", "stdin", "message"),
    [
        ("", "", "required: command"),
        ("generate 1 5", "", "Rows must be"),
        ("generate --algorithm spiral", "", "backtracker"),
        ("generate --png nowhere/maze.png", "", "maze.png: No such file"),
        ("generate 999 --png maze.png --pdf maze.pdf", "", "limit for printing"),
        ("solve missing.txt", "", "missing.txt: No such file"),
        ("solve .", "", "maze: .: "),
        ("solve", "", "maze: "),
        ("solve", "0 0 0 0 0 0 0 0 0 0 0 0", "See --columns."),
        ("solve --start 0,1", SMALL, "(0, 1) is a wall"),
        ("solve --start top", SMALL, "a row and a column"),
        ("check ???", SMALL, "DDRR"),
    ],
)
def test_bad_input_exits_with_2_and_leaves_nothing(run, line, stdin, message):
    status, out, err = run(line, stdin)
    assert (status, out, list(Path().iterdir())) == (2, "", [])
    assert message in err


def test_an_oversized_input_is_refused(run):
    status, _, err = run("solve", "0" * (MAX_BYTES + 9))
    assert status == 2
    assert "20 MiB" in err


def test_a_terminal_without_arrows():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*COMMAND, "solve"], input=SMALL, capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("0   1   0 > 0 > 0\nv       ^       v\n")


def test_a_closed_pipe_is_no_fault():
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "generate", "999", "--json"], stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
