"""Leaderboards and statistics. They are lines of text, since tables wrap on a phone."""

import discord

from bot.challenges.rules import Mode
from bot.messages.actions import Action
from bot.messages.reply import Control, Reply
from bot.messages.text import ACCENT, dotted, duration, escape, lines, ordinal
from bot.store.standings import Board, Standing, Stats
from bot.store.tables import Challenge
from maze.render.page import counted

PERIODS = {"month": "This month", "all": "All time"}

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def score(mode: Mode, steps: int, millis: int) -> str:
    return dotted(None if mode is Mode.race else counted(steps, "step"), duration(millis))


def ranking(board: Board, mode: Mode | None, most: int | None = None) -> str:
    """Without a mode, by points."""
    return lines(*(_line(line, board, mode) for line in board.lines[:most]))


def page(board: Board, scope: Challenge | str, *, shared: bool = False) -> Reply:
    """`scope` is a challenge, or one of PERIODS."""
    if isinstance(scope, Challenge):
        key, title, mode, void = str(scope.id), escape(scope.title), scope.mode, scope.voided
    else:
        key, title, mode, void = scope, PERIODS[scope], None, False
    empty = "A moderator has voided this challenge." if void else "Nobody has finished yet."
    text = lines(f"**{title}**", ranking(board, mode) or empty)
    if board.lines and not shared:
        own = board.own and dotted(f"You are **{ordinal(board.own.place)}**", _result(board.own, mode))
        text += f"\n\n{own or 'You have no place here yet.'}"
    embed = discord.Embed(description=text, colour=ACCENT)
    if board.pages > 1:
        embed.set_footer(
            text=dotted(f"Page {board.page + 1} of {board.pages}", counted(board.total, "player"))
        )
    if shared:
        return Reply(embed=embed)

    paging = [
        Control("Previous", Action.page.of(key, board.page - 1), disabled=board.page == 0),
        Control("Next", Action.page.of(key, board.page + 1), disabled=board.page + 1 == board.pages),
    ]
    periods = [Control(label, Action.page.of(name, 0)) for name, label in PERIODS.items() if name != key]
    share = Control("Share", Action.share_page.of(key, board.page), disabled=not board.lines)
    return Reply(embed=embed, rows=[paging if board.pages > 1 else [], [*periods, share]])


def statistics(name: str, stats: Stats) -> Reply:
    best = dotted(
        (stats.best_place and f"{ordinal(stats.best_place)} place") or None,
        None if stats.best_race_millis is None else f"{duration(stats.best_race_millis)} in a race",
    )
    text = lines(
        f"**{escape(name)}** in this server's challenges",
        f"Played: **{stats.played:,}** ({stats.finished:,} finished)",
        f"Wins: **{stats.wins:,}**",
        f"Points: **{stats.points:,}**",
        f"Best: {best or 'no finish yet'}",
        f"Daily streak: **{stats.streak:,}** (longest {stats.longest_streak:,})",
    )
    return Reply(embed=discord.Embed(description=text, colour=ACCENT))


def _line(line: Standing, board: Board, mode: Mode | None) -> str:
    # Bold, or Discord would take the place for a list's number and renumber ties.
    place = _MEDALS.get(line.place, f"**{line.place}.**")
    return dotted(
        f"{place} {escape(board.names.get(line.user_id) or 'A former member')}", _result(line, mode)
    )


def _result(line: Standing, mode: Mode | None) -> str:
    return score(mode, line.steps, line.millis) if mode else counted(line.points, "point")
