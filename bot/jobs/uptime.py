"""Whether players can reach the bot, and since when. No deadline is held against them while they cannot."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

import discord

from bot.discord.clock import now
from bot.discord.requests import passing
from bot.jobs.timers import NotYet, Timers
from bot.tables.deadlines import with_grace
from storage import Database, DatabaseError, jobs
from storage.jobs import About, Job

log = logging.getLogger(__name__)

PROBE = "probe"
PROBE_EVERY = 10  # seconds
BLIP = 3  # seconds; a press outlasts a shorter break, so that is no outage
TICK = 1  # seconds between looks at the wall clock
LONG_JUMP = 10  # seconds; a machine that slept for longer was down


class Uptime:
    """An outage is a restart, a lost gateway, a failing API or database server, or a sleeping machine."""

    def __init__(self, client: discord.Client, database: Database, timers: Timers) -> None:
        self._client, self._database, self._timers = client, database, timers
        self.back_at = now()
        self.lost_shards: dict[int, float] = {}  # since when
        self._doubted = False
        self._failing_since: float | None = None
        self._clock_offset: float | None = None
        timers.handle(PROBE, self._probe, About.SERVER)
        database.on_return = lambda seconds: self._back(now() - seconds)

    @property
    def down(self) -> bool:
        return self._failing_since is not None or bool(self.lost_shards)

    def grace(self, due: float) -> float:
        """When a deadline really falls. During an outage, that is always still to come."""
        self._notice_jump()
        return with_grace(due, now() if self.down else self.back_at)

    def interrupted(self, since: float) -> bool:
        self._notice_jump()
        return self.back_at > since

    def start(self) -> None:
        self.back_at = now()

    def lost(self, shard_id: int) -> None:
        self.lost_shards.setdefault(shard_id, now())

    def regained(self, shard_id: int) -> None:
        self._back(self.lost_shards.pop(shard_id, now()))

    async def doubt(self) -> None:
        """A request has failed. That may be one channel's trouble, so ask Discord something simple."""
        if not self._doubted:
            with suppress(DatabaseError):
                async with self._database.transaction() as connection:
                    await jobs.put(connection, PROBE, self._timers.share.home, now())
                self._doubted = True
                self._timers.nudge()

    async def check(self) -> None:
        """Find out whether Discord answers. A quiet bot would not know, so call this before a forfeit."""
        try:
            await self._client.application_info()
        except discord.HTTPException as error:
            if passing(error):
                if self._failing_since is None:
                    log.warning("Discord is failing, so deadlines wait: %s", error)
                    self._failing_since = now()
                return
        if self._failing_since is not None:
            log.info("Discord answers again")
            self._back(self._failing_since)
            self._failing_since = None
            async with self._database.transaction() as connection:
                await jobs.hasten_retries(connection, now())
            self._timers.nudge()

    async def watch_clock(self) -> None:
        """Timers sleep by a clock that stands still in a suspended machine, and ignores corrections."""
        while True:
            self._clock_offset = now() - monotonic()
            await asyncio.sleep(TICK)
            self._notice_jump()

    def _back(self, since: float) -> None:
        if now() - since > BLIP:
            self.back_at = now()

    def _notice_jump(self) -> None:
        if self._clock_offset is None:
            return
        jump = now() - monotonic() - self._clock_offset
        self._clock_offset += jump
        if jump > LONG_JUMP:
            self.back_at = now()
        if jump > TICK:
            self._timers.nudge()

    async def _probe(self, _job: Job) -> None:
        self._doubted = True
        await self.check()
        if self._failing_since is not None:
            raise NotYet(now() + PROBE_EVERY)
        self._doubted = False
