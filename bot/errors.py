"""The one way in for every interaction, and so the one error handler."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import aiohttp
import discord
from discord import app_commands
from sqlalchemy.exc import OperationalError

from bot.exchange import Exchange
from bot.messages.reply import Reply, Upload
from bot.messages.text import escape
from bot.refusals import Refusal
from maze import MazeError

if TYPE_CHECKING:
    from bot.app import MazeBot

log = logging.getLogger(__name__)

# Unknown interaction, already acknowledged, unknown webhook, expired token, message gone.
_NOBODY_TO_TELL = {10062, 40060, 10015, 50027, 10008}
_NETWORK_TROUBLE = (discord.DiscordServerError, aiohttp.ClientError, ConnectionError, TimeoutError)


async def serve(
    interaction: discord.Interaction["MazeBot"],
    handler: Callable[[Exchange], Awaitable[None]],
    *,
    press: bool = False,
) -> None:
    admission = interaction.client.admission
    if admission.swamped:
        return
    with admission.counted(), Exchange(interaction) as exchange:
        try:
            admission.check(exchange.actor.user_id, press=press)
            await handler(exchange)
        except asyncio.CancelledError:
            if admission.stopping:
                await _tell(exchange, "I had to restart before I could finish that. Try again in a minute.")
            raise
        except Exception as error:
            if text := explain(error):
                await _tell(exchange, text)


async def serve_failure(
    interaction: discord.Interaction["MazeBot"], error: app_commands.AppCommandError
) -> None:
    """For a command that discord.py couldn't hand to its handler."""

    async def fail(_: Exchange) -> None:
        if isinstance(error, app_commands.TransformerError):
            raise Refusal("I can't see that channel. Check that I'm in this server and may view it.")
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            raise Refusal("That command has changed. Restart Discord, and try again.")
        raise error

    if interaction.type is discord.InteractionType.application_command:
        await serve(interaction, fail)


def explain(error: Exception) -> str | None:
    """What to tell the user, if they can still be told. Logs whatever isn't their mistake."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, MazeError):
        return escape(str(error))
    if isinstance(error, discord.HTTPException) and error.code in _NOBODY_TO_TELL:
        log.info("An interaction expired before its answer: %s", error)
        return None
    if isinstance(error, _NETWORK_TROUBLE) or (
        isinstance(error, discord.HTTPException) and error.status == 429
    ):
        log.warning("Discord couldn't be reached: %s", type(error).__name__)
        return "Discord didn't take my reply. Try again in a moment; games keep every move."
    if isinstance(error, OperationalError):
        log.error("The database is unavailable: %s", error.orig)
        return "I can't use my database right now, so that didn't go through. Try again in a minute."
    log.error("An interaction failed", exc_info=error)
    return "Sorry, something went wrong on my side. It has been logged for whoever hosts me."


async def _tell(exchange: Exchange, text: str) -> None:
    reply = Reply(text)
    if paste := exchange.fields.get("grid") or exchange.interaction.namespace.grid:
        reply = Reply(
            f"{text}\n-# Your paste is attached.", [Upload("paste.txt", paste.encode(errors="replace"))]
        )
    try:
        await exchange.answer_privately(reply)
    except (discord.HTTPException, *_NETWORK_TROUBLE) as error:
        log.info("An error message couldn't be sent: %s", type(error).__name__)
