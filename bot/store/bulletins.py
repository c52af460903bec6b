"""All that a challenge's post or results show, read in one transaction."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store import challenges, games, live, standings
from bot.store.servers import Actor
from bot.store.standings import Board
from bot.store.tables import Attempt, Challenge, Delivery


@dataclass(frozen=True)
class Bulletin:
    challenge: Challenge
    board: Board
    players: int
    visits: NDArray[np.int32] | None = None  # only once the maze may be shown


def load(session: Session, delivery: Delivery) -> Bulletin | None:
    challenge = session.get(Challenge, delivery.challenge_id)
    if not challenge:
        return None
    bulletin = _bulletin(session, challenge)
    # Late results must not give away a maze that a moderator has put up again since.
    if delivery.kind.is_about_results and not live.is_live(session, challenge.maze, challenge.server_id):
        return replace(bulletin, visits=games.footfall(session, challenge))
    return bulletin


def of_running(session: Session, asker: Actor, choice: str | None) -> tuple[Bulletin | None, list[Challenge]]:
    """The chosen challenge or else the newest, and the others that are running."""
    running = challenges.running(session, asker.server_id)
    shown = challenges.chosen(session, asker.server_id, choice) if choice else next(iter(running), None)
    return _bulletin(session, shown) if shown else None, [other for other in running if other is not shown]


def _bulletin(session: Session, challenge: Challenge) -> Bulletin:
    players = session.scalar(select(func.count()).select_from(Attempt).filter_by(challenge_id=challenge.id))
    return Bulletin(challenge, standings.of_challenge(session, challenge), players or 0)
