"""Work that falls due: deadlines, reminders, the computer's moves, redraws."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from storage.database import Connection
from storage.lane import Prepared
from storage.schema import JobRow, TableRow, table_of
from storage.schema_honours import DailyRow
from storage.schema_nights import NightRow
from storage.schema_seasons import SeasonRow, TournamentRow
from storage.shards import ID_SHIFT, Shards


class About(Enum):
    """What the subject of a kind of job is. That says whose server it is, and so which shard does it."""

    TABLE = auto()
    TOURNAMENT = auto()
    NIGHT = auto()
    SEASON = auto()
    DAILY = auto()
    SERVER = auto()
    NO_SERVER = auto()  # any process could do it, and that of shard 0 does


@dataclass(frozen=True, slots=True)
class Job:
    """There is at most one job of a kind for a subject."""

    kind: str
    subject: int  # the id of whatever the kind works on
    due: float
    version: int = 0  # the subject's, when the job was planned
    failures: int = 0
    id: int = 0
    guild_id: int | None = None  # 0 for no server's. None until several processes need to know


_jobs = table_of(JobRow)
_PLANNED = ["kind", "subject", "due", "version", "failures", "guild_id"]
_ADD = Prepared(_jobs.insert(), _PLANNED)
_OF_SUBJECT = _jobs.c.subject == sa.bindparam("subject")
_OF_KIND = sa.and_(_OF_SUBJECT, _jobs.c.kind == sa.bindparam("kind"))
_SETTLE = Prepared(_jobs.delete().where(_OF_KIND, _jobs.c.version <= sa.bindparam("version")))
_PENDING = Prepared(sa.select(_jobs.c.id).where(_OF_KIND))
_ALL = sa.select(*(_jobs.c[field.name] for field in fields(Job))).order_by(_jobs.c.due, _jobs.c.id)
_FINISH = _jobs.delete().where(_jobs.c.id == sa.bindparam("id"))
_DROP = Prepared(_FINISH)
_OWNERS = {
    About.TABLE: table_of(TableRow),
    About.TOURNAMENT: table_of(TournamentRow),
    About.NIGHT: table_of(NightRow),
    About.SEASON: table_of(SeasonRow),
    About.DAILY: table_of(DailyRow),
}
_SERVER_OF = {
    about: Prepared(sa.select(table.c.guild_id).where(table.c.id == sa.bindparam("subject")))
    for about, table in _OWNERS.items()
}


async def plan(connection: Connection, subject: int, kinds: Collection[str], jobs: Sequence[Job]) -> None:
    """Replace the subject's jobs of those kinds with the ones given."""
    if kinds:
        await _cancelling(len(kinds)).write(connection, {"subject": subject, **_numbered(kinds)})
    rows = (
        {name: getattr(job, name) for name in _PLANNED} | {"subject": subject, "failures": 0} for job in jobs
    )
    await _ADD.write(connection, *rows)


async def soonest(connection: Connection, count: int, *, but_for: Sequence[str] = ()) -> list[Job]:
    """`but_for` names kinds to leave out."""
    rows = await _soonest_but(len(but_for)).read(
        connection, {"count": count, "skip": 0, **_numbered(but_for)}
    )
    return [Job(**row) for row in rows]


async def soonest_of(
    connection: Connection, shards: Shards, count: int, moment: float, *, but_for: Sequence[str] = ()
) -> list[Job]:
    """As `soonest`, of those shards, and without any that is leased at that moment."""
    free = sa.or_(_jobs.c.leased_until.is_(None), _jobs.c.leased_until < moment)
    query = _ALL.where(_of(shards), free, _jobs.c.kind.not_in(but_for)).limit(count)
    return [Job(**row) for row in (await connection.execute(query)).mappings()]


async def place(connection: Connection, kinds: Mapping[str, About]) -> None:
    """Note the server of each job that has none yet. Any process does that for all, and waits for no row."""
    servers: dict[About, Any] = {
        about: sa.select(table.c.guild_id).where(table.c.id == _jobs.c.subject).scalar_subquery()
        for about, table in _OWNERS.items()
    } | {About.SERVER: _jobs.c.subject}
    cases = [
        (_jobs.c.kind.in_([kind for kind in kinds if kinds[kind] is about]), server)
        for about, server in servers.items()
    ]
    unplaced = sa.select(_jobs.c.id).where(_jobs.c.guild_id.is_(None)).with_for_update(skip_locked=True)
    if ids := (await connection.scalars(unplaced)).all():
        placing = _jobs.update().where(_jobs.c.id.in_(ids))
        await connection.execute(placing.values(guild_id=sa.func.coalesce(sa.case(*cases), 0)))


async def server_of(connection: Connection, about: About, subject: int) -> int | None:
    """None in a DM, and for a subject that is gone."""
    if about not in _SERVER_OF:
        return subject if about is About.SERVER else None
    rows = await _SERVER_OF[about].read(connection, {"subject": subject})
    return rows[0]["guild_id"] if rows else None


async def lease(connection: Connection, ids: Collection[int], until: float | None) -> None:
    """Until then, a process that takes over their shard leaves them alone."""
    if ids:
        await connection.execute(_jobs.update().where(_jobs.c.id.in_(ids)).values(leased_until=until))


async def count_due(connection: Connection, shards: Shards, by: float) -> int:
    wanted = [_jobs.c.due < by] if shards.whole else [_jobs.c.due < by, _of(shards)]
    return await connection.scalar(sa.select(sa.func.count()).where(*wanted)) or 0


async def pending(connection: Connection, kind: str, subject: int) -> bool:
    return bool(await _PENDING.read(connection, {"kind": kind, "subject": subject}))


async def settle(connection: Connection, kind: str, versions: Mapping[int, int]) -> None:
    """Drop the jobs whose work has been done, for those versions of their subjects."""
    rows = (
        {"kind": kind, "subject": subject, "version": version}
        for subject, version in sorted(versions.items())
    )
    await _SETTLE.write(connection, *rows)


async def finish(connection: Connection, job: Job) -> bool:
    """Returns whether the job was still there."""
    return (await connection.execute(_FINISH, {"id": job.id})).rowcount == 1


async def drop(connection: Connection, job: Job) -> None:
    """As `finish`, for whoever need not know."""
    await _DROP.write(connection, {"id": job.id})


async def retry(connection: Connection, job: Job, due: float, failures: int | None = None) -> None:
    """By default it counts as one more failure."""
    failures = job.failures + 1 if failures is None else failures
    await connection.execute(
        _jobs.update().where(_jobs.c.id == job.id).values(due=due, failures=failures, leased_until=None)
    )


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


def _of(shards: Shards) -> sa.ColumnElement[bool]:
    shard = _jobs.c.guild_id.bitwise_rshift(sa.literal(ID_SHIFT, sa.Integer)) % shards.count
    return shard.in_(shards.ids)


def _numbered(kinds: Collection[str]) -> dict[str, str]:
    return {f"kind{number}": kind for number, kind in enumerate(kinds)}


def _is_among(count: int) -> sa.ColumnElement[bool]:
    """With the parameters that `_numbered` fills."""
    return sa.or_(sa.false(), *(_jobs.c.kind == sa.bindparam(f"kind{number}") for number in range(count)))


@lru_cache(maxsize=32)
def _cancelling(kinds: int) -> Prepared:
    return Prepared(_jobs.delete().where(_OF_SUBJECT, _is_among(kinds)))


@lru_cache(maxsize=32)
def _soonest_but(kinds: int) -> Prepared:
    return Prepared(_ALL.where(~_is_among(kinds)).limit(sa.bindparam("count")).offset(sa.bindparam("skip")))
