"""Keeping each attempt's place and points true."""

from sqlalchemy import and_, func, select, update
from sqlalchemy.orm import Session

from bot.challenges.scoring import NO_AWARD, Finish, awards
from bot.store import deliveries
from bot.store.tables import Attempt, Challenge, DeliveryKind, Member

MEMBER_OF_ATTEMPT = and_(Member.server_id == Attempt.server_id, Member.user_id == Attempt.user_id)


def rescore(session: Session, challenge: Challenge) -> None:
    """Call with the server locked, after anything that could move a place."""
    columns = (Attempt.user_id, Attempt.steps, Attempt.millis, Attempt.voided, Member.excluded)
    rows = session.execute(
        select(*columns, Attempt.place, Attempt.points, Attempt.won)
        .outerjoin(Member, MEMBER_OF_ATTEMPT)
        .where(Attempt.challenge_id == challenge.id, Attempt.millis.is_not(None))
    ).all()
    counted = {
        user_id: Finish(steps or 0, millis or 0)
        for user_id, steps, millis, voided, excluded, *_ in rows
        if not (voided or excluded or challenge.voided)
    }
    earned = awards(challenge.mode, counted, closed=challenge.closed_at is not None)
    changes = [
        {"challenge_id": challenge.id, "user_id": row[0], **award._asdict()}
        for row in rows
        if (award := earned.get(row[0], NO_AWARD)) != row[len(columns) :]
    ]
    if changes:
        session.execute(update(Attempt), changes)


def rescore_and_show(session: Session, challenge: Challenge, now: int) -> None:
    rescore(session, challenge)
    deliveries.request(session, challenge, DeliveryKind.edit, now)
    if challenge.results_id:
        deliveries.request(session, challenge, DeliveryKind.correction, now)


def finishers(session: Session, challenge: Challenge) -> int:
    return session.scalar(select(func.count(Attempt.place)).filter_by(challenge_id=challenge.id)) or 0
