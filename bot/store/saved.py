"""The mazes and pastes behind buttons."""

import json

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from bot.clock import DAY
from bot.refusals import Expired
from bot.store.live import refuse_if_live
from bot.store.servers import Actor
from bot.store.tables import Saved

KEPT_FOR = 30 * DAY
_ROW_OVERHEAD = 200


def save(session: Session, actor: Actor, saved: Saved, total_bytes: int) -> None:
    """Then drop the oldest rows that no longer fit."""
    if saved.maze:
        refuse_if_live(session, saved.maze, actor.place)
    newest = select(Saved.bytes_before + Saved.size).order_by(Saved.bytes_before.desc()).limit(1)
    saved.user_id, saved.server_id, saved.saved_at = actor.user_id, actor.place, actor.at
    saved.bytes_before = session.scalar(newest) or 0
    maze_bytes = saved.maze.grid.size // 8 if saved.maze else 0
    saved.size = _ROW_OVERHEAD + maze_bytes + len(saved.source or b"") + len(json.dumps(saved.details))
    oldest_kept = saved.bytes_before + saved.size - total_bytes
    session.execute(delete(Saved).where(Saved.bytes_before < oldest_kept))
    session.add(saved)


def load(session: Session, actor: Actor, saved_id: int) -> Saved:
    """A maze may have become a challenge since it was saved, so every button checks again."""
    saved = session.get(Saved, saved_id)
    if not saved or saved.server_id != actor.place or saved.saved_at < actor.at - KEPT_FOR:
        raise Expired
    if saved.maze:
        refuse_if_live(session, saved.maze, actor.place)
    return saved
