"""Iterative deepening on a budget of nodes, so that a search repeats on any machine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import Generic, TypeVar

Move = TypeVar("Move")

WIN = 10_000  # a score beyond half of this, either way, is a forced result


class _Spent(Exception):
    pass


class Search(ABC, Generic[Move]):
    def __init__(self, nodes: int) -> None:
        self._nodes_left = nodes

    @abstractmethod
    def score(self, move: Move, depth: int, floor: int) -> int:
        """A root move's worth, looking `depth` moves past it. It need be exact only above `floor`."""

    def visit(self) -> None:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _Spent

    def best(self, moves: Iterable[Move], deepest: int) -> Move:
        """Ties go to the earlier move."""
        order = list(moves)
        with suppress(_Spent):
            for depth in range(deepest + 1):
                floor = -2 * WIN
                for move in list(order):
                    if (score := self.score(move, depth, floor)) > floor:
                        floor = score
                        order.insert(0, order.pop(order.index(move)))
                if abs(floor) > WIN // 2:
                    break
        return order[0]
