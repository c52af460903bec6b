"""Wording that many messages share."""

import re

import discord

from bot.clock import HOUR, MINUTE, SECOND
from maze import Maze

ACCENT = discord.Colour(0x16A34A)

_HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<]|^[#>-]")
# No backslash stops a mention or a link, but a zero-width space inside it does.
_MENTION_OR_LINK = re.compile(r"@|:(?=//)|\.(?=gg/|com/invite)", re.IGNORECASE)


def one_line(text: str) -> str:
    """Without line breaks, or the marks that turn the text after them round."""
    return " ".join(_HIDDEN.sub(" ", text).split())


def escape(text: str) -> str:
    """Users' text, to be shown as it is and nothing more."""
    return _MENTION_OR_LINK.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", one_line(text)))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str) -> str:
    return text and f"-# {text}"


def size_of(maze: Maze) -> str:
    return f"{maze.rows}×{maze.columns}"


def duration(millis: int) -> str:
    """To the millisecond, since that is what decides a place."""
    hours, minutes, seconds = millis // HOUR, millis % HOUR // MINUTE, millis % MINUTE / SECOND
    if hours:
        return f"{hours}:{minutes:02}:{seconds:06.3f}"
    return f"{minutes}:{seconds:06.3f}" if minutes else f"{seconds:.3f} s"


def ordinal(number: int) -> str:
    suffixes = {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{'th' if number % 100 in (11, 12, 13) else suffixes.get(number % 10, 'th')}"


def relative(instant: int) -> str:
    """Discord shows these in each reader's own time zone, and keeps them current."""
    return f"<t:{instant // SECOND}:R>"


def when(instant: int) -> str:
    return f"<t:{instant // SECOND}:f> ({relative(instant)})"
