"""Members who play, and servers whose daily is due."""

import random
from datetime import time

from sqlalchemy import select

from bot.challenges.rules import Mode
from bot.clock import moment
from bot.store.schema import migrate
from bot.store.tables import Daily, Game, Server
from tests.standin.payloads import channel_of

_OPEN_WAY = 1  # the style of a button that isn't facing a wall


class Player:
    """Wanders at random, and remembers every turn that the bot acknowledged."""

    def __init__(self, discord, user, server=None):
        self._discord, self.user, self._server = discord, user, server
        self._chance = random.Random(user)
        self.board = None
        self.turns = {}
        self.finished = set()

    async def begin(self, button=None, **options):
        if button:
            return self._take(await self._discord.press(self.user, button, server=self._server))
        return self._take(await self._discord.command(self.user, "maze play", server=self._server, **options))

    async def press(self, label=None, patience=30):
        if not self.board:
            return await self.begin()
        buttons = [button for row in self.board.sent["components"] for button in row["components"]]
        ways = [button["custom_id"] for button in buttons if button["style"] == _OPEN_WAY]
        button = self.board.controls[label] if label else self._chance.choice(ways)
        answer = await self._discord.press(
            self.user, button, server=self._server, on=self.board, patience=patience
        )
        return self._take(answer)

    def _take(self, answer):
        if "↑" in answer.controls:
            self.board = answer
            _, game, turn, _ = answer.controls["↑"].split(":")
            self.turns[int(game)] = int(turn)
        elif "Share" in answer.controls:
            self.board = None
            self.finished.add(int(answer.controls["Share"].split(":")[1]))
        return answer


def lost_moves(session, players):
    """Acknowledged turns and finishes that the database doesn't have."""
    games = {game.id: game for game in session.scalars(select(Game))}
    turns = sum(
        max(turn - len(games[key].log.split()), 0) for each in players for key, turn in each.turns.items()
    )
    return turns + sum(games[key].state != "finished" for each in players for key in each.finished)


def add_dailies(session, servers, due_at, side=25):
    """`due_at` is on a whole second."""
    migrate(session)
    session.add_all(Server(id=server) for server in servers)
    session.flush()
    at = time(*moment(due_at).timetuple()[3:6])
    session.add_all(
        Daily(
            server_id=server, channel_id=channel_of(server), at=at, mode=Mode.race, side=side, next_at=due_at
        )
        for server in servers
    )
