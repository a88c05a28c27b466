"""The client, the referee, timers, and the parts that every board message shares."""

import graveyard_old_names  # noqa: F401
from bot.client import Graveyard, create_bot
from bot.discord.commands import slash_command

__all__ = ["Graveyard", "create_bot", "slash_command"]
