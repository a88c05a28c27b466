"""The states that tables were last saved with, which spares a press the parsing of its snapshot."""

from collections import OrderedDict
from typing import Any

from games import State
from storage.tables import Table

MOST_KEPT = 1_000_000  # letters of snapshots


class RecentStates:
    """The snapshot is still the truth: a state is given out only for the very text that it was saved as."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[str, State[Any]]] = OrderedDict()  # the oldest save first
        self._letters = 0

    def of(self, table: Table) -> State[Any] | None:
        snapshot, state = self._kept.get(table.id, (None, None))
        return state if snapshot == table.snapshot else None

    def note(self, table: Table, state: State[Any]) -> None:
        self._drop(table.id)
        if table.live:
            self._kept[table.id] = table.snapshot, state
            self._letters += len(table.snapshot)
        while self._letters > MOST_KEPT:
            self._drop(next(iter(self._kept)))

    def _drop(self, table_id: int) -> None:
        if kept := self._kept.pop(table_id, None):
            self._letters -= len(kept[0])
