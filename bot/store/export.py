"""A server's results and moderator log, as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from bot.clock import SECOND, moment
from bot.store import challenges, servers
from bot.store.scores import MEMBER_OF_ATTEMPT
from bot.store.tables import Attempt, Challenge, LogEntry, Member

MAX_RESULTS = 200_000
_RESULT_COLUMNS = "challenge mode opened_utc user_id name status place points seconds steps started_utc"
_LOG_COLUMNS = "time_utc moderator_id moderator action member_id member challenge"


class Export(NamedTuple):
    results: bytes
    log: bytes
    total: int


def export(session: Session, server_id: int, choice: str | None) -> Export:
    """The newest results first, of one challenge or of all."""
    scope = Attempt.server_id == server_id
    if choice:
        scope = Attempt.challenge_id == challenges.chosen(session, server_id, choice).id
    total = session.scalar(select(func.count()).select_from(Attempt).where(scope)) or 0
    return Export(
        _csv(_RESULT_COLUMNS, _results(session, scope)), _csv(_LOG_COLUMNS, _log(session, server_id)), total
    )


def _results(session: Session, scope: ColumnElement[bool]) -> Iterator[Sequence[object]]:
    voided = (Attempt.voided | Challenge.voided).label("void")
    query = (
        select(*Attempt.__table__.c, Challenge.title, Challenge.mode, Member.name, Member.excluded, voided)
        .where(scope)
        .join(Challenge, Challenge.id == Attempt.challenge_id)
        .outerjoin(Member, MEMBER_OF_ATTEMPT)
        .order_by(Attempt.opened_at.desc(), Attempt.challenge_id, Attempt.place.nulls_last())
        .limit(MAX_RESULTS)
    )
    for row in session.execute(query.execution_options(yield_per=1000)):
        finished = row.millis is not None
        status = (
            "void" if row.void else "excluded" if row.excluded else "finished" if finished else "unfinished"
        )
        seconds = row.millis / SECOND if finished else None
        user_id = row.user_id if row.user_id > 0 else None
        about = (_text(row.title), row.mode, _utc(row.opened_at), user_id, _text(row.name))
        yield *about, status, row.place, row.points, seconds, row.steps, _utc(row.started_at)


def _log(session: Session, server_id: int) -> Iterator[Sequence[object]]:
    entries = session.scalars(select(LogEntry).filter_by(server_id=server_id).order_by(LogEntry.id)).all()
    people = {user_id for entry in entries for user_id in (entry.moderator_id, entry.member_id)}
    names = servers.names(session, server_id, people)
    for entry in entries:
        moderator, member = (_text(names.get(each or 0)) for each in (entry.moderator_id, entry.member_id))
        title = _text(entry.challenge_title)
        yield _utc(entry.at), entry.moderator_id, moderator, entry.action, entry.member_id, member, title


def _csv(header: str, rows: Iterable[Sequence[object]]) -> bytes:
    buffer = io.BytesIO()
    # Without the byte-order mark, Excel misreads names that aren't ASCII.
    text = io.TextIOWrapper(buffer, "utf-8-sig", newline="")
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(chain([header.split()], rows))
    text.flush()
    return buffer.getvalue()


def _text(value: str | None) -> str | None:
    """A leading apostrophe keeps a spreadsheet from reading it as a formula."""
    return f"'{value}" if value and value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value


def _utc(instant: int) -> str:
    return f"{moment(instant):%Y-%m-%d %H:%M:%S}"
