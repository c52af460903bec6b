"""Acting on the deadlines in the database: closing challenges, opening dailies, sending and purging.

Nothing here is remembered across a restart, and nothing polls: each pass ends by setting one timer
for the next deadline.
"""

import asyncio
import logging
from collections.abc import Callable, Collection

from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from bot.clock import HOUR, MINUTE, SECOND, now
from bot.courier import Courier
from bot.store import challenges, dailies, deliveries, retention, servers
from bot.store.database import Database
from bot.store.servers import Shards

log = logging.getLogger(__name__)

# Few enough that posts go out while a crowd of dailies is still being opened.
_BATCH = 20
_RETRY = 15 * SECOND
_LATE = 2 * MINUTE
# Also the longest sleep: timers don't count the time that a machine is suspended.
_HOUSEKEEPING = 6 * HOUR

Job = tuple[Callable[..., None], *tuple[int, ...]]


class Scheduler:
    def __init__(self, database: Database, shards: Shards, courier: Courier) -> None:
        self._database = database
        self._shards = shards
        self._courier = courier
        self._running = False
        self._woken = False
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._present: Collection[int] | None = None
        self._failed_jobs: dict[Job, int] = {}
        self._housekeeping_at = 0
        self._expected_at = 0

    @property
    def healthy(self) -> bool:
        return self._running and now() < self._expected_at + _LATE

    def start(self, present_servers: Collection[int]) -> None:
        self._running, self._present, self._expected_at = True, present_servers, now()
        self.wake()

    def wake(self) -> None:
        """Call after anything that may have brought a deadline forward."""
        self._woken = True
        if self._running and not self._task:
            self._cancel_timer()
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        self._running = False
        self._cancel_timer()
        if self._task:
            self._task.cancel()

    async def finish(self) -> None:
        await self._courier.finish()

    async def _run(self) -> None:
        try:
            while self._woken:
                self._woken = False
                deadline = self._expected_at = await self._pass()
        except Exception as error:
            trace = not isinstance(error, OperationalError)
            log.error("The scheduler will try again shortly: %s", error, exc_info=trace)
            deadline, self._expected_at = now() + _RETRY, 0
        finally:
            self._task = None
        self._timer = asyncio.get_running_loop().call_later((deadline - now()) / SECOND, self.wake)

    async def _pass(self) -> int:
        """Do a batch of what is due, and say when to look again."""
        began = now()
        if self._present is not None:
            await self._database.write(servers.reconcile, self._shards, self._present, began)
            self._present = None

        if began >= self._housekeeping_at:
            await self._database.write(dailies.watch, self._shards, began)
            await self._attempt((retention.purge,))
            self._housekeeping_at = began + _HOUSEKEEPING

        self._failed_jobs = {job: retry for job, retry in self._failed_jobs.items() if retry > began}
        due = await self._database.read(_due_jobs, self._shards, began, _BATCH + len(self._failed_jobs))
        jobs = [job for job in due if job not in self._failed_jobs]
        for job in jobs:
            await self._attempt(job)
        if room := self._courier.room:
            claimed = await self._database.write(deliveries.claim, self._shards, now(), room)
            self._courier.carry(claimed, self.wake)
        self._woken |= bool(jobs)

        deadlines = await self._database.read(_deadlines, self._shards, began, bool(self._courier.room))
        # A job that keeps failing stays overdue, and must not cause a tight loop.
        earliest = now() + SECOND if self._failed_jobs else 0
        return max(earliest, min([*deadlines, self._housekeeping_at]))

    async def _attempt(self, job: Job) -> None:
        """One server's trouble must not stop the rest."""
        action, *ids = job
        try:
            await self._database.write(action, *ids, now())
        except OperationalError:
            raise
        except Exception:
            log.exception("%s failed for %s", action.__name__, ids)
            self._failed_jobs[job] = now() + 5 * MINUTE

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


def _due_jobs(session: Session, shards: Shards, at: int, most: int) -> list[Job]:
    return [
        *((challenges.close_if_due, *ids) for ids in challenges.overdue(session, shards, at, most)),
        *((dailies.open_if_due, server_id) for server_id in dailies.overdue(session, shards, at, most)),
    ]


def _deadlines(session: Session, shards: Shards, at: int, can_send: bool) -> list[int]:
    """A full courier calls `wake` when it has room."""
    deadlines = (
        challenges.next_close(session, shards, at),
        dailies.next_due(session, shards),
        deliveries.next_due(session, shards) if can_send else None,
    )
    return [deadline for deadline in deadlines if deadline is not None]
