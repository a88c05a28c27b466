"""Work that falls due: deadlines, reminders, the computer's moves, redraws."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import JobRow, table_of


@dataclass(frozen=True, slots=True)
class Job:
    """There is at most one job of a kind for a subject."""

    kind: str
    subject: int  # the id of whatever the kind works on
    due: float
    version: int = 0  # the subject's, when the job was planned
    failures: int = 0
    id: int = 0


_jobs = table_of(JobRow)
_ADD = _jobs.insert()
_OF_SUBJECT = _jobs.c.subject == sa.bindparam("subject")
_CANCEL = _jobs.delete().where(_OF_SUBJECT, _jobs.c.kind.in_(sa.bindparam("kinds", expanding=True)))
_OF_KIND = sa.and_(_OF_SUBJECT, _jobs.c.kind == sa.bindparam("kind"))
_SETTLE = _jobs.delete().where(_OF_KIND, _jobs.c.version <= sa.bindparam("version"))
_PENDING = sa.select(_jobs.c.id).where(_OF_KIND)
_SOONEST = sa.select(_jobs).order_by(_jobs.c.due, _jobs.c.id).limit(sa.bindparam("count"))
_SOONEST_BUT = _SOONEST.where(_jobs.c.kind.not_in(sa.bindparam("kinds", expanding=True)))
_FINISH = _jobs.delete().where(_jobs.c.id == sa.bindparam("id"))


async def plan(connection: Connection, subject: int, kinds: Collection[str], jobs: Sequence[Job]) -> None:
    """Replace the subject's jobs of those kinds with the ones given."""
    await connection.execute(_CANCEL, {"subject": subject, "kinds": list(kinds)})
    rows = [
        {"kind": job.kind, "subject": subject, "due": job.due, "version": job.version, "failures": 0}
        for job in jobs
    ]
    if rows:
        await connection.execute(_ADD, rows)


async def soonest(connection: Connection, count: int, *, but_for: Sequence[str] = ()) -> list[Job]:
    """`but_for` names kinds to leave out."""
    rows = await connection.execute(_SOONEST_BUT if but_for else _SOONEST, {"count": count, "kinds": but_for})
    return [Job(**row) for row in rows.mappings()]


async def count_due(connection: Connection, by: float) -> int:
    return await connection.scalar(sa.select(sa.func.count()).where(_jobs.c.due < by)) or 0


async def pending(connection: Connection, kind: str, subject: int) -> bool:
    return await connection.scalar(_PENDING, {"kind": kind, "subject": subject}) is not None


async def settle(connection: Connection, kind: str, versions: Mapping[int, int]) -> None:
    """Drop the jobs whose work has been done, for those versions of their subjects."""
    if rows := [
        {"kind": kind, "subject": subject, "version": version} for subject, version in versions.items()
    ]:
        await connection.execute(_SETTLE, rows)


async def finish(connection: Connection, job: Job) -> bool:
    """Returns whether the job was still there."""
    return (await connection.execute(_FINISH, {"id": job.id})).rowcount == 1


async def retry(connection: Connection, job: Job, due: float, failures: int | None = None) -> None:
    """By default it counts as one more failure."""
    failures = job.failures + 1 if failures is None else failures
    await connection.execute(_jobs.update().where(_jobs.c.id == job.id).values(due=due, failures=failures))


async def hasten(connection: Connection, kind: str, subject: int, due: float) -> None:
    wanted = _jobs.c.kind == kind, _jobs.c.subject == subject, _jobs.c.due > due
    await connection.execute(_jobs.update().where(*wanted).values(due=due))


async def hasten_retries(connection: Connection, due: float) -> None:
    await connection.execute(_jobs.update().where(_jobs.c.failures > 0, _jobs.c.due > due).values(due=due))


async def subjects(connection: Connection, kind: str) -> set[int]:
    return set(await connection.scalars(sa.select(_jobs.c.subject).where(_jobs.c.kind == kind)))


async def put(connection: Connection, kind: str, subject: int, due: float | None) -> None:
    """Plan one job, in place of any like it; with None, just cancel that."""
    await plan(connection, subject, [kind], [] if due is None else [Job(kind, subject, due)])
