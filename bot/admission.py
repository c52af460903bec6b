"""Who gets served: rate limits for each user, and what is shed under load."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.refusals import Busy, Refusal
from bot.settings import Settings

# Interactions in flight. Commands give way first, then presses; at the last even "busy" costs too much.
SHED_COMMANDS = 64
SHED_PRESSES = 160
SHED_SILENTLY = 400


class RateLimit:
    """One window for all users, so that memory never holds more than a minute of them."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._used: Counter[int] = Counter()
        self._resets_at = -math.inf

    def spend(self, user_id: int) -> None:
        now = time.monotonic()
        if now >= self._resets_at:
            self._used.clear()
            self._resets_at = now + 60
        self._used[user_id] += 1
        if self._used[user_id] > self._per_minute:
            raise Refusal(f"That's too fast for me. Try again in {math.ceil(self._resets_at - now)} s.")


class Admission:
    def __init__(self, settings: Settings) -> None:
        self._commands = RateLimit(settings.commands_per_minute)
        self._presses = RateLimit(settings.presses_per_minute)
        self._in_flight: set[asyncio.Task[object]] = set()
        self.stopping = False

    @property
    def swamped(self) -> bool:
        return len(self._in_flight) >= SHED_SILENTLY

    @contextmanager
    def counted(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task
        self._in_flight.add(task)
        try:
            yield
        finally:
            self._in_flight.remove(task)

    def check(self, user_id: int, *, press: bool) -> None:
        if self.stopping:
            raise Busy("I'm restarting. Try again in a minute; games and buttons will carry on.")
        if len(self._in_flight) > (SHED_PRESSES if press else SHED_COMMANDS):
            raise Busy
        (self._presses if press else self._commands).spend(user_id)

    async def drain(self, seconds: float) -> None:
        """Admit no more, let work in flight finish, and give what can't a moment to say so."""
        self.stopping = True
        if self._in_flight:
            _, unfinished = await asyncio.wait(self._in_flight, timeout=seconds)
            for task in unfinished:
                task.cancel()
            if unfinished:
                await asyncio.wait(unfinished, timeout=1)
