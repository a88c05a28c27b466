"""Game nights: `/night`, and all that runs one from its card to its podium."""

from cogs.nights.commands import setup

__all__ = ["setup"]
