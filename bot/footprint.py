"""Keeping the bot small and free of pauses."""

import asyncio
import ctypes
import gc
import platform
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing import Process

import chardet.models

from bot.store.database import Database
from bot.store.schema import migrate
from bot.warmup import warm_up

QUIET_SECONDS = 3

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def slim_down(database_url: str) -> None:
    """It changes the whole process, so it is for `maze-bot` alone, before any thread starts."""
    # The compiler and Alembic never give their memory back, so a child does their work first.
    child = Process(target=_prepare, args=[database_url], daemon=True)
    child.start()
    child.join()
    warm_up()
    # A full collection would otherwise walk every library's objects, and stall presses for 0.1 s.
    gc.freeze()
    # A press waits for the GIL many times, and by default a large job keeps it for 5 ms at each.
    sys.setswitchinterval(0.001)
    if _GLIBC:
        # Left alone, it keeps a large maze's buffers for good, and a set for each thread.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2 * 2**20)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 8 * 2**20)
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
    give_back_memory()


def give_back_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)


async def tidy_when_quiet(jobs_done: Callable[[], int]) -> None:
    """Free what only a busy bot needs, within `QUIET_SECONDS` of its last job."""
    tidied_at = 0
    while True:
        before = jobs_done()
        await asyncio.sleep(QUIET_SECONDS / 2)
        if jobs_done() == before != tidied_at:
            tidied_at = before
            # chardet keeps 25 MB of language tables for good. The next text file reloads them in 60 ms.
            for member in list(vars(chardet.models).values()):
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
            give_back_memory()


def _prepare(database_url: str) -> None:
    # The bot takes the same steps as it starts, and reports whatever fails then.
    with suppress(Exception, KeyboardInterrupt):
        warm_up()
        with closing(Database(database_url)) as database:
            asyncio.run(database.write(migrate))
