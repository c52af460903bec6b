"""Taking challenge posts, results and edits from the outbox to Discord, each exactly once."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

import aiohttp
import discord
from sqlalchemy.exc import SQLAlchemyError

from bot.clock import MINUTE, SECOND, moment, now
from bot.messages import posts
from bot.pace import Pace
from bot.store import bulletins, deliveries
from bot.store.servers import Shards
from bot.store.tables import Delivery, DeliveryKind

if TYPE_CHECKING:
    from bot.app import MazeBot

log = logging.getLogger(__name__)

_CAPACITY = 24
_CLOCK_ERROR = 5 * MINUTE
_HISTORY_PAGE = 100
_UNKNOWN_MESSAGE = 10008
# Yesterday's results read best above today's post.
_ORDER = (DeliveryKind.results, DeliveryKind.post, DeliveryKind.edit, DeliveryKind.correction)


class Courier:
    def __init__(self, bot: "MazeBot", shards: Shards) -> None:
        self._bot = bot
        self._pace = Pace(len(shards.ids) / shards.total)
        self._rounds: dict[asyncio.Task[None], int] = {}

    @property
    def room(self) -> int:
        """None until half is free, so that work is claimed in batches."""
        free = _CAPACITY - sum(self._rounds.values())
        return free if free >= _CAPACITY // 2 else 0

    def carry(self, claimed: Sequence[Delivery], then: Callable[[], None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            del self._rounds[task]
            if self.room and not task.cancelled():
                then()

        by_server = defaultdict(list)
        for delivery in sorted(claimed, key=lambda each: _ORDER.index(each.kind)):
            by_server[delivery.server_id].append(delivery)
        for of_one_server in by_server.values():
            task = asyncio.create_task(self._round(of_one_server))
            self._rounds[task] = len(of_one_server)
            task.add_done_callback(done)

    async def finish(self) -> None:
        """What is cut short is taken up again when its lease runs out."""
        if self._rounds:
            _, unfinished = await asyncio.wait(self._rounds, timeout=1)
            for task in unfinished:
                task.cancel()

    async def _round(self, claimed: list[Delivery]) -> None:
        # Give up well before the lease ends, or another process could be sending the same message.
        deadline = asyncio.get_running_loop().time() + 0.75 * deliveries.LEASE / SECOND
        for delivery in claimed:
            try:
                await self._deliver(delivery, deadline)
            except SQLAlchemyError as error:
                log.error("A challenge's %s will be tried again: %s", delivery.kind, error)

    async def _deliver(self, delivery: Delivery, deadline: float) -> None:
        database = self._bot.database
        bulletin = await database.read(bulletins.load, delivery)
        if not bulletin:
            return
        try:
            async with asyncio.timeout_at(deadline):
                message_id = await self._publish(delivery, bulletin)
        except _ClaimLost:
            return
        except Exception as error:
            expected = isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError)
            log.warning(
                "A %s failed in server %d: %r",
                delivery.kind,
                delivery.server_id,
                error,
                exc_info=not expected,
            )
            lasting = isinstance(error, discord.Forbidden | discord.NotFound)
            reason = posts.failure(bulletin.challenge, delivery.kind, error)
            await database.write(deliveries.fail, delivery, reason, now(), needs_a_moderator=lasting)
        else:
            await database.write(deliveries.complete, delivery, message_id, now())

    async def _publish(self, delivery: Delivery, bulletin: bulletins.Bulletin) -> int | None:
        challenge = bulletin.challenge
        channel = self._bot.get_partial_messageable(challenge.channel_id, guild_id=challenge.server_id)
        if delivery.kind is DeliveryKind.edit:
            await self._edit(channel, challenge.message_id, **posts.announcement(bulletin).to_edit())
            return None
        if delivery.kind is DeliveryKind.correction:
            await self._edit(channel, challenge.results_id, content=posts.podium(bulletin))
            return None
        if delivery.sent_at and (found := await self._find(channel, delivery, delivery.sent_at)):
            return found
        if delivery.kind is DeliveryKind.post and challenge.closed_at:
            return None

        mentions = discord.AllowedMentions.none()
        if delivery.kind is DeliveryKind.results:
            reply = await self._bot.workers.small.run(posts.results, bulletin)
        else:
            reply = posts.announcement(bulletin)
            mentions.roles = [discord.Object(challenge.role_id)] if challenge.role_id else False
        if not await self._bot.database.write(deliveries.intend, delivery, now()):
            raise _ClaimLost
        nonce = f"{delivery.kind[0]}{challenge.id}{challenge.channel_id % 10**5}"
        async with self._pace.request():
            return (await channel.send(**reply.to_send(), nonce=nonce, allowed_mentions=mentions)).id

    async def _edit(
        self, channel: discord.PartialMessageable, message_id: int | None, **changes: Any
    ) -> None:
        if not message_id:
            return
        try:
            async with self._pace.request():
                await channel.get_partial_message(message_id).edit(**changes)
        except discord.NotFound as error:
            # Whoever deleted the post didn't want it, and `/maze challenge` still finds the challenge.
            if error.code != _UNKNOWN_MESSAGE:
                raise

    async def _find(
        self, channel: discord.PartialMessageable, delivery: Delivery, sent_at: int
    ) -> int | None:
        """The message of an earlier try that was sent but never recorded."""
        after: datetime | discord.Message = moment(sent_at - _CLOCK_ERROR)
        while True:
            async with self._pace.request():
                page = [each async for each in channel.history(limit=_HISTORY_PAGE, after=after)]
            for message in page:
                # A reply to `/maze challenge` has the same buttons.
                own = message.author == self._bot.user and not message.interaction_metadata
                if own and posts.telltale(delivery) in _control_ids(message):
                    return message.id
            if len(page) < _HISTORY_PAGE or page[-1].created_at > moment(sent_at + _CLOCK_ERROR):
                return None
            after = page[-1]


def _control_ids(message: discord.Message) -> list[str | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [getattr(item, "custom_id", None) for row in rows for item in row.children]


class _ClaimLost(Exception):
    """The delivery was cancelled, or another process has taken it over."""
