"""The time, in seconds since 1970."""

from contextlib import suppress

import discord

MINUTE, DAY = 60, 24 * 60 * 60
WEEK = 7 * DAY
EARLY = 0.002  # seconds; a timer may wake a hair before its time


def now() -> float:
    """To the millisecond. It follows discord.py's clock, which a simulator can move."""
    return round(discord.utils.utcnow().timestamp(), 3)


async def sleep(client: discord.Client, seconds: float) -> None:
    """As `asyncio.sleep`, which a simulator would take for work in hand and sit through."""
    with suppress(TimeoutError):
        await client.wait_for("sleep_over", check=lambda: False, timeout=seconds)
    client.dispatch("sleep_over")  # discord.py drops a spent listener only then


def next_tick(seconds: int, *, after: float | None = None) -> float:
    """The next whole multiple of that many seconds. Work that is planned for it again is never put off."""
    return ((now() if after is None else after) // seconds + 1) * seconds


def week_began(moment: float) -> float:
    """The midnight, UTC, that began its Monday. 1970 began on a Thursday."""
    return moment - (moment + 3 * DAY) % WEEK
