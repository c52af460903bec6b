"""Which mazes are in a live challenge."""

from sqlalchemy import exists, or_, select
from sqlalchemy.orm import Session

from bot.challenges.fingerprint import prints_to_keep, prints_to_seek
from bot.refusals import LiveMaze
from bot.store.tables import Challenge, LivePrint
from maze import Maze


def protect(session: Session, challenge: Challenge) -> None:
    """A supplied maze only in its own server, or anyone could block a common homework grid."""
    generated = challenge.author_id is None
    server_id = None if generated else challenge.server_id
    for digest in prints_to_keep(challenge.maze.grid, generated=generated):
        session.add(LivePrint(digest=digest, challenge_id=challenge.id, server_id=server_id))


def is_live(session: Session, maze: Maze, server_id: int | None) -> bool:
    digests = prints_to_seek(maze.grid)
    here = or_(LivePrint.server_id.is_(None), LivePrint.server_id == server_id)
    return bool(digests and session.scalar(select(exists().where(LivePrint.digest.in_(digests), here))))


def refuse_if_live(session: Session, maze: Maze, server_id: int | None) -> None:
    if is_live(session, maze, server_id):
        raise LiveMaze
