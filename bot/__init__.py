"""The Discord bot."""

from bot.app import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
