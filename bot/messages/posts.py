"""What a channel sees of a challenge: its post, which shows nothing of the maze, and its results."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.challenges.rules import LEADERS, Mode
from bot.challenges.scoring import FINISH_POINTS, MAX_BONUS
from bot.messages.actions import Action
from bot.messages.leaderboard import ranking
from bot.messages.reply import MAX_CHOICES, Control, Menu, Reply, Upload
from bot.messages.solution import solution_alt
from bot.messages.text import ACCENT, dotted, escape, lines, size_of, small, when
from bot.permissions import missing_from
from bot.store.bulletins import Bulletin
from bot.store.tables import Challenge, Delivery, DeliveryKind
from maze import solve
from maze.render.page import counted
from maze.render.picture import render_png
from maze.render.play import render_heat

GOALS = {
    Mode.race: "The fastest time wins.",
    Mode.fog: "The fewest steps win, then time.",
    Mode.shortest: "The shortest route wins, then time.",
}
_PODIUM = 3
_VOID = "A moderator has voided this challenge, so it scores nothing."


def announcement(bulletin: Bulletin) -> Reply:
    challenge, board = bulletin.challenge, bulletin.board
    about = dotted(f"**{challenge.mode.capitalize()}**", size_of(challenge.maze), challenge.difficulty)
    if challenge.closed_at:
        rules = f"Closed {when(challenge.closes_at)}. It is free to practise on."
    else:
        sight = "only what you have explored" if challenge.mode is Mode.fog else "the whole maze"
        rules = lines(
            f"You see {sight}. {GOALS[challenge.mode]}",
            "You get one attempt, in private. Your clock begins when you press Start.",
            f"Closes {when(challenge.closes_at)}.",
        )
    embed = discord.Embed(title=escape(challenge.title), description=lines(about, rules), colour=ACCENT)
    leaders = ranking(board, challenge.mode, LEADERS) or "Nobody has finished yet."
    embed.add_field(name="Leaders", value=_VOID if challenge.voided else leaders)
    points = f"{FINISH_POINTS} points for finishing, and 1 for each finisher you beat, up to {MAX_BONUS}"
    embed.set_footer(text=dotted((board.total and f"{board.total:,} finished") or None, points))
    start = Control(
        "Practise" if challenge.closed_at else "Start", Action.start.of(challenge.id), ButtonStyle.success
    )
    ping = f"<@&{challenge.role_id}>" if challenge.role_id else ""
    return Reply(ping, rows=[[start, _standings(challenge)]], embed=embed)


def reminder(bulletin: Bulletin | None, others: Sequence[Challenge]) -> Reply:
    """The answer to `/maze challenge`."""
    if not bulletin:
        return Reply("No challenge is running here. A moderator can set one up with `/maze-admin`.")
    post = announcement(bulletin)
    choices = [
        Control(other.title, Action.challenge.of(other.id), hint=other.mode) for other in others[:MAX_CHOICES]
    ]
    return replace(post, text="", rows=[*post.rows, Menu("Also running…", choices) if choices else []])


def results(bulletin: Bulletin) -> Reply:
    challenge, files = bulletin.challenge, []
    if bulletin.visits is not None:
        best = solve(challenge.maze, "astar")
        files.append(Upload("solution.png", render_png(challenge.maze, best), solution_alt(best)))
        if bulletin.players:
            alt = "The maze as a heat map: the darker a cell, the more players walked it."
            files.append(Upload("heat-map.png", render_heat(challenge.maze, bulletin.visits), alt))
    practise = Control("Practise", Action.practise.of(challenge.id), ButtonStyle.success)
    return Reply(podium(bulletin), files, [[practise, _standings(challenge)]])


def podium(bulletin: Bulletin) -> str:
    challenge, board = bulletin.challenge, bulletin.board
    on_podium = sum(line.place <= _PODIUM for line in board.lines)
    places = _VOID if challenge.voided else ranking(board, challenge.mode, on_podium) or "Nobody finished."
    turnout = f"{bulletin.players:,} played, {board.total:,} finished."
    if bulletin.visits is not None:
        turnout += f" The solution takes {counted(len(solve(challenge.maze, 'astar').moves), 'move')}."
    return lines(f"**{escape(challenge.title)}** has closed", places, small(turnout))


def telltale(delivery: Delivery) -> str:
    """The id of a button that only this message has."""
    return (Action.start if delivery.kind is DeliveryKind.post else Action.practise).of(delivery.challenge_id)


def failure(challenge: Challenge, kind: DeliveryKind, error: Exception) -> str:
    """For `/maze-admin status`."""
    cause = "Discord didn't take it. I'll try again."
    if isinstance(error, discord.Forbidden):
        *others, last = missing_from(discord.Permissions.none())
        cause = f"I lack permission in <#{challenge.channel_id}>. I need {', '.join(others)} and {last}."
    elif isinstance(error, discord.NotFound):
        remedy = (
            "Choose another with `/maze-admin daily`." if challenge.number else "`/maze challenge` finds it."
        )
        cause = f"its channel is gone. {remedy}"
    verb = "update" if kind.is_edit else "post the results of" if kind.is_about_results else "post"
    return f"I couldn't {verb} **{escape(challenge.title)}**: {cause}"


def _standings(challenge: Challenge) -> Control:
    return Control("Standings", Action.standings.of(challenge.id))
