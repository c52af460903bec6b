"""A member's side of challenges: finding one, the scores, and being forgotten."""

import discord
from discord import app_commands

from bot.commands.base import any_challenge, running_challenge
from bot.exchange import Exchange, Target
from bot.messages import help, posts
from bot.messages import leaderboard as boards
from bot.store import bulletins, retention, standings


@app_commands.autocomplete(challenge=running_challenge)
async def challenge(exchange: Exchange, challenge: str | None = None) -> None:
    """Find this server's running challenge

    Args:
        challenge: Which one (the newest if left out)
    """
    await show(exchange, challenge)


async def show(exchange: Exchange, choice: str | None) -> None:
    exchange.require_server()
    await exchange.defer(Target.private)
    await exchange.answer(
        posts.reminder(*await exchange.database.read(bulletins.of_running, exchange.actor, choice))
    )


@app_commands.choices(
    period=[app_commands.Choice(name=name, value=key) for key, name in boards.PERIODS.items()]
)
@app_commands.autocomplete(challenge=any_challenge)
async def leaderboard(
    exchange: Exchange, period: str = "month", challenge: str | None = None, share: bool = False
) -> None:
    """This server's standings

    Args:
        period: Points this month (if left out) or of all time
        challenge: One challenge's results instead
        share: Post it in the channel
    """
    await _page(exchange, Target.of(private=not share), challenge or period, 0)


async def standings_of(exchange: Exchange, challenge_id: str) -> None:
    await _page(exchange, Target.private, challenge_id, 0)


async def turn_page(exchange: Exchange, scope: str, page: str) -> None:
    await _page(exchange, Target.in_place, scope, int(page))


async def share_page(exchange: Exchange, scope: str, page: str) -> None:
    await _page(exchange, Target.public, scope, int(page))


async def stats(exchange: Exchange, member: discord.User | None = None) -> None:
    """Challenges played, wins, best results and streak

    Args:
        member: Whose (yours if left out)
    """
    exchange.require_server()
    await exchange.defer(Target.private)
    user = member or exchange.interaction.user
    found = await exchange.database.read(standings.stats, exchange.actor.server_id, user.id)
    await exchange.answer(boards.statistics(user.display_name, found))


async def forget_me(exchange: Exchange) -> None:
    """Delete all your data, after a confirmation"""
    await exchange.answer(help.FORGET_QUESTION)


async def forget(exchange: Exchange) -> None:
    await exchange.defer(Target.in_place)
    await exchange.change(retention.forget)
    await exchange.answer(help.FORGOTTEN)


async def keep(exchange: Exchange) -> None:
    await exchange.defer(Target.in_place)
    await exchange.answer(help.KEPT)


async def _page(exchange: Exchange, target: Target, scope: str, page: int) -> None:
    exchange.require_server()
    await exchange.defer(target)
    shared = target is Target.public
    if scope in boards.PERIODS:
        board = await exchange.database.read(
            standings.of_period, exchange.actor, page, this_month=scope == "month"
        )
        await exchange.answer(boards.page(board, scope, shared=shared))
    else:
        board, chosen = await exchange.database.read(standings.of_chosen, exchange.actor, scope, page)
        await exchange.answer(boards.page(board, chosen, shared=shared))
