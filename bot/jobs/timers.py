"""One task that sleeps until the next job in the database is due, and hands it to its handler."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext, suppress

import discord

from bot.discord.clock import EARLY, now
from bot.refusal import Refusal
from storage import Connection, Database, DatabaseError, jobs
from storage.database import until_not_overtaken
from storage.formats import Overtaken
from storage.jobs import About, Job
from storage.shards import Shards

log = logging.getLogger(__name__)

InServer = Callable[[int | None], AbstractContextManager[object]]
Handler = Callable[[Job], Awaitable[None]]

AT_ONCE = 32  # jobs of one kind
AT_A_LOOK = 8  # further jobs read; if all are due, it looks again
FIRST_RETRY = 10  # seconds; it doubles with each failure
MOST_FAILURES = 13  # nearly a day of retries
POLL = 1  # seconds between looks, where other processes plan jobs too
LEASE = 15  # seconds, which outlasts any request to Discord that an ousted process still has under way


class NotYet(Exception):
    """Raised by a handler to be called again at that time. It is no failure."""

    def __init__(self, until: float) -> None:
        super().__init__(until)
        self.until = until


class Timers:
    """A job's row goes only after its handler returns, so a handler must be harmless to run twice.

    A subject has one job of a kind running, and repeats planned meanwhile merge into the one row that
    follows it. Each kind has its own slots. So no channel's or kind's trouble holds up the rest.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        share: Shards | None = None,
        in_server: InServer = nullcontext,
    ) -> None:
        """`in_server` goes around each job, to word what it says for its server."""
        self._client, self._in_server = client, in_server
        self.share = share or Shards()
        self.subjects: dict[str, About] = {}
        self._leased: dict[int, float] = {}  # when each running job's lease was renewed, by its id
        self._database = database
        self._handlers: dict[str, Handler] = {}
        self._uncounted: set[str] = set()
        self._running: dict[tuple[str, int], asyncio.Task[None]] = {}  # by kind and subject
        self._counted: Counter[str] = Counter()
        self._task: asyncio.Task[None] | None = None
        self._wake_at = math.inf
        self._stirred = False

    def handle(
        self, kind: str, handler: Handler, about: About = About.NO_SERVER, *, queues_itself: bool = False
    ) -> None:
        """Jobs that wait in a queue of their own do not count toward AT_ONCE, so they hold up no others."""
        self._handlers[kind], self.subjects[kind] = handler, about
        self._uncounted |= {kind} if queues_itself else set()

    async def overdue(self, seconds: float) -> int:
        """How many of this process's jobs fell due longer ago than that, and are still to be done."""
        async with self._database.reading() as connection:
            return await jobs.count_due(connection, self.share, now() - seconds)

    def start(self) -> None:
        self._task = asyncio.create_task(self._watch(), name="timers")

    async def stop(self) -> None:
        """Jobs in hand are dropped: their rows stay for the next start."""
        tasks = [task for task in (self._task, *self._running.values()) if task and not task.done()]
        self._task = None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def nudge(self, due: float = 0) -> None:
        """Call this after committing a job."""
        if due < self._wake_at:
            self._stirred = True
            self._client.dispatch("work_due")

    async def _watch(self) -> None:
        while self._task is not None:  # Python 3.11's `wait_for` swallows a cancellation that meets a nudge
            self._wake_at, self._stirred = math.inf, False
            try:
                self._wake_at = await self._start_due_jobs()
            except Overtaken:
                self._stirred = True
            except DatabaseError as error:
                log.warning("Could not read the due work: %s", error)
                self._wake_at = now() + FIRST_RETRY
            except Exception:
                log.exception("Could not read the due work")
                self._wake_at = now() + FIRST_RETRY
            if not self.share.whole:
                self._wake_at = min(self._wake_at, now() + POLL)
            if not self._stirred:
                sleep = None if self._wake_at == math.inf else max(0, self._wake_at - now())
                with suppress(TimeoutError):
                    await self._client.wait_for("work_due", timeout=sleep)

    async def _start_due_jobs(self) -> float:
        """Returns when to look again. A job that finishes nudges, so no job waits unseen for its slot."""
        async with self._database.transaction() as connection:
            due, look_again = self._choose(await self._soonest(connection))
            if not self.share.whole:
                await self._lease(connection, due)
        for job in due:
            task = asyncio.create_task(self._run(job), name=f"{job.kind} {job.subject}")
            self._running[job.kind, job.subject] = task
            self._counted[job.kind] += 1
            self._leased[job.id] = now()
        return look_again

    async def _soonest(self, connection: Connection) -> list[Job]:
        """Without those whose subject has one of the kind in hand."""
        in_hand, count = set(self._running), len(self._running) + AT_A_LOOK
        full = [kind for kind in self._counted if self._is_full(kind)]
        if self.share.whole:
            soonest = await jobs.soonest(connection, count, but_for=full)
        else:
            await jobs.place(connection, self.subjects)
            soonest = await jobs.soonest_of(connection, self.share, count, now(), but_for=full)
        self._stirred |= len(soonest) == count and soonest[-1].due <= now() + EARLY  # there may be more
        return [job for job in soonest if (job.kind, job.subject) not in in_hand]

    def _choose(self, soonest: list[Job]) -> tuple[list[Job], float]:
        """Those to start, and when the next falls due."""
        due, chosen = list[Job](), Counter[str]()
        for job in soonest:
            if job.due > now() + EARLY:
                return due, job.due
            if not self._is_full(job.kind, chosen[job.kind]):
                due.append(job)
                chosen[job.kind] += 1
        return due, math.inf

    async def _lease(self, connection: Connection, starting: list[Job]) -> None:
        ageing = [job_id for job_id, renewed in self._leased.items() if now() > renewed + LEASE / 3]
        self._leased.update(dict.fromkeys(ageing, now()))
        await jobs.lease(connection, [*ageing, *(job.id for job in starting)], now() + LEASE)

    def _is_full(self, kind: str, more: int = 0) -> bool:
        return kind not in self._uncounted and self._counted[kind] + more >= AT_ONCE

    async def _server_of(self, job: Job) -> int | None:
        if job.guild_id is not None:
            return job.guild_id or None
        async with self._database.transaction() as connection:
            return await jobs.server_of(connection, self.subjects[job.kind], job.subject)

    async def _run(self, job: Job) -> None:
        retry_at, failures = None, job.failures
        try:
            with self._in_server(await self._server_of(job)):
                await until_not_overtaken(lambda: self._handlers[job.kind](job))
        except NotYet as later:
            retry_at = later.until
        except Exception as error:
            expected = isinstance(error, discord.HTTPException | Refusal | DatabaseError)
            level, trace = (logging.WARNING, None) if expected else (logging.ERROR, error)
            log.log(level, "The %s job for %d failed: %s", job.kind, job.subject, error, exc_info=trace)
            if job.failures < MOST_FAILURES:
                retry_at, failures = now() + FIRST_RETRY * 2**failures, failures + 1
        try:
            async with self._database.transaction() as connection:
                await (
                    jobs.retry(connection, job, retry_at, failures)
                    if retry_at
                    else jobs.drop(connection, job)
                )
        except (DatabaseError, Overtaken) as error:
            log.warning("The %s job for %d could not be filed: %s", job.kind, job.subject, error)
            await asyncio.sleep(FIRST_RETRY)  # its row is still due: do not spin on a full disk
        finally:
            del self._running[job.kind, job.subject]
            self._leased.pop(job.id, None)
            self._counted[job.kind] -= 1
            self.nudge()
