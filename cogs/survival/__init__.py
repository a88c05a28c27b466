"""Survival HorrorClix on Discord."""

from cogs.survival.commands import setup

__all__ = ["setup"]
