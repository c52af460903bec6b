"""What the bot needs in a channel to run challenges there."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def missing_from(held: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    """By the names that Discord's settings show."""
    unneeded = "send_messages" if in_thread else "send_messages_in_threads"
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title()
        for name, needed in PERMISSIONS
        if needed and name != unneeded and not getattr(held, name)
    ]
