"""The real bot in a simulated server, shown in the browser. Nothing reaches Discord, and nothing is kept."""

import tempfile
import time
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.app import create_bot
from bot.settings import Settings
from bot.warmup import warm_up


async def run_demo(port: int | None, *, open_browser: bool) -> None:
    print("Starting. The first time, compiling takes up to a minute.", flush=True)
    warm_up()
    # The simulated clock starts in the past. It is wound forward before the bot has deadlines to meet.
    placeholder = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{Path(folder, 'demo.db')}", shard_count=1, shard_ids=[])
        bot = create_bot(settings.model_copy(update={"health_port": None}))
        try:
            async with simcord.run(placeholder, settle_timeout=60) as env:
                await _catch_up(env)
                await env.restart_bot(bot)
                await _show(env, port, open_browser=open_browser)
        finally:
            bot.database.close()


async def _show(env: simcord.Env, port: int | None, *, open_browser: bool) -> None:
    server = env.create_guild("Maze demo")
    channel = server.create_text_channel("mazes")
    staff = server.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
    moderator = server.add_member(env.create_user("Moderator"), roles=[staff])
    members = [server.add_member(env.create_user(f"Member {number}")) for number in (1, 2)]
    await members[0].slash(channel, "maze generate")
    await moderator.slash(channel, "maze-admin start", title="Demo race")

    async with env.preview(channel, viewers=[*members, moderator], layout="channel", port=port) as preview:
        _keep_time(env, preview)
        print(f"Open {preview.url}\nType / to see the commands. Press Ctrl+C here to stop.", flush=True)
        if open_browser:
            webbrowser.open(preview.url)
        await preview.wait_closed()


def _keep_time(env: simcord.Env, preview: simcord.Preview) -> None:
    """Wind the clock on before each action of the page. A timer could collide with one, and jam it."""
    act = preview._action

    async def act_now(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        with suppress(simcord.SetupError):  # another tab is in mid-action
            await _catch_up(env)
        preview._advance_presentation_time()
        return await act(context_id, body)

    preview._action = act_now  # type: ignore[method-assign]


async def _catch_up(env: simcord.Env) -> None:
    await env.advance_time(max(time.time() - env.now().timestamp(), 0))
