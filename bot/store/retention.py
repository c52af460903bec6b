"""Deleting data: when a member asks, and when it has been kept long enough."""

from sqlalchemy import delete, or_, select, update
from sqlalchemy.orm import Session

from bot.store import scores, servers
from bot.store.saved import KEPT_FOR
from bot.store.servers import Actor
from bot.store.tables import Attempt, Challenge, Game, LogEntry, Member, Saved, Server, SpentAttempt


def forget(session: Session, actor: Actor) -> None:
    """In every server. Others keep the places and points they earned in challenges that have closed."""
    user_id = actor.user_id
    for table in (Game, Saved):
        session.execute(delete(table).filter_by(user_id=user_id))
    their_servers = select(Member.server_id).filter_by(user_id=user_id).order_by(Member.server_id)
    for server_id in session.scalars(their_servers).all():
        servers.lock(session, server_id)

    attempted = Challenge.id.in_(select(Attempt.challenge_id).filter_by(user_id=user_id))
    seen = or_(attempted, Challenge.author_id == user_id)
    still_live = session.scalars(select(Challenge).where(seen, Challenge.closed_at.is_(None))).all()
    # Games again: one may have been started before its server was locked.
    for owned in (Game, Attempt):
        session.execute(delete(owned).filter_by(user_id=user_id))
    for challenge in still_live:
        session.merge(SpentAttempt(challenge_id=challenge.id, user_id=user_id))
        scores.rescore_and_show(session, challenge, actor.at)

    # An exclusion stays, without the name, or this would be a way out of it.
    session.execute(delete(Member).filter_by(user_id=user_id, excluded=False))
    session.execute(update(Member).filter_by(user_id=user_id).values(name=""))
    session.execute(update(Challenge).filter_by(author_id=user_id).values(author_id=None))
    session.execute(update(LogEntry).filter_by(moderator_id=user_id).values(moderator_id=None))
    session.execute(update(LogEntry).filter_by(member_id=user_id).values(member_id=0))


def purge(session: Session, now: int) -> None:
    cutoff = now - KEPT_FOR
    departed = select(Server.id).where(Server.left_at <= cutoff)
    session.execute(delete(Saved).where(Saved.saved_at <= cutoff))
    session.execute(delete(Game).where(Game.started_at <= cutoff))
    for table in (Saved, Game):
        session.execute(delete(table).where(table.server_id.in_(departed)))
    session.execute(delete(Server).where(Server.left_at <= cutoff))
