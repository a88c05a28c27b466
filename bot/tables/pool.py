"""Sharing workers among tables: short work first, and no table's backlog in front of another's."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

SHORT = 0.1  # seconds
PATIENCE = 100  # work gives way to shorter work for at most so many times its own length
FADING = 0.9  # how much of a kind's longest time is remembered after each shorter one
SPARE_AFTER = 300  # idle seconds, after which a further worker gives back its memory


class Stoppable(Protocol):
    def stop(self) -> None: ...


W = TypeVar("W", bound=Stoppable)


@dataclass(frozen=True, eq=False)
class Work:
    kind: str  # work of one kind is taken to be of about one length
    table_id: int | None
    may_be_deep: bool
    since: float = field(default_factory=time.monotonic)


class Pool(Generic[W]):
    """The quick worker never takes deep work, so a short thought waits for no search."""

    def __init__(self, quick: W, deep: Sequence[W]) -> None:
        self._quick, self._deep = quick, deep
        self._busy: set[W] = set()
        self._last_used: dict[W, float] = {}
        self._waiting: dict[Work, asyncio.Future[W]] = {}
        self._due: dict[Work, float] = {}  # of all work, waiting or begun
        self._lengths: dict[str, float] = {}  # by kind

    @asynccontextmanager
    async def turn(self, work: Work) -> AsyncIterator[W]:
        self._due[work] = self._due_at(work)
        given = self._waiting[work] = asyncio.get_running_loop().create_future()
        try:
            self._deal()
            worker = await given
            began, is_warm = time.monotonic(), worker in self._last_used
            yield worker
            if is_warm:  # or the time is mostly that of starting its process
                self._lengths[work.kind] = max(
                    time.monotonic() - began, FADING * self._lengths.get(work.kind, 0)
                )
            self._last_used[worker] = time.monotonic()
        finally:
            self._waiting.pop(work, None)
            del self._due[work]
            if given.done() and not given.cancelled():
                self._busy.discard(given.result())
                self._deal()

    def stop(self) -> None:
        """Each starts again when it is next needed."""
        self._last_used.clear()
        for worker in (self._quick, *self._deep):
            worker.stop()

    def _deal(self) -> None:
        waiting = (work for work, given in self._waiting.items() if not given.cancelled())
        for work in sorted(waiting, key=self._due.__getitem__):
            if worker := next((each for each in self._suiting(work) if each not in self._busy), None):
                self._busy.add(worker)
                self._waiting.pop(work).set_result(worker)
        for worker in self._deep[1:]:
            if (
                worker not in self._busy
                and time.monotonic() - self._last_used.get(worker, time.monotonic()) > SPARE_AFTER
            ):
                del self._last_used[worker]
                worker.stop()

    def _due_at(self, work: Work) -> float:
        """Work queues behind whatever its own table has in hand."""
        before = (due for other, due in self._due.items() if other.table_id == work.table_id)
        return max(before, default=work.since) + PATIENCE * self._length(work)

    def _length(self, work: Work) -> float:
        return self._lengths.get(work.kind, SHORT if work.may_be_deep else 0)

    def _suiting(self, work: Work) -> Sequence[W]:
        """Short work starts no further process, but may use one that is there."""
        if work.may_be_deep and self._length(work) >= SHORT:
            return self._deep
        return [self._quick, *(worker for worker in self._deep if worker in self._last_used)]


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
