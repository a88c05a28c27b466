"""When a board that a whole room presses may next be edited. Discord allows 5 edits in 5 seconds."""

from typing import NamedTuple

from bot.discord.clock import now
from bot.tables.loaded import LoadedTable

BETWEEN_EDITS = 2.0  # seconds
GATHER = 1.5  # seconds that a mere choice waits for others, so that its edit seldom delays the reveal


class _Edit(NamedTuple):
    at: float
    round: str | None


class Pacing:
    """It is all in memory: forgetting it costs one early edit."""

    def __init__(self) -> None:
        self._last: dict[int, _Edit] = {}  # by table
        self._behind_since: dict[int, float] = {}

    def due(self, loaded: LoadedTable) -> float | None:
        """When to show a change, or None for a board that is simply edited after each."""
        if not paced(loaded):
            return None
        if (last := self._last.get(loaded.table.id)) is None:
            return now()
        wanted = now()
        if self.has_shown_round(loaded):
            wanted = self._behind_since.setdefault(loaded.table.id, now()) + GATHER
        return max(wanted, last.at + BETWEEN_EDITS)

    def has_shown_round(self, loaded: LoadedTable) -> bool:
        last = self._last.get(loaded.table.id)
        return last is not None and last.round == _round(loaded)

    def editing(self, loaded: LoadedTable) -> None:
        """Call it as an edit is sent, and `edited` if that works."""
        if paced(loaded):
            shown = self._last.get(loaded.table.id, _Edit(0, "")).round
            self._last[loaded.table.id] = _Edit(now(), shown)
            self._behind_since.pop(loaded.table.id, None)

    def edited(self, loaded: LoadedTable) -> None:
        if not loaded.table.live:
            self.forget(loaded.table.id)
        elif last := self._last.get(loaded.table.id):
            self._last[loaded.table.id] = last._replace(round=_round(loaded))

    def forget(self, table_id: int) -> None:
        self._last.pop(table_id, None)
        self._behind_since.pop(table_id, None)


def paced(loaded: LoadedTable) -> bool:
    return loaded.drop_in is not None and bool(loaded.table.snapshot)


def _round(loaded: LoadedTable) -> str | None:
    clock = loaded.game.clock(loaded.state) if loaded.table.live else None
    return clock.name if clock else None
