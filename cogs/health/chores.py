"""Work that the bot does for itself, again and again, on one job row that is never given up."""

import logging
from collections.abc import Awaitable, Callable

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.jobs.timers import NotYet
from storage import DatabaseError, jobs
from storage.jobs import Job

log = logging.getLogger(__name__)

HOUR = 60 * MINUTE
RETRY = 15 * MINUTE


class Chore:
    """`work` returns the seconds until it is wanted again. Without any, a row from before is dropped."""

    def __init__(self, bot: Graveyard, kind: str, work: Callable[[], Awaitable[float]] | None) -> None:
        self._bot, self._kind, self._work = bot, kind, work
        self.failure: str | None = None  # kept in memory, as a full disk would not store it
        self.running = False
        bot.timers.handle(kind, self._run)

    async def plan(self, first_after: float) -> None:
        """A row that is there stays, so that restarts put nothing off."""
        if self._work is None or not self._bot.share.serve(None):
            return
        try:
            async with self._bot.database.transaction() as connection:
                if not await jobs.pending(connection, self._kind, 0):
                    await jobs.put(connection, self._kind, 0, now() + first_after)
        except DatabaseError as error:
            self.failure = str(error)
            log.warning("The %s job could not be planned, and waits for a restart: %s", self._kind, error)

    async def _run(self, _job: Job) -> None:
        if self._work is None:
            return
        self.running = True
        try:
            wait, self.failure = await self._work(), None
        except Exception as error:  # the timers would give up after a day of these
            trace = None if isinstance(error, DatabaseError) else error
            log.error("The %s job failed, and will be tried again: %s", self._kind, error, exc_info=trace)
            wait, self.failure = RETRY, str(error) or type(error).__name__
        finally:
            self.running = False
        raise NotYet(now() + wait)
