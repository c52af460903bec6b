"""Opening, finding and closing challenges."""

from sqlalchemy import ColumnElement, Select, bindparam, case, delete, exists, func, select
from sqlalchemy.orm import Session

from bot.challenges.rules import GRACE, MAX_ONE_OFFS
from bot.refusals import Refusal
from bot.store import deliveries, live, scores, servers
from bot.store.servers import Actor, Shards
from bot.store.tables import Challenge, DeliveryKind, Game, GameState, LivePrint, SpentAttempt

_IS_OPEN = Challenge.closed_at.is_(None)
_UNDER_WAY = exists().where(Game.challenge_id == Challenge.id, Game.ranked, Game.state == GameState.playing)
_CLOSING_TIME: ColumnElement[int] = Challenge.closes_at + case((_UNDER_WAY, GRACE), else_=0)
# Built once, since every casual press asks.
_ANY_ONE_OFF = select(
    exists().where(Challenge.server_id == bindparam("server_id"), Challenge.number.is_(None), _IS_OPEN)
)
_NOT_FOUND = "I can't find that challenge in this server. Pick one from the list as you type."


def open_challenge(session: Session, challenge: Challenge) -> None:
    session.add(challenge)
    session.flush()
    live.protect(session, challenge)
    deliveries.request(session, challenge, DeliveryKind.post, challenge.opened_at)


def start_one_off(session: Session, moderator: Actor, challenge: Challenge) -> None:
    servers.lock(session, moderator.server_id)
    # Otherwise a moderator could borrow a live maze and end it at once, for its solution.
    live.refuse_if_live(session, challenge.maze, moderator.server_id)
    one_offs = [
        other
        for other in running(session, moderator.server_id)
        if other.number is None and other.closes_at > moderator.at
    ]
    if len(one_offs) >= MAX_ONE_OFFS:
        raise Refusal(
            f"{MAX_ONE_OFFS} challenges are running already, which is the limit. "
            "Close one with `/maze-admin end`."
        )
    if not challenge.title:
        so_far = select(func.count()).select_from(Challenge).filter_by(server_id=moderator.server_id)
        challenge.title = f"Maze challenge {(session.scalar(so_far.filter_by(number=None)) or 0) + 1}"
    open_challenge(session, challenge)
    servers.log(session, moderator, "started", challenge)


def end_early(session: Session, moderator: Actor, choice: str) -> Challenge:
    servers.lock(session, moderator.server_id)
    challenge = chosen(session, moderator.server_id, choice)
    if challenge.closed_at or challenge.closes_at <= moderator.at:
        raise Refusal("That challenge has closed already.")
    challenge.closes_at = moderator.at
    servers.log(session, moderator, "ended", challenge)
    deliveries.request(session, challenge, DeliveryKind.edit, moderator.at)
    close_if_due(session, challenge.server_id, challenge.id, moderator.at)
    return challenge


def get(session: Session, server_id: int | None, challenge_id: int) -> Challenge:
    challenge = session.get(Challenge, challenge_id)
    if not challenge or challenge.server_id != server_id:
        raise Refusal(_NOT_FOUND)
    return challenge


def chosen(session: Session, server_id: int, choice: str) -> Challenge:
    """By the id that autocomplete fills in, or by a title that fits only one."""
    is_id = choice.isascii() and choice.isdigit() and 0 < int(choice) < 2**63
    for fits in (
        Challenge.id == (int(choice) if is_id else 0),
        func.lower(Challenge.title) == choice.lower(),
    ):
        found = session.scalars(_newest_first(server_id).where(fits).limit(2)).all()
        if len(found) == 1:
            return found[0]
    raise Refusal(_NOT_FOUND)


def matching(
    session: Session, server_id: int, text: str, *, only_running: bool
) -> tuple[str, list[Challenge]]:
    """With the server's time zone, for their dates."""
    query = _newest_first(server_id).where(Challenge.title.icontains(text, autoescape=True))
    found = session.scalars((query.where(_IS_OPEN) if only_running else query).limit(25))
    return servers.zone_of(session, server_id), list(found)


def running(session: Session, server_id: int) -> list[Challenge]:
    return list(session.scalars(_newest_first(server_id).where(_IS_OPEN)))


def any_one_off(session: Session, server_id: int) -> bool:
    return bool(session.scalar(_ANY_ONE_OFF, {"server_id": server_id}))


def next_close(session: Session, shards: Shards, now: int) -> int | None:
    """A deadline still ahead is looked at when it comes: by then the games under way may have ended."""
    deadline: ColumnElement[int] = case((Challenge.closes_at > now, Challenge.closes_at), else_=_CLOSING_TIME)
    return session.scalar(select(func.min(deadline)).where(_IS_OPEN, shards.hold(Challenge.server_id)))


def overdue(session: Session, shards: Shards, now: int, most: int) -> list[tuple[int, int]]:
    """Server and challenge ids."""
    query = select(Challenge.server_id, Challenge.id).where(*_due(now), shards.hold(Challenge.server_id))
    return [(server_id, challenge_id) for server_id, challenge_id in session.execute(query.limit(most))]


def close_if_due(session: Session, server_id: int, challenge_id: int, now: int) -> None:
    servers.lock(session, server_id)
    challenge = session.scalar(select(Challenge).where(Challenge.id == challenge_id, *_due(now)))
    if not challenge:
        return
    challenge.closed_at = now
    for table in (LivePrint, SpentAttempt):
        session.execute(delete(table).filter_by(challenge_id=challenge.id))
    deliveries.cancel_unsent_post(session, challenge)
    scores.rescore_and_show(session, challenge, now)
    if challenge.message_id or session.scalar(select(exists().where(Game.challenge_id == challenge.id))):
        deliveries.request(session, challenge, DeliveryKind.results, now)


def _due(now: int) -> tuple[ColumnElement[bool], ...]:
    return _IS_OPEN, Challenge.closes_at <= now, now >= _CLOSING_TIME


def _newest_first(server_id: int) -> Select[Challenge]:
    query = select(Challenge).filter_by(server_id=server_id)
    return query.order_by(Challenge.opened_at.desc(), Challenge.id.desc())
