from sqlalchemy import select

from bot.challenges.rules import Mode
from bot.clock import HOUR
from bot.store import challenges, games
from bot.store.servers import Actor, Shards
from bot.store.tables import Challenge, Table
from maze import Maze

SERVER = 1 << 22
NOON = 1_780_315_200_000
ALL_SHARDS = Shards([0], 1)
ROOM = Maze([[0, 0, 0], [0, 1, 0], [0, 0, 0]])


def member(user_id, at=NOON):
    return Actor(user_id, f"Member {user_id}", SERVER, at)


def new_challenge(maze=ROOM):
    times = {"opened_at": NOON, "closes_at": NOON + HOUR}
    return Challenge(
        server_id=SERVER, channel_id=5, title="", mode=Mode.fog, maze=maze, author_id=99, **times
    )


async def started(database, *user_ids):
    """A challenge, and each member's game in it."""
    challenge = new_challenge()
    await database.write(challenges.start_one_off, member(99), challenge)
    begun = [await database.write(games.start_challenge, member(each), challenge.id) for each in user_ids]
    return challenge, [progress.game for progress, _ in begun]


def turn(database, game, moves, at=NOON):
    return database.write(
        games.take_turn, member(game.user_id, at), game.id, 0, lambda now: now.walk.follow(moves)
    )


def rows(session, table):
    return session.scalars(select(table)).all()


def everything(session):
    return {
        table.name: session.execute(select(table).order_by(*table.primary_key)).all()
        for table in Table.metadata.sorted_tables
    }
