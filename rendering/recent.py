"""A cache that is bounded by bytes, for things whose sizes differ too much to go by their number."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Thing = TypeVar("Thing")


class Recent(Generic[Thing]):
    """Two generations of `most` bytes each. When one is full, the one before it goes."""

    def __init__(self, most: int, weigh: Callable[[Thing], int]) -> None:
        self._most, self._weigh = most, weigh
        self.forget()

    def __len__(self) -> int:
        return len(self._young) + len(self._old)

    def forget(self) -> None:
        self._young: dict[Hashable, Thing] = {}
        self._old: dict[Hashable, Thing] = {}
        self._size = 0

    def recall(self, key: Hashable) -> Thing | None:
        if (thing := self._young.get(key)) is None and (thing := self._old.pop(key, None)) is not None:
            self.keep(key, thing)
        return thing

    def keep(self, key: Hashable, thing: Thing) -> None:
        if self._size > self._most:
            self._old, self._young, self._size = self._young, {}, 0
        self._young[key] = thing
        self._size += self._weigh(thing)
