"""Starting and playing games. Every move is checked and stored in one transaction."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from bot.challenges.rules import GRACE, MAX_STEPS, Mode, counted_steps
from bot.refusals import Expired, Refusal
from bot.store import challenges, live, scores, servers
from bot.store.servers import Actor
from bot.store.tables import Attempt, Challenge, Game, GameState, Member, SpentAttempt
from maze import Maze
from maze.walk import Walk


@dataclass(frozen=True)
class Progress:
    """A game as of one moment, with all that its screen needs."""

    game: Game
    walk: Walk
    challenge: Challenge | None
    at: int
    over: bool = False
    # The rest is known only when it is over.
    secret: bool = True
    attempt: Attempt | None = None
    finishers: int = 0

    @property
    def buttons_only(self) -> bool:
        """In a ranked race, pasting a route would beat any thumb."""
        return self.game.ranked and self.game.mode is Mode.race


class StaleBoard(Exception):
    """The press came from a board that the game has moved on from."""


def start_casual(session: Session, actor: Actor, maze: Maze, mode: Mode, difficulty: str | None) -> Progress:
    """Or resume the player's unfinished game of it."""
    live.refuse_if_live(session, maze, actor.place)
    game = session.scalar(_last_casual(actor).filter_by(maze=maze, mode=mode, state=GameState.playing))
    game = game or _new_game(session, actor, maze=maze, mode=mode, difficulty=difficulty)
    return _progress(session, game, actor)


def unfinished_casual(session: Session, actor: Actor) -> Progress | None:
    game = session.scalar(_last_casual(actor))
    if not game or game.state is not GameState.playing or live.is_live(session, game.maze, actor.place):
        return None
    return _progress(session, game, actor)


def start_challenge(session: Session, actor: Actor, challenge_id: int) -> tuple[Progress, bool]:
    """Begin or resume the member's one attempt, or practise after the close. Also: is it excluded?"""
    servers.lock(session, actor.server_id)
    challenge = challenges.get(session, actor.server_id, challenge_id)
    if challenge.closed_at:
        return start_casual(session, actor, challenge.maze, challenge.mode, challenge.difficulty), False
    game = session.scalar(select(Game).filter_by(challenge_id=challenge.id, user_id=actor.user_id))
    game = game or _begin_attempt(session, actor, challenge)
    member = session.get(Member, (actor.server_id, actor.user_id))
    return _progress(session, game, actor), bool(member and member.excluded)


def look(session: Session, actor: Actor, game_id: int) -> Progress:
    return _progress(session, _own_game(session, actor, game_id, lock=False), actor)


def take_turn(
    session: Session, actor: Actor, game_id: int, turns_seen: int, turn: Callable[[Progress], Walk]
) -> Progress:
    """`turns_seen` is how far on the pressed board was: of two presses on one board, only one acts."""
    game = _own_game(session, actor, game_id, lock=True)
    before = _progress(session, game, actor)
    if before.over:
        return before
    if turns_seen != len(before.walk.log):
        raise StaleBoard
    walk = turn(before)
    if walk.steps > MAX_STEPS:
        raise Refusal(f"A game can't go past {MAX_STEPS:,} steps.")
    game.log = " ".join(walk.log)
    if not walk.finished:
        return Progress(game, walk, before.challenge, actor.at)
    _finish(session, game, before.challenge, actor)
    return _progress(session, game, actor)


def give_up(session: Session, actor: Actor, game_id: int) -> Progress:
    game = _own_game(session, actor, game_id, lock=True)
    if not _progress(session, game, actor).over:
        game.state, game.ended_at = GameState.gave_up, actor.at
    return _progress(session, game, actor)


def footfall(session: Session, challenge: Challenge) -> NDArray[np.int32]:
    """How many players walked each cell."""
    logs = session.scalars(select(Game.log).filter_by(challenge_id=challenge.id, ranked=True)).all()
    visits = np.zeros(challenge.maze.grid.shape, np.int32)
    for log in logs:
        visits += Walk(challenge.maze, tuple(log.split())).walked
    return visits


def _last_casual(actor: Actor) -> Select[Game]:
    query = select(Game).filter_by(user_id=actor.user_id, server_id=actor.place, challenge_id=None)
    return query.order_by(Game.id.desc()).limit(1)


def _begin_attempt(session: Session, actor: Actor, challenge: Challenge) -> Game:
    if actor.at >= challenge.closes_at:
        raise Refusal("This challenge has closed. You can practise on it when the last players finish.")
    if session.get(SpentAttempt, (challenge.id, actor.user_id)):
        raise Refusal(
            "You've had your one attempt at this challenge. You can practise on it after the close."
        )
    ranked = challenge.author_id != actor.user_id
    if ranked:
        servers.remember(session, actor.server_id, actor.user_id, actor.name)
        attempt = Attempt(challenge_id=challenge.id, user_id=actor.user_id, server_id=actor.server_id)
        attempt.opened_at, attempt.started_at = challenge.opened_at, actor.at
        session.add(attempt)
    return _new_game(
        session, actor, maze=challenge.maze, mode=challenge.mode, challenge_id=challenge.id, ranked=ranked
    )


def _new_game(session: Session, actor: Actor, **columns: object) -> Game:
    game = Game(user_id=actor.user_id, server_id=actor.place, started_at=actor.at, **columns)
    session.add(game)
    session.flush()
    return game


def _own_game(session: Session, actor: Actor, game_id: int, *, lock: bool) -> Game:
    game = session.get(Game, game_id, with_for_update=lock or None)
    if not game or game.server_id != actor.place:
        raise Expired
    if game.user_id != actor.user_id:
        raise Refusal("That's someone else's game. Start your own with `/maze play`.")
    # A moderator may have made it a challenge since.
    if not game.challenge_id and actor.place and challenges.any_one_off(session, actor.place):
        live.refuse_if_live(session, game.maze, actor.place)
    return game


def _finish(session: Session, game: Game, challenge: Challenge | None, actor: Actor) -> None:
    if challenge and game.ranked:
        servers.lock(session, challenge.server_id)
        session.refresh(challenge)  # another process may have closed it while this one waited
        if challenge.closed_at:
            game.log = game.log.rpartition(" ")[0]
            return
        attempt = session.get_one(Attempt, (challenge.id, game.user_id))
        attempt.millis = max(actor.at - game.started_at, 0)
        attempt.steps = counted_steps(game.mode, game.walk())
        scores.rescore_and_show(session, challenge, actor.at)
    game.state, game.ended_at = GameState.finished, actor.at


def _progress(session: Session, game: Game, actor: Actor) -> Progress:
    challenge = session.get(Challenge, game.challenge_id) if game.challenge_id else None
    out_of_time = challenge and (challenge.closed_at or actor.at >= challenge.closes_at + GRACE)
    if game.state is GameState.playing and not out_of_time:
        return Progress(game, game.walk(), challenge, actor.at)
    return Progress(
        game,
        game.walk(),
        challenge,
        actor.at,
        over=True,
        secret=live.is_live(session, game.maze, actor.place),
        attempt=session.get(Attempt, (challenge.id, game.user_id), populate_existing=True)
        if challenge
        else None,
        finishers=scores.finishers(session, challenge) if challenge else 0,
    )
