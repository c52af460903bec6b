"""The examples and tables of the manual are true."""

import doctest
import io
import re
import shlex
import sys
from pathlib import Path

import pytest

import maze
from maze.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["library.md", "generating.md", "../README.md"])
def test_python_examples(name):
    failed, attempted = doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_terminal_examples(capsys, monkeypatch):
    examples = re.findall(r"^\$ (.+)\n((?:[^$`\n].*\n|\n)*)", page("library.md"), re.MULTILINE)
    assert examples
    for pipeline, shown in examples:
        printed = ""
        for command in pipeline.split(" | "):
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(printed.encode())))
            main(shlex.split(command)[1:])
            printed = capsys.readouterr().out
        assert printed == shown


@pytest.mark.parametrize("command", ["generate", "solve", "check"])
def test_every_option_is_described(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    options = set(re.findall(r"--\w+", capsys.readouterr().out)) - {"--help"}
    assert {"--json"} <= options <= set(re.findall(r"--\w+", page("library.md")))


def test_every_algorithm_is_described():
    for name, row in maze.ALGORITHMS.items():
        assert f"| `{name}` | {row.summary} |" in page("generating.md")
