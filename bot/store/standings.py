"""Leaderboards and a member's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from discord.utils import DISCORD_EPOCH
from sqlalchemy import BigInteger, and_, func, literal, or_, select
from sqlalchemy.orm import Session

from bot.challenges.rules import FAIR_CHANCE, Mode
from bot.challenges.schedule import month_start
from bot.challenges.scoring import streaks
from bot.store import challenges, servers
from bot.store.servers import Actor
from bot.store.tables import Attempt, Challenge

PAGE_SIZE = 10


class Standing(NamedTuple):
    user_id: int
    place: int
    points: int
    steps: int = 0
    millis: int = 0


@dataclass(frozen=True)
class Board:
    """One page, counted from 0, and the asker's own line wherever it is."""

    lines: list[Standing]
    own: Standing | None
    names: dict[int, str]
    page: int
    pages: int
    total: int


@dataclass(frozen=True)
class Stats:
    played: int
    finished: int
    wins: int
    points: int
    best_place: int | None
    best_race_millis: int | None
    streak: int
    longest_streak: int


def of_challenge(session: Session, challenge: Challenge, asker_id: int | None = None, page: int = 0) -> Board:
    rows = session.execute(
        select(Attempt.user_id, Attempt.place, Attempt.points, Attempt.steps, Attempt.millis)
        .where(Attempt.challenge_id == challenge.id, Attempt.place.is_not(None))
        .order_by(Attempt.place, Attempt.started_at, Attempt.user_id)
    )
    return _board(session, challenge.server_id, [Standing._make(row) for row in rows], asker_id, page)


def of_chosen(session: Session, asker: Actor, choice: str, page: int) -> tuple[Board, Challenge]:
    challenge = challenges.chosen(session, asker.server_id, choice)
    return of_challenge(session, challenge, asker.user_id, page), challenge


def of_period(session: Session, asker: Actor, page: int, *, this_month: bool) -> Board:
    since = month_start(asker.at, servers.zone_of(session, asker.server_id)) if this_month else 0
    points = func.sum(Attempt.points)
    rows = session.execute(
        select(Attempt.user_id, func.rank().over(order_by=points.desc()), points)
        .where(Attempt.server_id == asker.server_id, Attempt.user_id > 0, Attempt.opened_at >= since)
        .group_by(Attempt.user_id)
        .having(points > 0)
        .order_by(points.desc(), Attempt.user_id)
    )
    lines = [Standing(user_id, place, int(total)) for user_id, place, total in rows]
    return _board(session, asker.server_id, lines, asker.user_id, page)


def stats(session: Session, server_id: int, user_id: int) -> Stats:
    rows = session.execute(
        select(Attempt, Challenge.mode)
        .join(Challenge)
        .where(Attempt.server_id == server_id, Attempt.user_id == user_id, ~Challenge.voided)
    ).all()
    finishes = [(attempt, mode) for attempt, mode in rows if attempt.place]
    streak, longest = streaks(_dailies_finished(session, server_id, user_id))
    return Stats(
        played=len(rows),
        finished=len(finishes),
        wins=sum(attempt.won for attempt, _ in finishes),
        points=sum(attempt.points for attempt, _ in finishes),
        best_place=min((attempt.place or 0 for attempt, _ in finishes), default=None),
        best_race_millis=min(
            (each.millis or 0 for each, mode in finishes if mode is Mode.race), default=None
        ),
        streak=streak,
        longest_streak=longest,
    )


def _dailies_finished(session: Session, server_id: int, user_id: int) -> Sequence[bool]:
    """Leaving out those that can't be held against anyone: void, still open, or hardly playable."""
    finished = Attempt.place.is_not(None)
    posted_at = Challenge.message_id // literal(2**22, BigInteger) + DISCORD_EPOCH
    playable = and_(Challenge.closes_at - posted_at >= FAIR_CHANCE, ~Challenge.interrupted)
    missed = and_(Challenge.closed_at.is_not(None), playable, ~Challenge.voided)
    return session.scalars(
        select(finished)
        .select_from(Challenge)
        .outerjoin(Attempt, and_(Attempt.challenge_id == Challenge.id, Attempt.user_id == user_id))
        .where(Challenge.server_id == server_id, Challenge.number.is_not(None), or_(finished, missed))
        .order_by(Challenge.number)
    ).all()


def _board(session: Session, server_id: int, lines: list[Standing], asker_id: int | None, page: int) -> Board:
    pages = max(-(-len(lines) // PAGE_SIZE), 1)
    page = min(max(page, 0), pages - 1)
    shown = lines[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]
    own = next((line for line in lines if line.user_id == asker_id), None)
    names = servers.names(session, server_id, [asker_id, *(line.user_id for line in shown)])
    return Board(shown, own, names, page, pages, len(lines))
