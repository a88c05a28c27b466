"""One person's record."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import ResultPlayerRow, ResultRow, SeatRow, table_of
from storage.schema_seasons import LedgerRow, SeasonRow, TitleRow


class Played(NamedTuple):
    game: str
    won: bool
    drawn: bool
    points: int
    victims: list[str]


class Meeting(NamedTuple):
    """A game that one of two people won and the other did not."""

    rival_id: int
    rival: str
    won: bool


class Record(NamedTuple):
    games: list[Played]  # oldest first
    meetings: list[Meeting]
    titles: list[str]
    prizes: list[str]  # victims drawn for byes, forfeits and places


_results, _players, _seats = table_of(ResultRow), table_of(ResultPlayerRow), table_of(SeatRow)
_ledger, _seasons, _titles = table_of(LedgerRow), table_of(SeasonRow), table_of(TitleRow)


async def record(connection: Connection, user_id: int, guilds: Sequence[int | None] | None) -> Record:
    """In those servers, where None among them is the person's DM; or, given None, everywhere."""

    def there(column: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
        return sa.true() if guilds is None else sa.or_(*(column == guild_id for guild_id in guilds))

    own = _players.join(_results)
    mine = _players.c.user_id == user_id, there(_results.c.guild_id)
    games = await connection.execute(
        sa.select(_results.c.game, _players.c.won, _results.c.drawn, _players.c.points, _players.c.victims)
        .select_from(own)
        .where(*mine)
        .order_by(_results.c.finished_at, _results.c.table_id)
    )
    other = _players.alias()
    against = sa.and_(
        other.c.table_id == _players.c.table_id, other.c.won != _players.c.won, other.c.user_id > 0
    )
    seated = sa.and_(_seats.c.table_id == other.c.table_id, _seats.c.number == other.c.seat)
    meetings = await connection.execute(
        sa.select(other.c.user_id, _seats.c.name, _players.c.won)
        .select_from(own.join(other, against).join(_seats, seated))
        .where(*mine)
        .order_by(_results.c.finished_at)
    )
    titles = await connection.scalars(
        sa.select(_titles.c.title)
        .where(_titles.c.user_id == user_id, there(_titles.c.guild_id))
        .order_by(_titles.c.id)
    )
    prizes = await connection.scalars(
        sa.select(_ledger.c.victims)
        .join(_seasons)
        .where(
            _ledger.c.user_id == user_id, _ledger.c.source.startswith("prize:"), there(_seasons.c.guild_id)
        )
    )
    return Record(
        [
            Played(game, won, drawn, points, [name for name, _ in victims])
            for game, won, drawn, points, victims in games
        ],
        [Meeting(*row) for row in meetings],
        list(titles),
        [name for victims in prizes for name in victims],
    )
