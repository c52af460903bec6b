"""The slash commands, and the handler of each control."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

import discord
from discord import app_commands

from bot.commands import admin, challenges, exhibits, mazes, play, reading
from bot.commands.base import slash, summary_of
from bot.errors import serve, serve_failure
from bot.exchange import Exchange
from bot.messages.actions import Action
from bot.messages.reply import MENU_ID
from bot.refusals import Expired

if TYPE_CHECKING:
    from bot.app import MazeBot

Handler = Callable[..., Awaitable[None]]

# These have the generous rate limit, and are the last to be shed.
_PRESSES: dict[str, Handler] = {
    Action.move: play.move,
    Action.undo: play.undo,
    Action.ask_route: play.ask_route,
    Action.route: play.route,
    Action.ask_give_up: play.ask_give_up,
    Action.give_up: play.give_up,
    Action.resume: play.resume,
    Action.start: play.start,
    Action.practise: play.start,
}
_CONTROLS: dict[str, Handler] = _PRESSES | {
    Action.view: exhibits.view,
    Action.reveal: exhibits.reveal,
    Action.coordinates: exhibits.coordinates,
    Action.download: exhibits.download,
    Action.pdf: exhibits.pdf,
    Action.animate: exhibits.animate,
    Action.compare: exhibits.compare,
    Action.play: play.play_saved,
    Action.again: play.again,
    Action.share: play.share,
    Action.paste: reading.pasted,
    Action.edit: reading.edit,
    Action.edited: reading.edited,
    Action.shape: reading.shape,
    Action.walls: reading.walls,
    Action.ask_ends: reading.ask_ends,
    Action.ends: reading.ends,
    Action.challenge: challenges.show,
    Action.standings: challenges.standings_of,
    Action.page: challenges.turn_page,
    Action.share_page: challenges.share_page,
    Action.forget: challenges.forget,
    Action.keep: challenges.keep,
}
_MEMBERS: dict[str, Handler] = {
    "generate": mazes.generate,
    "solve": mazes.solve,
    "check": mazes.check,
    "play": play.play,
    "challenge": challenges.challenge,
    "leaderboard": challenges.leaderboard,
    "stats": challenges.stats,
    "forget-me": challenges.forget_me,
    "help": mazes.explain,
}
_MODERATORS: dict[str, Handler] = {
    "daily": admin.daily,
    "pause": admin.pause,
    "resume": admin.resume,
    "start": admin.start,
    "end": admin.end,
    "status": admin.status,
    "void": admin.void,
    "exclude": admin.exclude,
    "export": admin.export,
}


def add_to(tree: app_commands.CommandTree["MazeBot"]) -> None:
    tree.error(serve_failure)
    everywhere: dict[str, Any] = {
        "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
        "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
    }
    members = app_commands.Group(name="maze", description="Generate, solve and play mazes", **everywhere)
    moderators = app_commands.Group(
        name="maze-admin",
        description="Run maze challenges in this server",
        default_permissions=discord.Permissions(manage_guild=True),
        guild_only=True,
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    for group, handlers in ((members, _MEMBERS), (moderators, _MODERATORS)):
        for name, handler in handlers.items():
            group.add_command(
                app_commands.Command(name=name, description=summary_of(handler), callback=slash(handler))
            )
        tree.add_command(group)
    tree.add_command(
        app_commands.ContextMenu(name="Solve maze", callback=slash(mazes.solve_message), **everywhere)
    )


async def route(interaction: discord.Interaction["MazeBot"]) -> None:
    """Presses, menu choices and submitted forms. Slash commands arrive through the tree."""
    data = cast(dict[str, Any], interaction.data or {})
    if "custom_id" not in data:
        return
    action, *arguments = (data["values"][0] if data["custom_id"] == MENU_ID else data["custom_id"]).split(":")

    async def handle(exchange: Exchange) -> None:
        if action not in _CONTROLS:
            raise Expired
        await _CONTROLS[action](exchange, *arguments)

    await serve(interaction, handle, press=action in _PRESSES)
