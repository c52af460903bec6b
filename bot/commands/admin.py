"""`/maze-admin`. Discord shows it only to members with Manage Server, unless a server changes that."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.challenges.rules import DEFAULT_SIDE, MAX_PLAY_SIDE, MIN_CHALLENGE_SIDE, Mode
from bot.challenges.schedule import RAMP, parse_time, parse_zone, zones_matching
from bot.commands import one_offs, reading
from bot.commands.base import DIFFICULTIES, MODES, any_challenge, described, plain, running_challenge
from bot.commands.mazes import file_of
from bot.commands.paste import Paste, Purpose
from bot.exchange import Exchange, Target
from bot.messages import admin
from bot.messages.reply import Reply
from bot.messages.text import escape, one_line
from bot.permissions import missing_from
from bot.refusals import Refusal
from bot.store import challenges, dailies, moderation
from bot.store import export as exports
from bot.store.tables import Daily


async def _zones(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return plain(zones_matching(typed))


@app_commands.choices(
    mode=MODES, difficulty=DIFFICULTIES + described({RAMP: "easy on Monday, hard at the weekend"})
)
@app_commands.autocomplete(timezone=_zones)
async def daily(
    exchange: Exchange,
    channel: discord.TextChannel,
    time: str,
    timezone: str,
    mode: str = Mode.race.value,
    size: Range[int, MIN_CHALLENGE_SIDE, MAX_PLAY_SIDE] = DEFAULT_SIDE,
    role: discord.Role | None = None,
    difficulty: str | None = None,
) -> None:
    """Post a new scored maze every day. Run it again to change the settings

    Args:
        channel: Where to post it
        time: When, such as 09:00 or 6pm
        timezone: Type a big city near you
        mode: Race if left out. Fog is the one that outside solvers can't beat
        size: Cells a side (25 if left out)
        role: A role to ping once for each daily
        difficulty: How much it misleads
    """
    at, zone = parse_time(time), parse_zone(timezone)
    permissions = channel.permissions_for(channel.guild.me)
    _require(permissions, channel.id, in_thread=False)
    if role and role.is_default():
        raise Refusal("I won't ping everyone. Choose a role that members can opt into.")
    if role and not (role.mentionable or permissions.mention_everyone):
        raise Refusal(f"I can't ping {role.mention}. In its settings, allow anyone to mention it.")
    await exchange.defer(Target.private)
    wanted = Daily(server_id=channel.guild.id, channel_id=channel.id, role_id=role and role.id, at=at)
    wanted.mode, wanted.side, wanted.difficulty = Mode(mode), size, difficulty
    me = channel.guild.me
    usable = [each.id for each in channel.guild.text_channels if not missing_from(each.permissions_for(me))]
    summary = admin.daily_summary(await exchange.change(dailies.set_up, wanted, zone, usable), zone)
    await exchange.answer(Reply(f"**The daily is set up.**\n{summary}"))


async def pause(exchange: Exchange) -> None:
    """Stop posting dailies. Today's runs to its close"""
    await _set_paused(exchange, paused=True)


async def resume(exchange: Exchange) -> None:
    """Post dailies again after a pause"""
    await _set_paused(exchange, paused=False)


@app_commands.choices(mode=MODES, difficulty=DIFFICULTIES)
async def start(
    exchange: Exchange,
    grid: str = "",
    file: discord.Attachment | None = None,
    mode: str = Mode.race.value,
    size: Range[int, MIN_CHALLENGE_SIDE, MAX_PLAY_SIDE] | None = None,
    hours: Range[int, 1, 168] = 24,
    title: Range[str, 1, 60] = "",
    difficulty: str | None = None,
) -> None:
    """Run a one-off challenge in this channel

    Args:
        grid: Your own maze, which you then play unranked (a generated one if left out)
        file: Your own maze as a text file or a picture
        mode: Race if left out. Fog is the one that outside solvers can't beat
        size: Cells a side of a generated maze (25 if left out)
        hours: How long it runs (24 if left out)
        title: What to call it
        difficulty: How much a generated maze misleads
    """
    interaction = exchange.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    _require(interaction.app_permissions, interaction.channel_id, in_thread=in_thread)
    terms = one_offs.Terms(one_line(title), mode, hours, size or DEFAULT_SIDE, difficulty)
    if not (grid or file):
        lane = exchange.take_place(exchange.bot.workers.small)
        await exchange.defer(Target.private)
        await one_offs.launch(exchange, lane, terms, None)
    elif size or difficulty:
        raise Refusal("`size` and `difficulty` are for generated mazes. Leave them out to use your own.")
    else:
        paste = Paste(Purpose.challenge, grid, private=True, challenge=terms._asdict())
        await reading.read(exchange, paste, file_of(file))


@app_commands.autocomplete(challenge=running_challenge)
async def end(exchange: Exchange, challenge: str) -> None:
    """Close a challenge early

    Args:
        challenge: Which one
    """
    await exchange.defer(Target.private)
    await exchange.answer(admin.ended(await exchange.change(challenges.end_early, challenge)))


async def status(exchange: Exchange) -> None:
    """What is running, what is next, and the last failure"""
    await exchange.defer(Target.private)
    await exchange.answer(
        admin.status_report(await exchange.database.read(moderation.status, exchange.actor.server_id))
    )


@app_commands.autocomplete(challenge=any_challenge)
async def void(
    exchange: Exchange, challenge: str, member: discord.User | None = None, undo: bool = False
) -> None:
    """Strike a result, or a whole challenge, from the standings

    Args:
        challenge: Which challenge
        member: Whose result (the whole challenge if left out)
        undo: Make it count again
    """
    await exchange.defer(Target.private)
    changed = await exchange.change(
        moderation.set_void, challenge, member.id if member else None, void=not undo
    )
    whose = f"The result of **{escape(member.display_name)}** in " if member else ""
    outcome = "counts again" if undo else "is void"
    await exchange.answer(
        Reply(f"{whose}**{escape(changed.title)}** {outcome}. The standings are up to date.")
    )


async def exclude(exchange: Exchange, member: discord.User, undo: bool = False) -> None:
    """Leave a member out of all standings, past and future

    Args:
        member: Who
        undo: Let their results count again
    """
    await exchange.defer(Target.private)
    await exchange.change(moderation.set_excluded, member.id, member.display_name, excluded=not undo)
    outcome = "counts in the standings again" if undo else "is left out of the standings, but can still play"
    await exchange.answer(Reply(f"**{escape(member.display_name)}** {outcome}."))


@app_commands.autocomplete(challenge=any_challenge)
async def export(exchange: Exchange, challenge: str | None = None) -> None:
    """Download results and the moderators' log as CSV

    Args:
        challenge: Which one (all if left out)
    """
    lane = exchange.take_place(exchange.bot.workers.large)
    await exchange.defer(Target.private)
    tables = await exchange.database.read(exports.export, exchange.actor.server_id, challenge)
    await exchange.answer(await lane.run(admin.exported, tables, exchange.interaction.filesize_limit))


async def _set_paused(exchange: Exchange, *, paused: bool) -> None:
    await exchange.defer(Target.private)
    changed, zone = await exchange.change(dailies.set_paused, paused=paused)
    await exchange.answer(Reply(admin.daily_summary(changed, zone)))


def _require(held: discord.Permissions, channel_id: int | None, *, in_thread: bool) -> None:
    if missing := missing_from(held, in_thread=in_thread):
        names = ", ".join(f"**{name}**" for name in missing)
        raise Refusal(
            f"In <#{channel_id}> I am missing {names}. Allow that in the channel's settings, and try again."
        )
