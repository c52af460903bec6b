"""Deleting data: when a member asks, and when it has been kept long enough."""

import secrets

from sqlalchemy import delete, or_, select, update
from sqlalchemy.orm import Session

from bot.challenges.rules import LEADERS
from bot.store import scores, servers
from bot.store.saved import KEPT_FOR
from bot.store.servers import Actor
from bot.store.tables import Attempt, Challenge, Game, LogEntry, Member, Saved, Server, SpentAttempt


def forget(session: Session, actor: Actor) -> None:
    """In every server. Closed results stay without an owner, so that others keep their places and points."""
    user_id = actor.user_id
    for table in (Game, Saved):
        session.execute(delete(table).filter_by(user_id=user_id))
    their_servers = select(Member.server_id).filter_by(user_id=user_id).order_by(Member.server_id)
    for server_id in session.scalars(their_servers).all():
        servers.lock(session, server_id)

    attempted = Challenge.id.in_(select(Attempt.challenge_id).filter_by(user_id=user_id))
    seen = or_(attempted, Challenge.author_id == user_id)
    still_live = session.scalars(select(Challenge).where(seen, Challenge.closed_at.is_(None))).all()
    _disown_closed_results(session, actor)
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


def _disown_closed_results(session: Session, actor: Actor) -> None:
    results = (
        select(Attempt, Challenge, Member.excluded).join(Challenge).join(Member, scores.MEMBER_OF_ATTEMPT)
    )
    closed = results.where(Attempt.user_id == actor.user_id, Challenge.closed_at.is_not(None))
    for attempt, challenge, excluded in session.execute(closed).all():
        # A new id each time, so that the results can't be joined up again.
        attempt.user_id, attempt.started_at = -1 - secrets.randbits(62), challenge.opened_at
        attempt.voided |= excluded
        if attempt.place and attempt.place <= LEADERS:
            scores.rescore_and_show(session, challenge, actor.at)  # takes the name off its messages


def purge(session: Session, now: int) -> None:
    cutoff = now - KEPT_FOR
    departed = select(Server.id).where(Server.left_at <= cutoff)
    session.execute(delete(Saved).where(Saved.saved_at <= cutoff))
    session.execute(delete(Game).where(Game.started_at <= cutoff))
    for table in (Saved, Game):
        session.execute(delete(table).where(table.server_id.in_(departed)))
    session.execute(delete(Server).where(Server.left_at <= cutoff))
