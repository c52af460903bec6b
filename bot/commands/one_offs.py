"""Starting a one-off challenge, on a generated maze or a moderator's own."""

from typing import NamedTuple

from bot.challenges.rules import Mode, check_playable, secret_maze
from bot.clock import HOUR
from bot.exchange import Exchange
from bot.messages import admin
from bot.store import challenges
from bot.store.tables import Challenge
from bot.workers import Lane
from maze.read import Reading


class Terms(NamedTuple):
    title: str
    mode: str
    hours: int
    side: int
    difficulty: str | None


async def launch(exchange: Exchange, lane: Lane, terms: Terms, reading: Reading | None) -> None:
    actor, mode = exchange.actor, Mode(terms.mode)
    if reading:
        await lane.run(check_playable, reading.maze)
    challenge = Challenge(
        server_id=actor.server_id,
        channel_id=exchange.interaction.channel_id,
        title=terms.title,
        mode=mode,
        difficulty=terms.difficulty,
        maze=reading.maze
        if reading
        else await lane.run(secret_maze, terms.side, terms.side, mode, terms.difficulty),
        author_id=actor.user_id if reading else None,
        opened_at=actor.at,
        closes_at=actor.at + terms.hours * HOUR,
    )
    await exchange.change(challenges.start_one_off, challenge)
    await exchange.answer(await lane.run(admin.started, challenge, reading.notes if reading else ()))
