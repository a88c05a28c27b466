"""The time, in seconds since 1970."""

import discord

MINUTE, DAY = 60, 24 * 60 * 60


def now() -> float:
    """To the millisecond. It follows discord.py's clock, which a simulator can move."""
    return round(discord.utils.utcnow().timestamp(), 3)
