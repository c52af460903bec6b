"""The outbox: challenge posts, results and edits that are yet to reach Discord."""

from sqlalchemy import case, delete, func, select, update
from sqlalchemy.orm import Session

from bot.challenges.rules import EDIT_INTERVAL
from bot.clock import DAY, HOUR, MINUTE
from bot.store import servers
from bot.store.servers import Shards
from bot.store.tables import Challenge, Delivery, DeliveryKind

# How long a claim keeps other processes away, and so how soon a crashed one's work is taken up.
LEASE = MINUTE
_LONGEST_WAIT = HOUR
_GIVE_UP_AFTER_CLOSE = 2 * DAY


def request(session: Session, challenge: Challenge, kind: DeliveryKind, now: int) -> None:
    if waiting := session.get(Delivery, (challenge.id, kind)):
        waiting.requests += 1
        return
    if kind is DeliveryKind.edit and challenge.edited_at:
        now = max(now, challenge.edited_at + EDIT_INTERVAL)
    session.add(Delivery(challenge_id=challenge.id, kind=kind, server_id=challenge.server_id, due_at=now))


def claim(session: Session, shards: Shards, now: int, most: int) -> list[Delivery]:
    """In a backlog, new challenges go first."""
    urgency = case(*((Delivery.kind == kind, rank) for rank, kind in enumerate(DeliveryKind)))
    due = select(Delivery).where(Delivery.due_at <= now, shards.hold(Delivery.server_id))
    query = due.order_by(urgency, Delivery.due_at).limit(most).with_for_update(skip_locked=True)
    claimed = list(session.scalars(query))
    for delivery in claimed:
        delivery.due_at = now + LEASE
        delivery.tries += 1
    return claimed


def next_due(session: Session, shards: Shards) -> int | None:
    return session.scalar(select(func.min(Delivery.due_at)).where(shards.hold(Delivery.server_id)))


def intend(session: Session, claimed: Delivery, now: int) -> bool:
    """Record that a message is about to be sent. False if the claim has been lost."""
    change = update(Delivery).filter_by(challenge_id=claimed.challenge_id, kind=claimed.kind)
    held = change.filter_by(tries=claimed.tries).values(sent_at=now).returning(Delivery.tries)
    return session.scalar(held) is not None


def complete(session: Session, claimed: Delivery, message_id: int | None, now: int) -> None:
    challenge, delivery = _locked(session, claimed)
    if not challenge:
        return
    if claimed.kind is DeliveryKind.post and message_id:
        challenge.message_id = message_id
        if claimed.sent_at or challenge.closed_at:
            # A post found in the channel has been up a while, and may be behind.
            request(session, challenge, DeliveryKind.edit, now)
        if challenge.closed_at and not challenge.results_id:
            request(session, challenge, DeliveryKind.results, now)
    if claimed.kind is DeliveryKind.results:
        challenge.results_id = message_id
    if claimed.kind is DeliveryKind.edit:
        challenge.edited_at = now
    if delivery and delivery.kind.is_edit and delivery.requests > claimed.requests:
        delivery.due_at, delivery.tries = now + EDIT_INTERVAL, 0
    elif delivery:
        session.delete(delivery)


def fail(session: Session, claimed: Delivery, reason: str, now: int, *, needs_a_moderator: bool) -> None:
    """Wait twice as long after each try."""
    challenge, delivery = _locked(session, claimed)
    if not challenge or not delivery:
        return
    server = servers.lock(session, claimed.server_id)
    server.failure, server.failed_at = reason, now
    too_late = challenge.closed_at and now > challenge.closed_at + _GIVE_UP_AFTER_CLOSE
    if server.left_at or too_late or (needs_a_moderator and claimed.kind.is_edit):
        challenge.edited_at = now
        session.delete(delivery)
        return
    if needs_a_moderator:
        delivery.sent_at = claimed.sent_at  # this try was refused, so it can't be in the channel
    first_wait = EDIT_INTERVAL if needs_a_moderator or claimed.kind.is_edit else MINUTE // 2
    delivery.due_at = now + min(first_wait * 2 ** (delivery.tries - 1), _LONGEST_WAIT)


def cancel_unsent_post(session: Session, challenge: Challenge) -> None:
    """One that may have been sent must still be looked for."""
    session.execute(
        delete(Delivery).filter_by(challenge_id=challenge.id, kind=DeliveryKind.post, sent_at=None)
    )


def _locked(session: Session, claimed: Delivery) -> tuple[Challenge | None, Delivery | None]:
    servers.lock(session, claimed.server_id)
    key = (claimed.challenge_id, claimed.kind)
    return session.get(Challenge, claimed.challenge_id), session.get(Delivery, key)
