"""When a daily is due, in its server's time zone."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.challenges.rules import FAIR_CHANCE
from bot.clock import instant, moment
from bot.refusals import Refusal

RAMP = "ramp"
_RAMP_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_ONE_DAY = timedelta(days=1)
_CLOCK_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m?\.?)?", re.ASCII)
_COMMON_ZONES = (
    "UTC America/Los_Angeles America/Denver America/Chicago America/New_York America/Sao_Paulo "
    "Europe/London Europe/Berlin Europe/Istanbul Africa/Lagos Asia/Dubai Asia/Kolkata Asia/Jakarta "
    "Asia/Manila Asia/Tokyo Australia/Sydney Pacific/Auckland"
)


@dataclass(frozen=True)
class Schedule:
    at: time
    zone: str

    def on(self, day: date) -> int:
        """A time that the clocks skip falls just after the change; one they repeat, the first time."""
        return instant(datetime.combine(day, self.at, ZoneInfo(self.zone)))

    def latest_day(self, now: int) -> date:
        """The last day whose time has come."""
        day = local_date(now, self.zone)
        while self.on(day) > now:
            day -= _ONE_DAY
        return day

    def next_time(self, now: int, last_day: date | None) -> int:
        """One daily a date, even if the time is moved to later on a day that has had its own."""
        return self.on(max(self.latest_day(now), last_day or date.min) + _ONE_DAY)

    def day_to_post(self, now: int) -> date | None:
        """After downtime, yesterday's is dropped if little of it is left."""
        day = self.latest_day(now)
        fair = day == local_date(now, self.zone) or self.on(day + _ONE_DAY) - now >= FAIR_CHANCE
        return day if fair else None


def difficulty_on(day: date, setting: str | None) -> str | None:
    return _RAMP_BY_WEEKDAY[day.weekday()] if setting == RAMP else setting


def local_date(now: int, zone: str) -> date:
    return moment(now).astimezone(ZoneInfo(zone)).date()


def month_start(now: int, zone: str) -> int:
    return Schedule(time(), zone).on(local_date(now, zone).replace(day=1))


def parse_time(text: str) -> time:
    if match := _CLOCK_TIME.fullmatch(text.strip().lower()):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
        if not half and hour < 24:
            return time(hour, minute)
    raise Refusal("I can't read that time. Write it like `09:00`, `18:30` or `6pm`.")


def parse_zone(text: str) -> str:
    """A zone's full name, or its city alone, in any letter case."""
    wanted, zones = _folded(text), zone_names()
    if wanted in zones:
        return zones[wanted]
    cities = [name for folded, name in zones.items() if folded.endswith(f"/{wanted}")]
    if len(cities) == 1:
        return cities[0]
    raise Refusal("I don't know that time zone. Type a big city near you and pick from the list.")


def zones_matching(text: str) -> list[str]:
    wanted = _folded(text)
    if not wanted:
        return _COMMON_ZONES.split()
    return [name for folded, name in zone_names().items() if wanted in folded]


@cache
def zone_names() -> dict[str, str]:
    """By folded name. Fixed offsets are left out: EST ignores summer time, and Etc/GMT+2 is UTC−2."""
    names = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return {_folded(name): name for name in ["UTC", "GMT", *sorted(names)]}


def _folded(text: str) -> str:
    return text.strip().lower().replace(" ", "_")
