"""Zombie Madness in Discord: `/zombiemadness`, the match's presenter, and one for each minigame."""

from cogs.madness.commands import setup

__all__ = ["setup"]
