"""The client: what it owns, and how it starts and stops."""

import logging

import discord
from discord import app_commands

from bot import commands
from bot.admission import Admission
from bot.clock import now
from bot.courier import Courier
from bot.health import HealthCheck
from bot.permissions import PERMISSIONS
from bot.scheduler import Scheduler
from bot.settings import Settings
from bot.store import servers
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.servers import Shards
from bot.warmup import warm_up
from bot.workers import Workers

log = logging.getLogger(__name__)

# Container runtimes kill a process ten seconds after asking it to stop.
_DRAIN_SECONDS = 6


class MazeBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.Game("/maze help"),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.own_shards,
        )
        shards = Shards(settings.own_shards, settings.shard_count)
        self.settings = settings
        self.database = Database(settings.database_url)
        self.workers = Workers()
        self.admission = Admission(settings)
        self.scheduler = Scheduler(self.database, shards, Courier(self, shards))
        self.health = HealthCheck(self)
        self.tree = app_commands.CommandTree(self)
        commands.add_to(self.tree)

    async def setup_hook(self) -> None:
        await self.database.write(migrate)
        await self.workers.large.run(warm_up)
        if self.settings.health_port:
            await self.health.listen(self.settings.health_host, self.settings.health_port)
        if 0 in self.settings.own_shards:
            await self._sync_commands()
        assert self.application_id
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        self.scheduler.start({guild.id for guild in self.guilds})

    async def on_resumed(self) -> None:
        self.scheduler.wake()  # the machine may have slept

    async def on_interaction(self, interaction: discord.Interaction["MazeBot"]) -> None:
        await commands.route(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.database.write(servers.mark_left, guild.id, None)
        self.scheduler.wake()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.database.write(servers.mark_left, guild.id, now())

    async def close(self) -> None:
        self.scheduler.stop()
        await self.admission.drain(_DRAIN_SECONDS)
        await self.scheduler.finish()
        await self.health.close()
        await super().close()
        self.workers.close()
        self.database.close()

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            log.error("Couldn't update the slash commands, so those of the last start stay: %s", error)


def create_bot(settings: Settings) -> MazeBot:
    return MazeBot(settings)
