"""What a night does in each of its parts."""

from abc import ABC, abstractmethod

from bot import Graveyard
from cogs.nights.room import Room


class Activity(ABC):
    """Every method may be called again after a restart, and does only what is still missing."""

    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot

    @abstractmethod
    async def run(self, room: Room) -> float | None:
        """Give a game to whoever should have one. Returns when to look again, if nothing happens first."""

    @abstractmethod
    async def is_over(self, room: Room) -> bool:
        """Whether the night should move on to its next part."""

    async def close(self, room: Room) -> str:
        """As the part ends. It may return a fact about it, for the hub."""
        return ""
