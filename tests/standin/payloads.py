"""The least that discord.py needs of each Discord object."""

import discord

BOT_ID = 1000
BOT_USER = {"id": str(BOT_ID), "username": "Maze", "discriminator": "0", "avatar": None, "bot": True}
ALL_PERMISSIONS = str(discord.Permissions.all().value)
APPLICATION = {
    "id": str(BOT_ID),
    "name": "Maze",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT_USER,
    "verify_key": "",
    "flags": 0,
}


def server_id(number):
    """Numbered from 0, and so dealt out to the shards in turn."""
    return (720 + number) << 22


def channel_of(server):
    return server + 1


def _channel(server):
    return {"id": str(channel_of(server)), "type": 0, "name": "mazes", "position": 0, "guild_id": str(server)}


def _member(user):
    return {"user": user, "roles": [], "joined_at": None, "flags": 0, "permissions": ALL_PERMISSIONS}


def guild(server):
    return {
        "id": str(server),
        "name": "A server",
        "unavailable": False,
        "member_count": 1,
        "roles": [{"id": str(server), "name": "@everyone", "permissions": ALL_PERMISSIONS}],
        "channels": [_channel(server)],
        "members": [_member(BOT_USER)],
    }


def message(message_id, channel, sent):
    return {
        "id": str(message_id),
        "channel_id": str(channel),
        "author": BOT_USER,
        "type": 0,
        "content": sent.get("content") or "",
        "embeds": sent.get("embeds") or [],
        "components": sent.get("components") or [],
        "flags": sent.get("flags") or 0,
        "attachments": [],
    }


def interaction(interaction_id, user_id, server, kind, data):
    user = {"id": str(user_id), "username": f"Member {user_id}", "discriminator": "0", "avatar": None}
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "token": f"token-{interaction_id}",
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(server),
        "channel": _channel(server),
        "member": _member(user),
        "app_permissions": ALL_PERMISSIONS,
        "attachment_size_limit": 10 * 2**20,
    }


def command(name, options, uploads):
    """`uploads` describes the attachment of each option that is a file."""
    group, subcommand = name.split()
    types = {str: 3, int: 4, bool: 5, bytes: 11}
    values = [
        {"name": key, "type": types[type(value)], "value": uploads[key]["id"] if key in uploads else value}
        for key, value in options.items()
    ]
    return {
        "id": "1",
        "name": group,
        "type": 1,
        "options": [{"name": subcommand, "type": 1, "options": values}],
        "resolved": {"attachments": {upload["id"]: upload for upload in uploads.values()}},
    }
