"""The Hougan in Discord: its commands, screens and wording."""

from cogs.hougan.commands import setup

__all__ = ["setup"]
