"""Party games in Discord: `/party`, and a presenter for each of the five."""

from cogs.party.commands import setup

__all__ = ["setup"]
