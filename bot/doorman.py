"""Who gets in: one interaction a person at a time, and none once the bot is stopping."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.locks import Locks
from bot.refusal import Refusal

MOST_WAITING = 5  # of one person's presses and commands
PAUSE = 0.2  # seconds before each, while more of theirs queue behind it
LAST_ORDERS = 15  # seconds that a stop waits for those in hand


class Doorman:
    """Somebody who waits for each answer never notices this. A flood is held to five a second."""

    def __init__(self) -> None:
        self._turns = Locks()
        self._inside: Counter[int] = Counter()
        self._closing = False
        self._empty = asyncio.Event()

    @asynccontextmanager
    async def admit(self, user_id: int) -> AsyncIterator[None]:
        if self._closing:
            raise Refusal("I am restarting, and nothing changed. Try again in a minute.")
        if self._inside[user_id] >= MOST_WAITING:
            raise Refusal("That is faster than I can follow, so this one changed nothing.")
        self._inside[user_id] += 1
        try:
            async with self._turns.hold(user_id) as waited:
                if waited and self._inside[user_id] > 1:
                    await asyncio.sleep(PAUSE)
                yield
        finally:
            self._inside[user_id] -= 1
            if not self._inside[user_id]:
                del self._inside[user_id]
            if self._closing and not self._inside:
                self._empty.set()

    async def close(self) -> None:
        """Let nobody else in, and wait for those inside."""
        self._closing = True
        if self._inside:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._empty.wait(), LAST_ORDERS)
