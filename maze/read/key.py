"""What the text round a grid says its symbols mean, as in "0 = wall" or "X marks the exit"."""

import re
from typing import NamedTuple

from maze.grid import Grid, Mask

_CELL = rb"[01#.xo*@%\x87-\xfe]"
_MARK = rb"[2-9a-z*@$!?\x87-\xfe]"
_VERB = rb"(?:=|:|->|-|\x83|,(?! )|is|are|means?|(?:stands? )?for|(?:represent|denote|indicate|mark)s?)"
_SHOWN_AS = rb"(?:=|(?:is|are)(?: [a-z]{3,9}(?:ed|wn) (?:by|with|as)(?: an?)?)?|(?<!s):|\((?=.\)))"
_WALL = rb"(?:(?:solid )?wall|block(?! can)|obstacle|barrier|dead end|impassable)"
_OPEN = rb"(?:open(?! the)|path(?! ?find)|free|passage|empty|walkable|passable|corridor|road|floor)"
_START = rb"(?:start|entrance|entry|source)"
_END = rb"(?:end|exit|goal|finish|destination|target)"
_DIGIT_NAMES = {rb"\bzeroe?s\b": b"0s", rb"(?<!the )\bones\b": b"1s"}
_MOST_SYMBOLS = 4


def _symbol(choices: bytes) -> bytes:
    return rb"['\"]?(%s)['\"]?" % choices


def _symbol_first(choices: bytes, meaning: bytes) -> bytes:
    """As in "0 is a wall"."""
    return rb"(?<![^\s,;(])%s(?:'?s)? ?%s ?(?:an? |the )?%s" % (_symbol(choices), _VERB, meaning)


def _meaning_first(choices: bytes, meaning: bytes) -> bytes:
    """As in "walls are 0"."""
    return rb"\b%ss? ?%s ?%s(?=s?[,;.):]{0,2}(?:\s|\Z))" % (meaning, _SHOWN_AS, _symbol(choices))


def _means(choices: bytes, meaning: bytes) -> bytes:
    return _symbol_first(choices, meaning) + b"|" + _meaning_first(choices, meaning)


_WALL_NOUN = rb"(?:wall|obstacle)"
_WALLS = re.compile(
    _symbol_first(_CELL, _WALL)
    + rb"|%s|\bdefine wall ([01])\b" % _meaning_first(_CELL, _WALL_NOUN)
    + rb"|\b%ss? and [a-z ]{1,40} ([01]) (?:and|or) [01],? respectively" % _WALL_NOUN
    + rb"| and %ss? [a-z ]{1,30} [01] (?:and|or) ([01]),? respectively" % _WALL_NOUN
)
_HINT = re.compile(rb"\b[01]s?\b.{0,40}?\b%s|\b%s.{0,40}?\b[01]s?\b" % (_WALL, _WALL))
_PASSAGES = re.compile(_symbol_first(_CELL, _OPEN))  # "paths = 0" is more often a counter
_MOVE = re.compile(
    rb"\bcan(not|'?t| not| never)? (?:only )?(?:move|walk|go|pass|travel|step) "
    rb"(?:only )?(?:on|onto|through|over|along) "
    rb"(?:(?:the|a|cells?|squares?|with|of|marked|value|containing) ){0,5}+%s(?:'?s)?(?![\w]|,\d)"
    % _symbol(rb"[01]")
)
_ALONE = _symbol(_MARK) + rb"(?=[,;.)]?(?: (?!\d)|\Z))"
_STARTS = re.compile(_means(_MARK, _START) + rb"|\bstart(?:s|ing)? (?:at|from) " + _ALONE)
_ENDS = re.compile(_means(_MARK, _END) + rb"|\b(?:(?:ends?|finish) at|get to|reach) " + _ALONE)
_JOURNEY = re.compile(rb"\b(?:from|get) (?:the )?%s to (?:the )?%s" % (_symbol(_MARK), _ALONE))


class Key(NamedTuple):
    """Symbols, in lower case."""

    walls: set[int]
    passages: set[int]
    starts: set[int]
    ends: set[int]
    is_hinted: bool  # a digit stands near a word such as wall, understood or not


def find_key(text: bytes) -> Key:
    for name, digit in _DIGIT_NAMES.items():
        text = re.sub(name, digit, text)
    moves, journeys = _MOVE.findall(text), _JOURNEY.findall(text)
    passages = _named(_PASSAGES, text) - {ord("#")}  # it may open a comment
    return Key(
        _named(_WALLS, text) | {symbol[0] for denial, symbol in moves if denial},
        passages | {symbol[0] for denial, symbol in moves if not denial},
        _named(_STARTS, text) | {start[0] for start, _ in journeys},
        _named(_ENDS, text) | {end[0] for _, end in journeys},
        bool(_HINT.search(text)),
    )


def _named(pattern: re.Pattern[bytes], text: bytes) -> set[int]:
    return {symbol[0] for found in pattern.finditer(text) for symbol in found.groups() if symbol}


def said_walls(key: Key, table: Grid, ones: Mask) -> int | None:
    """1 if the key agrees with the usual reading, 0 if it says the opposite."""
    votes = set()
    for symbols, is_wall in ((key.walls, True), (key.passages, False)):
        for symbol in sorted(symbols)[:_MOST_SYMBOLS]:
            drawn = (table == symbol) | (table == bytes([symbol]).upper()[0])
            if drawn.any():
                votes.add(int(ones.flat[drawn.argmax()] == is_wall))
    return votes.pop() if len(votes) == 1 else None
