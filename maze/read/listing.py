"""Rewrite the arrays of source code as one row a line. Nothing is evaluated."""

import re
from collections.abc import Iterator

from maze.errors import MazeError, TooLargeError
from maze.grid import MAX_SIDE
from maze.read.lines import BREAK, MOST_LINES, SEPARATORS, Line, split_lines, too_many_rows
from maze.read.script import BLANK

_INNERMOST = re.compile(rb"[\[{(]([^\[\]{}()]*+)[\]})]")
_COMMENT = re.compile(rb"(?:#|//|%|--)[^\n]*+")
# What may stand between two rows: a comma, and perhaps `new int[]`, `vec!` or `Arrays.asList`.
_BETWEEN_ROWS = re.compile(rb"[\s,;\\]*+(?:(?<=[\s,])(?:new )?[\w.<>!]++ ?(?:\[\])? ?)?")
_LOOSE_CELLS_BEFORE = re.compile(rb"[\s,\[{][01]\s*+[\]}]?,\s*+\Z")
_LOOSE_CELLS_AFTER = re.compile(rb"\s*+(?:,\s*+[\[{]?|[\[{])\s*+[01](?![\w(])")
_CUT_OFF = re.compile(rb"\s*+,[\s\[{]*+\Z")
_PAIR = re.compile(rb"\d{1,4}, ?\d{1,4}")
_QUOTED = re.compile(rb"\"([^\"]*+)\"|'([^']*+)'")
_STRING = rb"(?:\"[^\"]{2,}+\"|'[^']{2,}+')"
_STRINGS = re.compile(rb"[\s\[{(+]*+(?:%s[\s,;+]*+)++[\s\]}),;\\]*+(?:(?:#|//).*+)?" % _STRING)
_LONGEST_BETWEEN = 400


def unlisted(text: bytes) -> list[bytes]:
    """The lines of the text, with the rows of each array on lines of their own, out of their quotes."""
    brackets = sum(text.count(opener) for opener in b"[{(" if opener in text)
    if brackets > MOST_LINES:
        raise TooLargeError(f"That has more brackets than a grid of {MAX_SIDE} rows, which is the limit.")
    if brackets:
        text = b"".join(_rewritten(text))
    if b'"' not in text and b"'" not in text:
        return split_lines(text)
    lines = []
    for line in split_lines(text):
        lines += _unquoted(line)
        if len(lines) > MOST_LINES:
            raise too_many_rows()
    return lines


def _rewritten(text: bytes) -> Iterator[bytes]:
    done = 0
    for groups in _sibling_groups(text):
        first = groups[0][1]
        if _are_two_cells(text, groups):
            continue
        if len(groups) > 1:
            _check_brackets(text, groups[0].start(), groups[-1].end())
            rows = [b" ".join(_uncommented(group[1])) for group in groups]
        elif b"\n" in first or b";" in first or _STRINGS.fullmatch(first):
            rows = _matrix_rows(first)
        else:
            continue
        yield from (text[done : groups[0].start()], BREAK, b"\n".join(rows), BREAK)
        done = groups[-1].end()
    yield text[done:]


def _are_two_cells(text: bytes, groups: list[re.Match[bytes]]) -> bool:
    """As in "from (0, 1) to (3, 4)". The rows of an array have a bracket round them."""
    before = text[max(0, groups[0].start() - 40) : groups[0].start()].rstrip()
    are_pairs = len(groups) == 2 and all(_PAIR.fullmatch(group[1]) for group in groups)
    return are_pairs and not before.endswith((b"[", b"{", b"("))


def _check_brackets(text: bytes, first: int, last: int) -> None:
    """Cells just outside a run of rows are a row that lost a bracket, as when a long paste is cut off."""
    before = text[max(0, first - 40) : first]
    is_cut_off = before.rstrip().endswith((b"[", b"{")) and _CUT_OFF.match(text, last)
    if is_cut_off or _LOOSE_CELLS_AFTER.match(text, last) or _LOOSE_CELLS_BEFORE.search(before):
        raise MazeError(
            "A bracket is missing, so a row is incomplete. If the paste was cut off, give it as a file."
        )


def _sibling_groups(text: bytes) -> Iterator[list[re.Match[bytes]]]:
    """Runs of innermost brackets with only commas and comments between them."""
    run: list[re.Match[bytes]] = []
    for group in _INNERMOST.finditer(text):
        if not group[1].strip():
            continue
        if run and group.start() - run[-1].end() <= _LONGEST_BETWEEN:
            between = text[run[-1].end() : group.start()]
            if _is_commented_out(text, between, group, run[-1]):
                continue
            between = _COMMENT.sub(b" ", between)
            # [4][5] and [#][.] are not rows of one cell.
            is_row = between.strip() == b"," or len(group[1].strip(SEPARATORS)) > 2
            if is_row and _BETWEEN_ROWS.fullmatch(between):
                run.append(group)
                continue
        if run:
            yield run
        run = [group]
    if run:
        yield run


def _is_commented_out(text: bytes, between: bytes, group: re.Match[bytes], row: re.Match[bytes]) -> bool:
    if not _COMMENT.search(between.rpartition(b"\n")[2]):
        return False
    # With the newlines lost, a comment ends where something like the last row begins.
    still_has_lines = b"\n" in between or b"\n" in text[group.end() : group.end() + _LONGEST_BETWEEN].strip()
    if between.rstrip().endswith((b"#", b"//")):
        return True
    return still_has_lines or text[group.start()] != text[row.start()] or Line.of(group[1]).has_words


def _uncommented(content: bytes) -> list[bytes]:
    """A # is a comment among digits, and a wall anywhere else."""
    if b'"' in content or b"'" in content or not (b"0" in content or b"1" in content):
        return [content.replace(b"\n", b" ").strip()]
    if content.count(b"\n") > MOST_LINES:
        raise too_many_rows()
    return [_COMMENT.sub(b"", line).strip() for line in content.split(b"\n")]


def _matrix_rows(content: bytes) -> list[bytes]:
    """One pair of brackets round the whole grid, as in MATLAB or a flat C array."""
    if b";" in content and b"\n" in content and (b"," in content or b" " in content.strip()):
        return [b"\n".join(_uncommented(content)).replace(b";", b"\n")]
    return [content]


def _unquoted(line: bytes) -> list[bytes]:
    """Longer strings are rows; strings of one symbol are cells."""
    if b'"' not in line and b"'" not in line:
        return [line]
    if _STRINGS.fullmatch(line):
        if line.count(b'"') + line.count(b"'") > MOST_LINES:
            raise too_many_rows()
        end = re.match(rb"(?:[^\"'#/]*+%s)++" % _STRING, line)
        return [_keep_edges(double + single) for double, single in _QUOTED.findall(end[0] if end else line)]
    if (b"' '" in line or b'" "' in line) and len(line) < 8 * MAX_SIDE:
        line = _QUOTED.sub(lambda cell: bytes([BLANK]) if cell[0][1:-1] == b" " else cell[0], line)
    return [line.translate(None, b"\"'")]


def _keep_edges(row: bytes) -> bytes:
    """Inside quotes, spaces at the ends of a row of symbols are cells and not margin."""
    if b"0" in row:
        return row
    blank = bytes([BLANK])
    return row.lstrip(b" ").rjust(len(row), blank).rstrip(b" ").ljust(len(row), blank)
