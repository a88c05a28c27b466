"""A lock that lets short work in before long work."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from bot.discord.clock import now


class ShortestFirst:
    """Each waits as if it had come later by its handicap. Whatever comes after that cannot pass it."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._held = False

    @asynccontextmanager
    async def turn(self, handicap: float) -> AsyncIterator[None]:
        """The handicap is in seconds."""
        if self._held:
            called = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (now() + handicap, next(self._arrivals), called))
            try:
                await called
            except asyncio.CancelledError:
                if not called.cancelled():  # its turn had just come
                    self._pass_on()
                raise
        self._held = True
        try:
            yield
        finally:
            self._pass_on()

    def _pass_on(self) -> None:
        while self._waiting:
            *_place, called = heapq.heappop(self._waiting)
            if not called.cancelled():
                called.set_result(None)
                return
        self._held = False
