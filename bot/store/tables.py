"""The schema. Times are milliseconds since 1970. A change here needs a migration."""

import secrets
import struct
import time as system_time
from datetime import date, time
from enum import StrEnum
from typing import Any, ClassVar

import numpy as np
from sqlalchemy import JSON, BigInteger, Dialect, Enum, ForeignKey, Index, LargeBinary, MetaData, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from sqlalchemy.types import TypeDecorator

from bot.challenges.rules import Mode
from maze import Maze
from maze.walk import Walk


class GameState(StrEnum):
    playing = "playing"
    finished = "finished"
    gave_up = "gave_up"


class DeliveryKind(StrEnum):
    post = "post"
    results = "results"
    edit = "edit"  # of the post
    correction = "correction"  # of the results

    @property
    def is_edit(self) -> bool:
        return self in (DeliveryKind.edit, DeliveryKind.correction)

    @property
    def is_about_results(self) -> bool:
        return self in (DeliveryKind.results, DeliveryKind.correction)


class PackedMaze(TypeDecorator[Maze]):
    """Rows, columns, entrance and exit as six big-endian shorts, then one bit a cell."""

    impl = LargeBinary
    cache_ok = True
    _HEADER = struct.Struct(">6H")

    def process_bind_param(self, value: Maze | None, dialect: Dialect) -> bytes | None:
        if value is None:
            return None
        header = self._HEADER.pack(*value.grid.shape, *value.start, *value.end)
        return header + np.packbits(value.grid).tobytes()

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> Maze | None:
        if value is None:
            return None
        rows, columns, *ends = self._HEADER.unpack_from(value)
        bits = np.frombuffer(value, np.uint8, offset=self._HEADER.size)
        return Maze(np.unpackbits(bits, count=rows * columns).reshape(rows, columns), ends[:2], ends[2:])


def new_id() -> int:
    """In order of creation and never reused, not even after a restore, so no old button finds a new row."""
    return (system_time.time_ns() // 1000) << 10 | secrets.randbits(10)


class Table(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        int: BigInteger,
        str: Text,
        Maze: PackedMaze,
        dict[str, Any]: JSON,
        StrEnum: Enum(StrEnum, native_enum=False, length=16),
    }


def _own_id() -> Mapped[int]:
    return mapped_column(primary_key=True, autoincrement=False, default=new_id)


def _part_of(parent: str, **options: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey(f"{parent}.id", ondelete="CASCADE"), **options)


class Saved(Table):
    """What the buttons of a reply work from: a maze, the paste it came from, or both."""

    __tablename__ = "saved"
    id: Mapped[int] = _own_id()
    user_id: Mapped[int] = mapped_column(index=True)
    server_id: Mapped[int | None] = mapped_column(index=True)
    saved_at: Mapped[int] = mapped_column(index=True)
    # The running total of bytes saved before this row, so that trimming needs no sum.
    bytes_before: Mapped[int] = mapped_column(index=True)
    size: Mapped[int]
    details: Mapped[dict[str, Any]]
    maze: Mapped[Maze | None]
    source: Mapped[bytes | None]


class Server(Table):
    __tablename__ = "servers"
    id: Mapped[int] = _own_id()
    zone: Mapped[str] = mapped_column(default="UTC")
    left_at: Mapped[int | None]
    failure: Mapped[str | None]
    failed_at: Mapped[int | None]


class Member(Table):
    __tablename__ = "members"
    server_id: Mapped[int] = _part_of("servers", primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    name: Mapped[str]
    excluded: Mapped[bool] = mapped_column(default=False)


class Daily(Table):
    __tablename__ = "dailies"
    server_id: Mapped[int] = _part_of("servers", primary_key=True)
    channel_id: Mapped[int]
    role_id: Mapped[int | None]
    at: Mapped[time]
    mode: Mapped[Mode]
    side: Mapped[int]
    difficulty: Mapped[str | None]
    next_at: Mapped[int | None] = mapped_column(index=True)  # None while paused
    last_day: Mapped[date | None]
    last_number: Mapped[int] = mapped_column(default=0)


class Challenge(Table):
    __tablename__ = "challenges"
    __table_args__ = (
        Index(None, "server_id", "number", unique=True),
        Index(None, "server_id", "opened_at"),
        Index(None, "closed_at", "closes_at"),
    )
    id: Mapped[int] = _own_id()
    server_id: Mapped[int] = _part_of("servers")
    channel_id: Mapped[int]
    role_id: Mapped[int | None]
    number: Mapped[int | None]  # dailies only
    title: Mapped[str]
    mode: Mapped[Mode]
    difficulty: Mapped[str | None]
    maze: Mapped[Maze]
    author_id: Mapped[int | None] = mapped_column(index=True)  # whoever supplied the maze
    opened_at: Mapped[int]
    closes_at: Mapped[int]
    closed_at: Mapped[int | None]
    voided: Mapped[bool] = mapped_column(default=False)
    # When the bot last saw it open, and whether it was ever down for long meanwhile.
    watched_at: Mapped[int | None]
    interrupted: Mapped[bool] = mapped_column(default=False)
    message_id: Mapped[int | None]
    results_id: Mapped[int | None]
    edited_at: Mapped[int | None]


class LivePrint(Table):
    """A fingerprint of a running challenge's maze."""

    __tablename__ = "live_prints"
    digest: Mapped[int] = mapped_column(primary_key=True)
    challenge_id: Mapped[int] = _part_of("challenges", primary_key=True, index=True)
    server_id: Mapped[int | None]  # None: refused everywhere


class SpentAttempt(Table):
    """All that is left, until the close, of a forgotten member's part in a challenge."""

    __tablename__ = "spent_attempts"
    challenge_id: Mapped[int] = _part_of("challenges", primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True)


class Attempt(Table):
    """A member's one ranked attempt. It outlives its game. A forgotten member's has a made-up id below 0."""

    __tablename__ = "attempts"
    # Leaderboards are summed from this index alone.
    __table_args__ = (Index(None, "server_id", "user_id", "opened_at", "points"),)
    challenge_id: Mapped[int] = _part_of("challenges", primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    server_id: Mapped[int]
    opened_at: Mapped[int]  # the challenge's, which decides the month
    started_at: Mapped[int]
    millis: Mapped[int | None]  # None until finished
    steps: Mapped[int | None]
    voided: Mapped[bool] = mapped_column(default=False)
    place: Mapped[int | None]  # None unless the finish counts
    points: Mapped[int] = mapped_column(default=0)
    won: Mapped[bool] = mapped_column(default=False)


class Game(Table):
    __tablename__ = "games"
    __table_args__ = (Index(None, "challenge_id", "user_id", unique=True),)
    id: Mapped[int] = _own_id()
    user_id: Mapped[int] = mapped_column(index=True)
    server_id: Mapped[int | None] = mapped_column(index=True)
    challenge_id: Mapped[int | None] = _part_of("challenges")
    ranked: Mapped[bool] = mapped_column(default=False)
    mode: Mapped[Mode]
    difficulty: Mapped[str | None]
    maze: Mapped[Maze]
    log: Mapped[str] = mapped_column(default="")  # the turns of the walk, spaces between
    state: Mapped[GameState] = mapped_column(default=GameState.playing)
    started_at: Mapped[int] = mapped_column(index=True)
    ended_at: Mapped[int | None]

    def walk(self) -> Walk:
        return Walk(self.maze, tuple(self.log.split()))


class Delivery(Table):
    """A message still to send or edit."""

    __tablename__ = "deliveries"
    challenge_id: Mapped[int] = _part_of("challenges", primary_key=True)
    kind: Mapped[DeliveryKind] = mapped_column(primary_key=True)
    server_id: Mapped[int]
    due_at: Mapped[int] = mapped_column(index=True)
    tries: Mapped[int] = mapped_column(default=0)
    requests: Mapped[int] = mapped_column(default=1)  # tells whether it was asked for again while under way
    sent_at: Mapped[int | None]  # written before sending: from then on it may be in the channel


class LogEntry(Table):
    """What a moderator did."""

    __tablename__ = "moderator_log"
    id: Mapped[int] = _own_id()
    server_id: Mapped[int] = _part_of("servers", index=True)
    at: Mapped[int]
    moderator_id: Mapped[int | None]  # None once forgotten
    action: Mapped[str]
    member_id: Mapped[int | None]
    challenge_title: Mapped[str | None]
