"""Deleting old games' move logs, a little at a time."""

from collections.abc import Iterator, Mapping

from bot import Graveyard
from bot.discord.clock import DAY, now
from cogs.health.chores import HOUR, Chore
from storage import old_logs

DELETE_LOGS = "delete-logs"
FIRST_AFTER = 2 * HOUR  # later than the first backup, which then still has them
GAMES_A_RUN, PAUSE = 100, 1  # and the seconds between runs, while there are more
ROWS_AT_ONCE = 500  # a press waits for one such transaction at most


class OldLogs:
    def __init__(self, bot: Graveyard) -> None:
        self._database, self._days = bot.database, bot.settings.keep_logs_days or 0
        self._reached = 0  # the last table of today's sweep; a restart only looks again from the first
        self.chore = Chore(bot, DELETE_LOGS, self._sweep if self._days else None)

    async def start(self) -> None:
        await self.chore.plan(FIRST_AFTER)

    async def _sweep(self) -> float:
        async with self._database.reading() as connection:
            found = await old_logs.ended_before(
                connection, now() - self._days * DAY, after=self._reached, most=GAMES_A_RUN
            )
        for batch in _batches(found):
            async with self._database.transaction() as connection:
                await old_logs.delete(connection, batch)
        self._reached = max(found) if len(found) == GAMES_A_RUN else 0
        return PAUSE if self._reached else DAY


def _batches(lengths: Mapping[int, int]) -> Iterator[list[int]]:
    """A log that is longer than a batch has one to itself."""
    batch: list[int] = []
    rows = 0
    for table_id, length in lengths.items():
        if batch and rows + length > ROWS_AT_ONCE:
            yield batch
            batch, rows = [], 0
        batch.append(table_id)
        rows += length
    if batch:
        yield batch
