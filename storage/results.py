"""Finished games, with their players and the victims that each won."""

from dataclasses import dataclass

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import ResultPlayerRow, ResultRow, TableRow, table_of
from storage.wording import Stored


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int | None  # None: the computer
    won: bool
    victims: tuple[tuple[str, int], ...]  # name and points

    @property
    def points(self) -> int:
        return sum(points for _name, points in self.victims)


@dataclass(frozen=True, slots=True)
class Result:
    table_id: int
    guild_id: int | None
    game: str
    reason: Stored
    drawn: bool
    finished_at: float
    players: tuple[Player, ...]  # by seat


_results, _players = table_of(ResultRow), table_of(ResultPlayerRow)


async def record(connection: Connection, result: Result) -> None:
    """The table's id is the key, so no game is recorded twice."""
    await connection.execute(_results.insert(), {name: getattr(result, name) for name in _results.c.keys()})  # noqa: SIM118
    await connection.execute(
        _players.insert(),
        [
            {
                "table_id": result.table_id,
                "seat": seat,
                "user_id": player.user_id,
                "won": player.won,
                "points": player.points,
                "victims": player.victims,
            }
            for seat, player in enumerate(result.players)
        ],
    )


async def of_table(connection: Connection, table_id: int) -> Result | None:
    found = await connection.execute(sa.select(_results).where(_results.c.table_id == table_id))
    if (row := found.mappings().first()) is None:
        return None
    seats = await connection.execute(
        sa.select(_players).where(_players.c.table_id == table_id).order_by(_players.c.seat)
    )
    players = tuple(Player(seat.user_id, seat.won, tuple(map(tuple, seat.victims))) for seat in seats)
    return Result(**row, players=players)


async def latest_in(connection: Connection, channel_id: int, count: int) -> list[Result]:
    """The results of a channel's last games, oldest first. A game that ended with none is left out."""
    tables = table_of(TableRow)
    ids = sa.select(tables.c.id).where(tables.c.channel_id == channel_id).order_by(tables.c.id.desc())
    found = [await of_table(connection, each) for each in (await connection.scalars(ids.limit(count))).all()]
    return [result for result in reversed(found) if result]


async def of_night(connection: Connection, night_id: int) -> list[Result]:
    """Oldest first."""
    tables = table_of(TableRow)
    ids = sa.select(_results.c.table_id).join(tables).where(tables.c.night_id == night_id)
    ordered = await connection.scalars(ids.order_by(_results.c.finished_at, _results.c.table_id))
    return [result for each in ordered.all() if (result := await of_table(connection, each))]
