"""Season points. Rows are only added: a score is voided by another that takes it back."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_seasons import LedgerRow, MemberRow, SeasonRow
from storage.seasons import Season


class Board(StrEnum):
    VERSUS = "versus"
    SOLO = "solo"


class Kind(StrEnum):
    GAME = "game"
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
    reason: str = ""
    victims: tuple[str, ...] = ()
    at: float


class Ranked(NamedTuple):
    rank: int  # shared by equal points
    user_id: int
    points: int
    name: str
    account: str


class Standings(NamedTuple):
    rows: list[Ranked]
    own: Ranked | None
    total: int


_ledger, _members, _seasons = table_of(LedgerRow), table_of(MemberRow), table_of(SeasonRow)


async def add(connection: Connection, score: Score) -> None:
    await connection.execute(
        _ledger.insert(), {name: value for name, value in asdict(score).items() if name != "id"}
    )


async def since(connection: Connection, guild_id: int, people: Collection[int], moment: float) -> list[Score]:
    """Their scores in that server, in whichever season."""
    recent = _ledger.c.user_id.in_(people), _ledger.c.at >= moment
    in_server = sa.exists().where(_seasons.c.id == _ledger.c.season_id, _seasons.c.guild_id == guild_id)
    return [
        _score(row)
        for row in (await connection.execute(sa.select(_ledger).where(*recent, in_server))).mappings()
    ]


async def voidable(connection: Connection, season: Season, user_id: int) -> list[Score]:
    """A person's scores that still stand, newest first."""
    scores = [
        score
        for score in await since(connection, season.guild_id, [user_id], 0)
        if score.season_id == season.id
    ]
    sources = {score.source for score in scores}
    standing = (
        each for each in scores if each.points and each.kind != Kind.VOID and voiding(each) not in sources
    )
    return sorted(standing, key=lambda score: -score.id)


def voiding(score: Score) -> str:
    """The source of the row that voids this one."""
    return f"void:{score.id}"


async def from_sources(connection: Connection, prefix: str) -> dict[str, Score]:
    """Scores whose source is the prefix and then letters or digits, by source."""
    query = sa.select(_ledger).where(_ledger.c.source.between(f"{prefix}0", f"{prefix}zzz"))
    return {row["source"]: _score(row) for row in (await connection.execute(query)).mappings()}


async def with_one_score(connection: Connection, sources: Collection[str]) -> list[str]:
    query = sa.select(_ledger.c.source).where(_ledger.c.source.in_(sources)).group_by(_ledger.c.source)
    return list(await connection.scalars(query.having(sa.func.count() == 1)))


async def totals(connection: Connection, season_id: int, board: str, game: str = "") -> list[tuple[int, int]]:
    """Each person with points, and their sum, best first. The index alone answers this."""
    points = sa.func.sum(_ledger.c.points)
    query = sa.select(_ledger.c.user_id, points).where(
        _ledger.c.season_id == season_id, _ledger.c.board == board
    )
    query = query.where(_ledger.c.game == game) if game else query
    rows = await connection.execute(query.group_by(_ledger.c.user_id).having(points != 0))
    return sorted(((user_id, total) for user_id, total in rows.all()), key=lambda row: (-row[1], row[0]))


async def standings(
    connection: Connection, season: Season, board: str, game: str = "", *, page: slice, user_id: int = 0
) -> Standings:
    everyone = await totals(connection, season.id, board, game)
    ranks: dict[int, int] = {}
    for place, (_, points) in enumerate(everyone, 1):
        ranks.setdefault(points, place)
    wanted = [*everyone[page], *(row for row in everyone if row[0] == user_id)]
    found = await connection.execute(
        sa.select(_members.c.user_id, _members.c.name, _members.c.account).where(
            _members.c.guild_id == season.guild_id, _members.c.user_id.in_([person for person, _ in wanted])
        )
    )
    names = {person: (name, account) for person, name, account in found}
    rows = [Ranked(ranks[points], person, points, *names.get(person, ("", ""))) for person, points in wanted]
    shown = len(everyone[page])
    return Standings(rows[:shown], rows[shown] if len(rows) > shown else None, len(everyone))


async def of_season(connection: Connection, season: Season) -> list[tuple[Score, str]]:
    """Every score, oldest first, with its person's name."""
    named = sa.and_(_members.c.user_id == _ledger.c.user_id, _members.c.guild_id == season.guild_id)
    query = (
        sa.select(_ledger, _members.c.name).outerjoin(_members, named).where(_ledger.c.season_id == season.id)
    )
    return [
        (_score(row), row["name"] or "")
        for row in (await connection.execute(query.order_by(_ledger.c.id))).mappings()
    ]


def _score(row: sa.RowMapping) -> Score:
    values: dict[str, Any] = {column.name: row[column.name] for column in _ledger.c}
    return Score(**{**values, "victims": tuple(row["victims"])})
