"""Which mazes are in a live challenge."""

from sqlalchemy import insert, or_, select
from sqlalchemy.orm import Session

from bot.challenges.fingerprint import prints_to_keep, prints_to_seek, resembles
from bot.refusals import LiveMaze
from bot.store.tables import Challenge, LivePrint
from maze import Maze


def protect(session: Session, challenge: Challenge) -> None:
    """A supplied maze only in its own server, or anyone could block a common homework grid."""
    about = {
        "challenge_id": challenge.id,
        "server_id": None if challenge.author_id is None else challenge.server_id,
    }
    session.execute(
        insert(LivePrint), [about | {"digest": each} for each in prints_to_keep(challenge.maze.grid)]
    )


def is_live(session: Session, maze: Maze, server_id: int | None) -> bool:
    here = or_(LivePrint.server_id.is_(None), LivePrint.server_id == server_id)
    alike = select(LivePrint.challenge_id).where(LivePrint.digest.in_(prints_to_seek(maze.grid)), here)
    candidates = session.scalars(select(Challenge.maze).where(Challenge.id.in_(alike))).all()
    return any(resembles(maze.grid, candidate.grid) for candidate in candidates)


def refuse_if_live(session: Session, maze: Maze, server_id: int | None) -> None:
    if is_live(session, maze, server_id):
        raise LiveMaze
