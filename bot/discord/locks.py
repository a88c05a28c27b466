"""Locks by key, which exist only while somebody holds or awaits them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext


class Locks:
    def __init__(self, waiting: Callable[[], AbstractContextManager[None]] = nullcontext) -> None:
        """`waiting` is entered around each wait."""
        self._waiting = waiting
        self._locks: dict[int, asyncio.Lock] = {}
        self._users: Counter[int] = Counter()

    @asynccontextmanager
    async def hold(self, key: int) -> AsyncIterator[bool]:
        """Yields whether it had to wait."""
        waited = await self.acquire(key)
        try:
            yield waited
        finally:
            self.release(key)

    async def acquire(self, key: int) -> bool:
        lock = self._locks.setdefault(key, asyncio.Lock())
        waited = self._users[key] > 0
        self._users[key] += 1
        try:
            with self._waiting() if waited else nullcontext():
                await lock.acquire()
        except BaseException:
            self._leave(key)
            raise
        return waited

    def release(self, key: int) -> None:
        self._locks[key].release()
        self._leave(key)

    def wanted_by(self, key: int) -> int:
        """How many hold or await that lock."""
        return self._users[key]

    def _leave(self, key: int) -> None:
        self._users[key] -= 1
        if not self._users[key]:
            del self._users[key], self._locks[key]
