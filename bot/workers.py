"""Bounded thread pools, one for each weight of work, so that large jobs never starve small ones."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from bot.footprint import give_back_memory
from bot.refusals import Busy

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

LARGE_CELLS = 250 * 250


class Lane:
    def __init__(
        self, name: str, threads: int, capacity: int = 0, each: int = 0, heavy: bool = False
    ) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._capacity = capacity
        self._each = each
        self._heavy = heavy
        self._holders: list[int] = []
        self.jobs_done = 0
        # So that heavy jobs don't wait in the queue with their downloads in memory.
        self.files = asyncio.Semaphore(threads if heavy else capacity)

    @contextmanager
    def place(self, user_id: int) -> Iterator["Lane"]:
        """Hold a place until the answer is sent, which bounds memory as well as the queue."""
        if self._holders.count(user_id) >= self._each:
            raise Busy("I'm still busy with your last maze. Try again when it has arrived.")
        if len(self._holders) >= self._capacity:
            raise Busy
        self._holders.append(user_id)
        try:
            yield self
        finally:
            self._holders.remove(user_id)
            self.jobs_done += 1
            if self._heavy:
                give_back_memory()

    async def run(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._pool, partial(job, *args, **kwargs))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


class Workers:
    def __init__(self) -> None:
        # Presses are bounded when they are admitted, so their lane hands out no places.
        self.boards = Lane("boards", threads=1)
        self.small = Lane("small", threads=2, capacity=48, each=8)
        # One at a time: a single job at the size limits takes much of a small machine's memory.
        self.large = Lane("large", threads=1, capacity=6, each=1, heavy=True)

    def jobs_done(self) -> int:
        return self.small.jobs_done + self.large.jobs_done

    def for_cells(self, cells: int) -> Lane:
        return self.large if cells > LARGE_CELLS else self.small

    def close(self) -> None:
        for lane in (self.boards, self.small, self.large):
            lane.close()
