"""The client, the referee, timers, and the parts that every board message shares."""

from bot.client import Graveyard, create_bot

__all__ = ["Graveyard", "create_bot"]
