"""Each server's daily: its settings, and opening the day's challenge exactly once."""

from collections.abc import Collection

from sqlalchemy import Select, func, select, update
from sqlalchemy.orm import Session

from bot.challenges.rules import FAIR_CHANCE, secret_maze
from bot.challenges.schedule import Schedule, difficulty_on
from bot.refusals import Refusal
from bot.store import challenges, deliveries, servers
from bot.store.servers import Actor, Shards
from bot.store.tables import Challenge, Daily, Delivery, DeliveryKind, Server


def set_up(session: Session, moderator: Actor, wanted: Daily, zone: str, usable: Collection[int]) -> Daily:
    """`usable` are the channels that the bot can post in."""
    server = servers.lock(session, moderator.server_id)
    server.zone, server.left_at, server.failure, server.failed_at = zone, None, None, None
    daily = session.merge(wanted)
    _schedule(session, daily, zone, moderator.at)
    _rescue(session, daily, usable, moderator.at)
    servers.log(session, moderator, "set up the daily")
    return daily


def set_paused(session: Session, moderator: Actor, *, paused: bool) -> tuple[Daily, str]:
    server = servers.lock(session, moderator.server_id)
    daily = session.get(Daily, server.id)
    if not daily:
        raise Refusal("This server has no daily yet. Set one up with `/maze-admin daily`.")
    if paused:
        daily.next_at = None
    elif daily.next_at is None:
        _schedule(session, daily, server.zone, moderator.at)
    servers.log(session, moderator, "paused the daily" if paused else "resumed the daily")
    return daily, server.zone


def next_due(session: Session, shards: Shards) -> int | None:
    return session.scalar(_served(shards).with_only_columns(func.min(Daily.next_at)))


def overdue(session: Session, shards: Shards, now: int, most: int) -> list[int]:
    """Server ids."""
    return list(session.scalars(_served(shards).where(Daily.next_at <= now).limit(most)))


def open_if_due(session: Session, server_id: int, now: int) -> None:
    """The challenge, its post's delivery and the next deadline are one transaction."""
    server = servers.lock(session, server_id)
    daily = session.get(Daily, server_id)
    if not daily or daily.next_at is None or daily.next_at > now:
        return
    schedule = Schedule(daily.at, server.zone)
    daily.next_at = schedule.next_time(now, daily.last_day)
    if not (day := schedule.day_to_post(now)):
        return
    daily.last_day = day
    daily.last_number += 1
    difficulty = difficulty_on(day, daily.difficulty)
    challenge = Challenge(
        server_id=server_id,
        channel_id=daily.channel_id,
        role_id=daily.role_id,
        number=daily.last_number,
        title=f"Daily maze #{daily.last_number}",
        mode=daily.mode,
        difficulty=difficulty,
        maze=secret_maze(daily.side, daily.side, daily.mode, difficulty),
        opened_at=now,
        closes_at=daily.next_at,
    )
    challenges.open_challenge(session, challenge)


def watch(session: Session, shards: Shards, now: int) -> None:
    """Called at every start and every few hours, so a long gap between two calls was an outage."""
    away = now - func.coalesce(Challenge.watched_at, Challenge.opened_at) > FAIR_CHANCE
    running = update(Challenge).where(Challenge.closed_at.is_(None), shards.hold(Challenge.server_id))
    session.execute(running.values(interrupted=Challenge.interrupted | away, watched_at=now))


def _schedule(session: Session, daily: Daily, zone: str, now: int) -> None:
    """Set the next time, which today's daily runs until."""
    daily.next_at = Schedule(daily.at, zone).next_time(now, daily.last_day)
    for today in challenges.running(session, daily.server_id):
        if today.number and today.closes_at > now:
            today.closes_at = daily.next_at
            deliveries.request(session, today, DeliveryKind.edit, now)


def _rescue(session: Session, daily: Daily, usable: Collection[int], now: int) -> None:
    """Dailies that are stuck, or running in a channel that was lost, move to the daily's channel."""
    sending = (
        Delivery.server_id == daily.server_id,
        Delivery.kind.in_((DeliveryKind.post, DeliveryKind.results)),
    )
    stuck = session.scalars(select(Delivery).where(*sending)).all()
    for delivery in stuck:
        delivery.due_at = min(delivery.due_at, now + deliveries.LEASE)
    unsent = {delivery.challenge_id for delivery in stuck if not delivery.sent_at}
    lost = Challenge.channel_id.not_in(usable) & (
        Challenge.closed_at.is_(None) | Challenge.id.in_([delivery.challenge_id for delivery in stuck])
    )
    own = select(Challenge).where(Challenge.server_id == daily.server_id, Challenge.number.is_not(None))
    for challenge in session.scalars(own.where(Challenge.id.in_(unsent) | lost)).all():
        challenge.channel_id = daily.channel_id
        if not challenge.closed_at:
            challenge.role_id = None if challenge.message_id else daily.role_id  # one ping for each
            challenge.message_id = None
            deliveries.request(session, challenge, DeliveryKind.post, now)


def _served(shards: Shards) -> Select[int]:
    return select(Daily.server_id).join(Server).where(Server.left_at.is_(None), shards.hold(Daily.server_id))
