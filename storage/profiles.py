"""One person's record: the games that they finished, and what the ledger holds for them."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from storage import ledger
from storage.database import Connection
from storage.ledger import Score
from storage.schema import ResultPlayerRow, ResultRow, SeatRow, table_of
from storage.schema_seasons import MemberRow, TitleRow
from storage.wording import Stored


class Played(NamedTuple):
    game: str
    won: bool
    drawn: bool
    points: int  # of the victims won at the table, which need not be season points
    victims: list[str]
    scored: bool = False  # it has a row in the ledger, even one that was voided


class Meeting(NamedTuple):
    """A game that one of two people won and the other did not."""

    rival_id: int
    rival: str
    won: bool
    account: str = ""


class Record(NamedTuple):
    games: list[Played]  # oldest first
    meetings: list[Meeting]  # oldest first
    titles: list[Stored]
    prizes: list[str]  # victims drawn for byes, forfeits and places
    scores: Sequence[Score] = ()  # those that stand, prizes and adjustments among them


_results, _players, _seats = table_of(ResultRow), table_of(ResultPlayerRow), table_of(SeatRow)
_members, _titles = table_of(MemberRow), table_of(TitleRow)


async def record(connection: Connection, user_id: int, guilds: Sequence[int | None] | None) -> Record:
    """In those servers, where None among them is the person's DM; or, given None, everywhere."""

    def there(column: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
        return sa.true() if guilds is None else sa.or_(*(column == guild_id for guild_id in guilds))

    mine = sa.and_(_players.c.user_id == user_id, there(_results.c.guild_id))
    games = await connection.execute(
        sa.select(_players, _results.c.game, _results.c.drawn)
        .join(_results)
        .where(mine)
        .order_by(_results.c.finished_at, _results.c.table_id)
    )
    titles = await connection.scalars(
        sa.select(_titles.c.title)
        .where(_titles.c.user_id == user_id, there(_titles.c.guild_id))
        .order_by(_titles.c.id)
    )
    servers = None if guilds is None else [guild_id for guild_id in guilds if guild_id is not None]
    scores = await ledger.of_person(connection, user_id, servers)
    scored, standing = {ledger.table_behind(score.source) for score in scores}, ledger.standing(scores)
    return Record(
        [
            Played(
                row.game,
                row.won,
                row.drawn,
                row.points,
                [name for name, _ in row.victims],
                row.table_id in scored,
            )
            for row in games
        ],
        await _meetings(connection, mine),
        list(titles),
        [name for score in standing if score.source.startswith("prize:") for name in score.victims],
        standing,
    )


async def _meetings(connection: Connection, mine: sa.ColumnElement[bool]) -> list[Meeting]:
    """A rival goes by the name that the game's server keeps for them, or failing that by their seat's."""
    other = _players.alias()
    against = sa.and_(
        other.c.table_id == _players.c.table_id, other.c.won != _players.c.won, other.c.user_id > 0
    )
    seated = sa.and_(_seats.c.table_id == other.c.table_id, _seats.c.number == other.c.seat)
    named = sa.and_(_members.c.user_id == other.c.user_id, _members.c.guild_id == _results.c.guild_id)
    name = sa.func.coalesce(_members.c.name, _seats.c.name)
    account = sa.func.coalesce(_members.c.account, _seats.c.account)
    meetings = await connection.execute(
        sa.select(other.c.user_id, name, _players.c.won, account)
        .select_from(
            _players.join(_results).join(other, against).join(_seats, seated).outerjoin(_members, named)
        )
        .where(mine)
        .order_by(_results.c.finished_at, _results.c.table_id)
    )
    return [Meeting(*row) for row in meetings]
