"""Which servers a process plays. Discord deals them among shards by their ids, and DMs go to shard 0."""

from dataclasses import dataclass

ID_SHIFT = 22  # the bits of an id that are not its time


@dataclass(frozen=True, slots=True)
class Shards:
    """By default, all of them."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def whole(self) -> bool:
        return len(self.ids) == self.count

    @property
    def home(self) -> int:
        """An id that falls to the first of them, as the subject of a job that each process has for itself."""
        return self.ids[0] << ID_SHIFT

    def serve(self, guild_id: int | None) -> bool:
        """With None, whether they serve DMs, and do the work that is no server's."""
        return ((guild_id or 0) >> ID_SHIFT) % self.count in self.ids
