"""Keeping posts within Discord's global rate limit. Answers to interactions are exempt from it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# For all processes together. Discord allows 50.
_REQUESTS_PER_SECOND = 46


class Pace:
    """Each request takes a slot, which rests for a second after the answer.

    Spacing the starts evenly isn't enough, since delays on the way bunch them up again.
    """

    def __init__(self, share: float) -> None:
        self._free_at: asyncio.Queue[float] = asyncio.Queue()
        for _ in range(max(1, int(_REQUESTS_PER_SECOND * share))):
            self._free_at.put_nowait(0)

    @asynccontextmanager
    async def request(self) -> AsyncIterator[None]:
        free_at = await self._free_at.get()
        try:
            if (early := free_at - time.monotonic()) > 0:
                await asyncio.sleep(early)
            yield
        finally:
            self._free_at.put_nowait(time.monotonic() + 1)
