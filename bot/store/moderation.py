"""Voiding, excluding, and the status that moderators see."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.clock import DAY
from bot.refusals import Refusal
from bot.store import challenges, scores, servers
from bot.store.servers import Actor
from bot.store.tables import Attempt, Challenge, Daily, LogEntry, Server

_RECENT_ACTIONS = 5
_RECENT = 7 * DAY


@dataclass(frozen=True)
class Status:
    server: Server | None
    daily: Daily | None
    running: list[Challenge]
    recent: list[LogEntry]
    names: dict[int, str]


def set_void(
    session: Session, moderator: Actor, choice: str, member_id: int | None, *, void: bool
) -> Challenge:
    """Of one member's result, or of the whole challenge."""
    servers.lock(session, moderator.server_id)
    challenge = challenges.chosen(session, moderator.server_id, choice)
    target = session.get(Attempt, (challenge.id, member_id)) if member_id else challenge
    if not target:
        raise Refusal("That member has no result in that challenge.")
    if target.voided == void:
        raise Refusal("That is void already." if void else "That isn't void, so there is nothing to undo.")
    target.voided = void
    scores.rescore_and_show(session, challenge, moderator.at)
    servers.log(session, moderator, "voided" if void else "restored", challenge, member_id)
    return challenge


def set_excluded(session: Session, moderator: Actor, member_id: int, name: str, *, excluded: bool) -> None:
    servers.lock(session, moderator.server_id)
    member = servers.remember(session, moderator.server_id, member_id, name)
    if bool(member.excluded) == excluded:
        raise Refusal("That member is excluded already." if excluded else "That member isn't excluded.")
    member.excluded = excluded
    played = (
        select(Challenge)
        .join(Attempt)
        .where(Attempt.server_id == moderator.server_id, Attempt.user_id == member_id)
    )
    for challenge in session.scalars(played.where(Attempt.millis.is_not(None))).all():
        # Discord rations edits of old messages. Their Standings buttons are current all the same.
        if challenge.closed_at and challenge.closed_at < moderator.at - _RECENT:
            scores.rescore(session, challenge)
        else:
            scores.rescore_and_show(session, challenge, moderator.at)
    servers.log(session, moderator, "excluded" if excluded else "readmitted", member_id=member_id)


def status(session: Session, server_id: int) -> Status:
    newest = select(LogEntry).filter_by(server_id=server_id).order_by(LogEntry.id.desc())
    recent = list(session.scalars(newest.limit(_RECENT_ACTIONS)))
    people = [user_id for entry in recent for user_id in (entry.moderator_id, entry.member_id)]
    return Status(
        session.get(Server, server_id),
        session.get(Daily, server_id),
        challenges.running(session, server_id),
        recent,
        servers.names(session, server_id, people),
    )
