"""Time, as whole milliseconds since 1970 in UTC."""

from datetime import UTC, datetime

import discord

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    return instant(discord.utils.utcnow())


def instant(moment: datetime) -> int:
    return round(moment.timestamp() * SECOND)


def moment(instant: int) -> datetime:
    return datetime.fromtimestamp(instant / SECOND, UTC)
