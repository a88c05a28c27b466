"""How this process is doing: the facts behind `/status`, the health check and the metrics."""

import asyncio
import logging
import math
from collections import deque
from dataclasses import dataclass
from enum import StrEnum

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from cogs.health.backups import Backups, last_backup
from storage import census

log = logging.getLogger(__name__)

DATABASE_WAIT = 3  # seconds; SQLite gives up on a lock after 2
OVERDUE_AFTER = MINUTE
STUCK_AFTER = 5 * MINUTE
RECONNECT_WAIT = MINUTE  # Discord asks for a new connection every few hours
ANSWERS_KEPT = 1000


class Trouble(StrEnum):
    """What keeps people from playing, and is this process's own. A failed backup or a slow Discord is not."""

    DATABASE = "database"
    TIMERS = "timers"
    GATEWAY = "gateway"


@dataclass(frozen=True, slots=True)
class Stored:
    live_tables: int
    overdue: int
    stuck: bool
    last_backup: float | None


@dataclass(frozen=True, slots=True)
class Reading:
    stored: Stored | None  # None: the database did not answer
    troubles: tuple[Trouble, ...]
    gateway_latency: float | None  # seconds, of the slowest shard


class Vitals:
    def __init__(self, bot: Graveyard, backups: Backups) -> None:
        self._bot, self.backups = bot, backups
        self.started_at = now()
        self.answers: deque[float] = deque(maxlen=ANSWERS_KEPT)  # the seconds that the latest took
        self._asking: asyncio.Task[Stored | None] | None = None

    async def read(self) -> Reading:
        stored, troubles = await self._stored(), []
        if stored is None:
            troubles.append(Trouble.DATABASE)
        elif stored.stuck:
            troubles.append(Trouble.TIMERS)
        lost_at = min(self._bot.uptime.lost_shards.values(), default=math.inf)
        if not self._bot.is_ready() or now() - lost_at > RECONNECT_WAIT:
            troubles.append(Trouble.GATEWAY)
        latencies = [seconds for _shard, seconds in self._bot.latencies if math.isfinite(seconds)]
        return Reading(stored, tuple(troubles), max(latencies, default=None))

    async def _stored(self) -> Stored | None:
        """Callers share one question. It is never cancelled, as that would break the writers' connection."""
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask(), name="vitals")
        answered, _waiting = await asyncio.wait([self._asking], timeout=DATABASE_WAIT)
        return answered.pop().result() if answered else None

    async def _ask(self) -> Stored | None:
        bot = self._bot
        try:
            async with bot.database.transaction() as connection:  # the queue that every press waits in
                backed_up = await last_backup(connection)
            async with bot.database.reading() as connection:
                live = await census.live_tables(connection, bot.share)
            overdue = await bot.timers.overdue(OVERDUE_AFTER)
            return Stored(live, overdue, bool(overdue) and await self._stuck(), backed_up)
        except Exception as error:  # noqa: BLE001 - each driver fails in its own way
            log.warning("The database did not answer the health check: %s", error)
            return None

    async def _stuck(self) -> bool:
        """Work that fell due in an outage gets time to be done, and a large backup may take long."""
        if now() - self._bot.uptime.back_at < STUCK_AFTER:
            return False
        excused = 1 if self.backups.chore.running else 0
        return await self._bot.timers.overdue(STUCK_AFTER) > excused
