"""Season points. Rows are only added: a score is voided by another that takes it back."""

import json
from collections.abc import AsyncIterator, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from storage.database import Connection, Database
from storage.schema import table_of
from storage.schema_seasons import EventRow, LedgerRow, MemberRow, SeasonRow
from storage.seasons import Season
from storage.wording import Stored


class Board(StrEnum):
    VERSUS = "versus"
    SOLO = "solo"
    NIGHTS = "nights"  # made of the other two's rows that have an event; only an adjustment is its own


class Kind(StrEnum):
    GAME = "game"
    PARTY = "party"  # a party game, which has a daily limit of its own
    PRIZE = "prize"  # a bye, a forfeit or a place
    OFFICIAL = "official"  # a game or a prize in a host's tournament, which no daily limit counts
    ADJUSTMENT = "adjustment"
    VOID = "void"


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    id: int = 0
    season_id: int
    user_id: int
    board: str
    game: str
    points: int
    source: str  # what earned it; a person scores from one source once
    kind: str
    reason: Stored = ""  # a prize's is a fact, and a correction's is what was typed
    victims: tuple[str, ...] = ()
    at: float
    night_id: int | None = None  # the game night that it was won at
    event: str = ""  # the official night or tournament that it counts for, such as "night:4"


_ledger, _members, _seasons = table_of(LedgerRow), table_of(MemberRow), table_of(SeasonRow)
_events = table_of(EventRow)
_TABLE = "table:"
_PLAIN_COLUMNS = [column.name for column in _ledger.c if column.name != "victims"]


async def add(connection: Connection, score: Score) -> None:
    await connection.execute(
        _ledger.insert(), {name: value for name, value in asdict(score).items() if name != "id"}
    )
    if score.event:
        await _note_event(connection, score)


async def _note_event(connection: Connection, score: Score) -> None:
    """An event counts from when a second person scores at it, and still does if they delete their data."""
    noted = sa.exists().where(_events.c.season_id == score.season_id, _events.c.name == score.event)
    theirs = _ledger.c.season_id == score.season_id, _ledger.c.event == score.event
    row = sa.select(*map(sa.literal, (score.season_id, score.event, score.at)))
    row = row.where(~noted, sa.exists().where(*theirs, _ledger.c.user_id != score.user_id))
    await connection.execute(_events.insert().from_select(["season_id", "name", "at"], row))


async def is_for_event(connection: Connection, source: str) -> bool:
    """Whether what was won there counts on the nights board."""
    return bool(
        await connection.scalar(
            sa.select(sa.exists().where(_ledger.c.source == source, _ledger.c.event > ""))
        )
    )


async def since(connection: Connection, guild_id: int, people: Collection[int], moment: float) -> list[Score]:
    """Their scores in that server, in whichever season."""
    recent = _ledger.c.user_id.in_(people), _ledger.c.at >= moment
    in_server = sa.exists().where(_seasons.c.id == _ledger.c.season_id, _seasons.c.guild_id == guild_id)
    return [
        _score(row)
        for row in (await connection.execute(sa.select(_ledger).where(*recent, in_server))).mappings()
    ]


async def sources_since(connection: Connection, user_id: int, moment: float) -> list[str]:
    """What a person has scored from, in any server."""
    recent = _ledger.c.user_id == user_id, _ledger.c.at >= moment
    return list(await connection.scalars(sa.select(_ledger.c.source).where(*recent)))


async def of_person(connection: Connection, user_id: int, guilds: Collection[int] | None) -> list[Score]:
    """Their scores in those servers, or given None in all, oldest first."""
    query = sa.select(_ledger).where(_ledger.c.user_id == user_id).order_by(_ledger.c.id)
    if guilds is not None:
        query = query.where(
            sa.exists().where(_seasons.c.id == _ledger.c.season_id, _seasons.c.guild_id.in_(guilds))
        )
    return [_score(row) for row in (await connection.execute(query)).mappings()]


async def voidable(connection: Connection, season: Season, user_id: int) -> list[Score]:
    """A person's scores that still stand, newest first."""
    scores = standing(await of_person(connection, user_id, [season.guild_id]))
    return [score for score in reversed(scores) if score.season_id == season.id and score.points]


def standing(scores: Sequence[Score]) -> list[Score]:
    """Without those that were voided, or the rows that void them."""
    sources = {score.source for score in scores}
    return [score for score in scores if score.kind != Kind.VOID and voiding(score) not in sources]


def game_source(table_id: int) -> str:
    """The source of the victims won at a table."""
    return f"{_TABLE}{table_id}"


def event_of(night_id: int | None, tournament_id: int | None = None) -> str:
    """A tournament that is part of a night is no event of its own."""
    return f"night:{night_id}" if night_id else f"tournament:{tournament_id}"


def table_behind(source: str) -> int | None:
    """The id of the table that a source names, if it names one."""
    return int(source.removeprefix(_TABLE)) if source.startswith(_TABLE) else None


def voiding(score: Score) -> str:
    """The source of the row that voids this one."""
    return f"void:{score.id}"


async def from_sources(connection: Connection, prefix: str) -> dict[str, Score]:
    """Scores whose source is the prefix and then letters or digits, by source."""
    source = _ledger.c.source  # PostgreSQL takes no COLLATE inside a BETWEEN
    query = sa.select(_ledger).where(source >= f"{prefix}0", source <= f"{prefix}zzz")
    return {row["source"]: _score(row) for row in (await connection.execute(query)).mappings()}


async def with_one_score(connection: Connection, sources: Collection[str]) -> list[str]:
    query = sa.select(_ledger.c.source).where(_ledger.c.source.in_(sources)).group_by(_ledger.c.source)
    return list(await connection.scalars(query.having(sa.func.count() == 1)))


async def has_game(connection: Connection, guild_id: int, game: str) -> bool:
    """Whether anybody has scored at it in that server."""
    of_server = sa.select(_seasons.c.id).where(_seasons.c.guild_id == guild_id)
    scored = sa.exists().where(_ledger.c.season_id.in_(of_server), _ledger.c.game == game)
    return bool(await connection.scalar(sa.select(scored)))


async def of_season(connection: Connection, season: Season) -> list[tuple[Score, str]]:
    """Every score, oldest first, with its person's name. For a large season, use `in_batches`."""
    rows = await connection.execute(_with_names(season).where(_ledger.c.season_id == season.id))
    return list(_decoded(rows))


async def in_batches(
    database: Database, season: Season, size: int
) -> AsyncIterator[Iterator[tuple[Score, str]]]:
    """As `of_season`, up to the score that was newest at the start. A batch is decoded as it is iterated.

    Each is a read of its own, because one long read would keep SQLite from truncating its log.
    """
    span = sa.select(sa.func.min(_ledger.c.id), sa.func.max(_ledger.c.id))
    async with database.reading() as connection:
        first, last = (await connection.execute(span.where(_ledger.c.season_id == season.id))).one()
    if first is None:
        return
    # `+ 0` keeps SQLite off the season's index, with which it would sort the whole season for every batch.
    wanted = _ledger.c.season_id + 0 == season.id, _ledger.c.id.between(sa.bindparam("first"), last)
    query = _with_names(season).where(*wanted).limit(size)
    while True:
        async with database.reading() as connection:
            rows = (await connection.execute(query, {"first": first})).all()
        if not rows:
            return
        yield _decoded(rows)
        first = rows[-1].id + 1


def _with_names(season: Season) -> sa.Select[Any]:
    """Victims come as text, so that whoever calls `_decoded` does the work of reading them."""
    named = sa.and_(_members.c.user_id == _ledger.c.user_id, _members.c.guild_id == season.guild_id)
    victims = sa.cast(_ledger.c.victims, sa.Text)
    columns = [_ledger.c[name] for name in _PLAIN_COLUMNS]
    return (
        sa.select(_members.c.name, victims, *columns)
        .select_from(_ledger.outerjoin(_members, named))
        .order_by(_ledger.c.id)
    )


def _decoded(rows: Iterable[Sequence[Any]]) -> Iterator[tuple[Score, str]]:
    for name, victims, *others in rows:
        values = dict(zip(_PLAIN_COLUMNS, others, strict=True))
        yield Score(**values, victims=tuple(json.loads(victims))), name or ""


def _score(row: sa.RowMapping) -> Score:
    values: dict[str, Any] = {column.name: row[column.name] for column in _ledger.c}
    return Score(**{**values, "victims": tuple(row["victims"])})
