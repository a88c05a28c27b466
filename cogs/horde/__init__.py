"""Zombie Horde on Discord: `/horde`, its board and its panels."""

from cogs.horde.commands import setup

__all__ = ["setup"]
