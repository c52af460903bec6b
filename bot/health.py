"""GET /health: 200 while the gateway, the database and the scheduler all work, or else 503."""

import asyncio
from typing import TYPE_CHECKING

from aiohttp import web
from sqlalchemy.exc import SQLAlchemyError

from bot.store.database import ping

if TYPE_CHECKING:
    from bot.app import MazeBot

_DATABASE_SECONDS = 3


class HealthCheck:
    def __init__(self, bot: "MazeBot") -> None:
        self._bot = bot
        self._runner: web.AppRunner | None = None

    async def listen(self, host: str, port: int) -> None:
        app = web.Application()
        app.router.add_get("/health", self._report)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await self._runner.setup()
        await web.TCPSite(self._runner, host, port).start()

    async def close(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()

    async def _report(self, _: web.Request) -> web.Response:
        bot = self._bot
        parts = {
            "gateway": bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values()),
            "database": await self._database_answers(),
            "scheduler": bot.scheduler.healthy,
        }
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _database_answers(self) -> bool:
        try:
            # As a writer, so that a locked database counts as down.
            await asyncio.wait_for(self._bot.database.write(ping), _DATABASE_SECONDS)
        except (SQLAlchemyError, TimeoutError):
            return False
        return True
