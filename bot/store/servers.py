"""Servers, their members' names, and the record of what moderators did."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, SQLColumnExpression, insert, literal, select, true
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.store.tables import Challenge, LogEntry, Member, Server


class Actor(NamedTuple):
    """Who is asking, where, and when by Discord's clock."""

    user_id: int
    name: str
    place: int | None  # the server; None in a DM
    at: int

    @property
    def server_id(self) -> int:
        assert self.place is not None, "only for commands that need a server"
        return self.place


class Shards(NamedTuple):
    """The servers that this process serves."""

    ids: Sequence[int]
    total: int

    def hold(self, server_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
        if len(self.ids) == self.total:
            return true()
        return (server_id // literal(2**22, BigInteger) % self.total).in_(self.ids)


def lock(session: Session, server_id: int) -> Server:
    """Every change to a server's challenges or scores starts here, so they happen one at a time."""
    server = session.get(Server, server_id, with_for_update={"key_share": True}, populate_existing=True)
    if server:
        return server
    # Another process may be adding it too.
    with suppress(IntegrityError), session.begin_nested():
        session.execute(insert(Server).values(id=server_id))
    return lock(session, server_id)


def zone_of(session: Session, server_id: int) -> str:
    return session.scalar(select(Server.zone).where(Server.id == server_id)) or "UTC"


def remember(session: Session, server_id: int, user_id: int, name: str) -> Member:
    """Names are stored because phones show a mention of someone they haven't met as a number."""
    return session.merge(Member(server_id=server_id, user_id=user_id, name=name))


def names(session: Session, server_id: int, user_ids: Collection[int | None]) -> dict[int, str]:
    query = select(Member.user_id, Member.name).where(
        Member.server_id == server_id, Member.user_id.in_(user_ids)
    )
    return dict(session.execute(query).all())


def log(
    session: Session,
    moderator: Actor,
    action: str,
    challenge: Challenge | None = None,
    member_id: int | None = None,
) -> None:
    remember(session, moderator.server_id, moderator.user_id, moderator.name)
    session.add(
        LogEntry(
            server_id=moderator.server_id,
            at=moderator.at,
            moderator_id=moderator.user_id,
            action=action,
            member_id=member_id,
            challenge_title=challenge.title if challenge else None,
        )
    )


def mark_left(session: Session, server_id: int, at: int | None) -> None:
    """None when the bot is back."""
    if server := session.get(Server, server_id):
        server.left_at = at


def reconcile(session: Session, shards: Shards, present: Collection[int], now: int) -> None:
    """Catch up with servers that removed or re-added the bot while it was down."""
    for server in session.scalars(select(Server).where(shards.hold(Server.id))):
        server.left_at = None if server.id in present else server.left_at or now
