"""`maze-bot`, pointed at the stand-in: its arguments are PORT SECONDS_AHEAD [fixed-picture]"""

import io
import os
import sys
from datetime import UTC, datetime, timedelta

import discord
import yarl


def fixed_picture_bot():
    """The least that a discord.py bot can do for a press: the yardstick for load."""
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
    picture = os.urandom(8000)

    @client.event
    async def on_ready():
        print("Ready as", client.user, file=sys.stderr, flush=True)

    @client.event
    async def on_interaction(interaction):
        await interaction.response.edit_message(attachments=[discord.File(io.BytesIO(picture), "board.png")])

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    port, ahead, *yardstick = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/files"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=float(ahead))
    if yardstick:
        fixed_picture_bot()
    else:
        from bot.cli import main

        sys.exit(main([]))
