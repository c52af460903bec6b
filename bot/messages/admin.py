"""Replies to moderators."""

import discord

from bot.messages.fitting import fit
from bot.messages.reply import Reply, Upload
from bot.messages.solution import assumptions
from bot.messages.text import ACCENT, dotted, escape, lines, relative, size_of, small, when
from bot.store.export import MAX_RESULTS, Export
from bot.store.moderation import Status
from bot.store.tables import Challenge, Daily, LogEntry
from maze.render.picture import render_png

_LISTED = 12


def daily_summary(daily: Daily | None, zone: str) -> str:
    if not daily:
        return "No daily is set up. `/maze-admin daily` starts one."
    size = f"{daily.side}×{daily.side}"
    settings = dotted(
        daily.mode, size, daily.difficulty, f"pings <@&{daily.role_id}>" if daily.role_id else None
    )
    paused = "Paused. `/maze-admin resume` starts it again."
    return lines(
        f"Every day at {daily.at:%H:%M} ({escape(zone)}) in <#{daily.channel_id}>",
        settings,
        f"Next: {when(daily.next_at)}" if daily.next_at else paused,
    )


def started(challenge: Challenge, notes: tuple[str, ...]) -> Reply:
    """Whoever supplied the maze is shown how it was read, so that a misreading is caught at once."""
    text = f"**{escape(challenge.title)}** is starting here. It closes {when(challenge.closes_at)}."
    if challenge.author_id is None:
        return Reply(text)
    maze = challenge.maze
    picture = Upload("maze.png", render_png(maze), f"Your {size_of(maze)} maze.")
    advice = "Only you can see this picture. You can play it, unranked."
    return Reply(lines(text, advice, assumptions(notes)), [picture])


def ended(challenge: Challenge) -> Reply:
    after = (
        "The results are on their way." if challenge.closed_at else "Games under way get ten more minutes."
    )
    return Reply(f"**{escape(challenge.title)}** takes no more players. {after}")


def status_report(status: Status) -> Reply:
    server = status.server
    running = [
        dotted(escape(each.title), f"<#{each.channel_id}>", f"closes {relative(each.closes_at)}")
        + ("" if each.message_id else " · **not posted yet**")
        for each in status.running[:_LISTED]
    ]
    failure = server and server.failed_at and f"{when(server.failed_at)}\n{server.failure}"
    sections = {
        "Daily": daily_summary(status.daily, server.zone if server else "UTC"),
        "Running": lines(*running) or "Nothing.",
        "Last failure": failure or "None.",
        "Recent actions": lines(*(_action(entry, status.names) for entry in status.recent)) or "None.",
    }
    text = "\n\n".join(f"**{heading}**\n{body}" for heading, body in sections.items())
    return Reply(embed=discord.Embed(description=text, colour=ACCENT))


def exported(export: Export, limit: int) -> Reply:
    cut = f"Only the newest {MAX_RESULTS:,} are here; export older challenges one at a time."
    text = lines(f"Attempts: {export.total:,}.", small(cut) if export.total > MAX_RESULTS else None)
    return fit(
        Reply(text, [Upload("results.csv", export.results), Upload("moderator-log.csv", export.log)]), limit
    )


def _action(entry: LogEntry, names: dict[int, str]) -> str:
    def name(user_id: int | None) -> str:
        return escape(names.get(user_id or 0) or "a former member")

    member = None if entry.member_id is None else name(entry.member_id)
    title = entry.challenge_title and escape(entry.challenge_title)
    subject = " in ".join(filter(None, (member, title)))
    return f"{relative(entry.at)}: {name(entry.moderator_id)} {entry.action} {subject}".strip()
