"""Locks by key, which exist only while somebody holds or awaits them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Locks:
    def __init__(self) -> None:
        self._locks: dict[int, asyncio.Lock] = {}
        self._users: Counter[int] = Counter()

    @asynccontextmanager
    async def hold(self, key: int) -> AsyncIterator[bool]:
        """Yields whether it had to wait."""
        lock = self._locks.setdefault(key, asyncio.Lock())
        waited = self._users[key] > 0
        self._users[key] += 1
        try:
            async with lock:
                yield waited
        finally:
            self._users[key] -= 1
            if not self._users[key]:
                del self._users[key], self._locks[key]
