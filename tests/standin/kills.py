"""Kill the bot at random moments of play, posting and closing, and count what went wrong."""

import asyncio
import random
from collections import Counter
from contextlib import closing, suppress

from sqlalchemy import func, select

import maze
from bot.clock import DAY, SECOND
from bot.store.database import Database
from bot.store.tables import Attempt, Challenge, Delivery, DeliveryKind, Game
from maze.route import ARROWS, MOVES
from maze.walk import Walk
from tests.standin.players import Player, add_dailies, lost_moves
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn, controls_of

SERVERS = 6
KILLS_A_DAY = 3


async def kill_repeatedly(database_url, days, seed):
    """Each day: two kills while dailies close and post, then one while members play."""
    chance, players = random.Random(seed), []
    async with StandIn(SERVERS) as discord:
        with closing(Database(database_url)) as database:
            discord.latency = 0.03
            await database.write(add_dailies, discord.servers, discord.now() // SECOND * SECOND, side=15)
            for day in range(days):
                for _ in range(KILLS_A_DAY - 1):
                    async with BotProcess(discord, database_url) as bot:
                        await bot.ready()
                        await asyncio.sleep(chance.uniform(0, 0.25))
                    discord.ahead += 90  # past the lease on what it had claimed
                async with BotProcess(discord, database_url, presses_per_minute=10_000) as bot:
                    await bot.ready()
                    await until(lambda day=day: database.read(_all_sent, SERVERS * (day + 1)))
                    earlier = len(players)
                    playing = asyncio.gather(
                        *(_race(discord, database, players, server) for server in discord.servers * 2)
                    )
                    await until(lambda since=earlier: any(each.turns for each in players[since:]))
                    await asyncio.sleep(chance.uniform(0, 1.5))
                await asyncio.sleep(0.05)  # for acknowledgements already on their way
                playing.cancel()
                with suppress(asyncio.CancelledError):
                    await playing
                discord.ahead += DAY / SECOND
            return await database.read(_audit, discord, players)


async def _race(discord, database, players, server):
    """One member after another runs today's maze."""
    challenge = await database.read(_newest, server)
    while True:
        player = Player(discord, 10_000 + len(players), server)
        players.append(player)
        await player.begin(f"start:{challenge.id}")
        walk = Walk(challenge.maze)
        while not walk.finished:
            move = maze.solve(maze.Maze(challenge.maze.grid, walk.position), "bfs").moves[0]
            await player.press(ARROWS[MOVES.index(move)])
            walk = walk.run(move)


def _newest(session, server):
    return session.scalar(select(Challenge).filter_by(server_id=server).order_by(Challenge.id.desc()))


def _all_sent(session, dailies):
    unsent = session.scalar(select(Delivery).where(Delivery.kind != DeliveryKind.edit))
    return not unsent and session.scalar(select(func.count(Challenge.message_id))) >= dailies


def _audit(session, discord, players):
    buttons = Counter(
        button
        for messages in discord.channels.values()
        for each in messages
        for button in controls_of(each).values()
    )
    challenges = session.scalars(select(Challenge)).all()
    expected = [f"start:{each.id}" for each in challenges] + [
        f"practise:{each.id}" for each in challenges if each.closed_at
    ]
    scored = select(Game.id).join(Attempt, Attempt.challenge_id == Game.challenge_id)
    scored = set(session.scalars(scored.where(Attempt.user_id == Game.user_id, Attempt.points >= 10)))
    finished = {game for player in players for game in player.finished}
    return {
        "dailies": len(challenges),
        "moves": sum(sum(player.turns.values()) for player in players),
        "results": len(finished),
        "lost": lost_moves(session, players) + len(finished - scored),
        "doubled": sum(buttons[button] > 1 for button in expected),
        "missed": sum(buttons[button] == 0 for button in expected),
    }
