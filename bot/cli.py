"""`maze-bot`: run the bot, try it in a simulated server, or copy its database."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

import aiohttp
import discord
from pydantic import ValidationError
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.app import create_bot
from bot.footprint import slim_down, tidy_when_quiet
from bot.refusals import Refusal
from bot.settings import Settings
from bot.store.transfer import copy_database

_TOKEN_HELP = (
    "In Discord's developer portal, open your application, then Bot, then Reset Token.\n"
    "Put the token in a file named .env, as DISCORD_TOKEN=..., or in the environment.\n"
    "To try the bot without a token, run: maze-bot demo"
)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        settings = Settings()
        _log_to_stderr(settings)
        if options.command == "demo":
            _demo(options.port, open_browser=not options.no_browser)
        elif options.command == "copy":
            print(f"Copied {copy_database(settings.database_url, options.target):,} rows.")
        elif settings.discord_token.get_secret_value().strip():
            slim_down(settings.database_url)
            asyncio.run(_run(settings))
        else:
            raise Refusal(f"DISCORD_TOKEN is not set.\n{_TOKEN_HELP}")
    except KeyboardInterrupt:
        return 0
    except Exception as error:
        if problem := _problem(error):
            print(problem, file=sys.stderr)
        else:
            logging.getLogger("bot").exception("Stopped by an unexpected error")
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="maze-bot",
        description="Run the maze bot on Discord. Settings come from .env or the environment.",
    )
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="run it in a simulated server, in the browser, with no token")
    demo.add_argument("--port", type=int, help="a free one if left out")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    copy = commands.add_parser("copy", help="copy the database: a backup, a restore, or a move to PostgreSQL")
    copy.add_argument("target", metavar="URL", help="an empty database, such as sqlite:///backup.db")
    return parser


async def _run(settings: Settings) -> None:
    async with create_bot(settings) as bot:
        running = asyncio.create_task(bot.start(settings.discord_token.get_secret_value()))
        tidying = asyncio.create_task(tidy_when_quiet(bot.workers.jobs_done))
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has no such signal
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        tidying.cancel()
        if running.done():
            running.result()


def _demo(port: int | None, *, open_browser: bool) -> None:
    # An invite link to a simulated server, and the simulator's own probes, would only mislead.
    logging.disable(logging.WARNING)
    from bot.demo import run_demo  # needs the demo extra

    asyncio.run(run_demo(port, open_browser=open_browser))


def _problem(error: Exception) -> str | None:
    """What a host should be told, for failures that are no bug."""
    match error:
        case Refusal():
            return str(error)
        case discord.LoginFailure() | discord.ConnectionClosed(code=4004):
            return f"Discord rejected DISCORD_TOKEN.\n{_TOKEN_HELP}"
        case discord.ConnectionClosed(code=4010 | 4011):
            return (
                "Discord refused the shard settings. SHARD_COUNT must be at least 1 for each 2,500 servers."
            )
        case ValidationError():
            faults = (
                f"{str(e['loc'][0]).upper() if e['loc'] else 'Settings'}: {e['msg']}" for e in error.errors()
            )
            return "\n".join([*faults, "See .env.example for every setting."])
        case ArgumentError():
            return "A database URL must look like sqlite:///maze.db or postgresql://user:password@host/name."
        case DBAPIError():
            return f"Can't use the database: {error.orig}"
        case ModuleNotFoundError(name="simcord" | "psycopg"):
            extra = "demo" if error.name == "simcord" else "postgres"
            return f'That needs more packages. In the project\'s folder, run: pip install ".[{extra}]"'
        case aiohttp.ClientError() | discord.DiscordServerError():
            return "Can't reach Discord. Check this machine's connection, and try again."
        case OSError():
            return f"Can't start: {error}"
    return None


class _Redacting(logging.Formatter):
    def __init__(self, *secrets: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text


def _log_to_stderr(settings: Settings) -> None:
    handler = logging.StreamHandler()
    token = settings.discord_token.get_secret_value().strip()
    handler.setFormatter(_Redacting(token, make_url(settings.database_url).password))
    # Libraries stay at WARNING: their debug lines hold members' pastes and interaction tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(settings.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
