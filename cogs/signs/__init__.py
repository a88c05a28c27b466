"""Signs of the Apocalypse in Discord."""

from cogs.signs.commands import setup

__all__ = ["setup"]
