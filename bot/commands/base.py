"""What slash commands share. Their descriptions, and their options', are their docstrings."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, Any

import discord
from discord.app_commands import Choice

from bot.challenges.rules import Mode
from bot.challenges.schedule import local_date
from bot.errors import serve
from bot.messages.posts import GOALS
from bot.messages.reply import MAX_CHOICES
from bot.store import challenges
from maze.difficulty import LEVELS

if TYPE_CHECKING:
    from bot.app import MazeBot


def slash(handler: Callable[..., Awaitable[None]]) -> Callable[..., Coroutine[Any, Any, None]]:
    @wraps(handler)
    async def callback(
        interaction: discord.Interaction["MazeBot"], *target: object, **options: object
    ) -> None:
        await serve(interaction, lambda exchange: handler(exchange, *target, **options))

    return callback


def summary_of(handler: Callable[..., object]) -> str:
    return (handler.__doc__ or "").partition("\n")[0]


def described(summaries: Mapping[str, str]) -> list[Choice[str]]:
    return [Choice(name=f"{name}: {summary}", value=str(name)) for name, summary in summaries.items()]


def plain(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=name, value=name) for name in names][:MAX_CHOICES]


MODES = described({mode: GOALS[mode].lower().rstrip(".") for mode in Mode})
DIFFICULTIES = plain(LEVELS)


async def challenge_choices(
    interaction: discord.Interaction["MazeBot"], typed: str, *, only_running: bool = False
) -> list[Choice[str]]:
    if not interaction.guild_id or interaction.client.admission.swamped:
        return []
    zone, found = await interaction.client.database.read(
        challenges.matching, interaction.guild_id, typed, only_running=only_running
    )
    return [
        Choice(name=f"{each.title} · {local_date(each.opened_at, zone)} · {each.mode}", value=str(each.id))
        for each in found
    ]


async def any_challenge(interaction: discord.Interaction["MazeBot"], typed: str) -> list[Choice[str]]:
    return await challenge_choices(interaction, typed)


async def running_challenge(interaction: discord.Interaction["MazeBot"], typed: str) -> list[Choice[str]]:
    return await challenge_choices(interaction, typed, only_running=True)
