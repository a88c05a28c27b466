"""Everything that is kept about a person or a server: handing it over, and deleting it."""

from typing import Any

import sqlalchemy as sa

from storage.database import Connection
from storage.postgres import hold_servers
from storage.schema import ResultPlayerRow, ResultRow, SeatRow, TableRow, table_of
from storage.schema_honours import BestRow, DailyRow, DailyTryRow, FeatRow, RatingRow, RoleHolderRow
from storage.schema_nights import GuestRow, NightRow, PersonRow, PooledThreadRow
from storage.schema_seasons import (
    EntrantRow,
    HordeListRow,
    LeaverRow,
    LedgerRow,
    MemberRow,
    PresetRow,
    SeasonRow,
    ServerRow,
    TitleRow,
    TournamentRow,
)
from storage.wording import FactOrText

# What stays in other people's games where a person was. No user id would read as the computer.
NOBODY = 0
NOBODYS_NAME = "A former player"  # untranslated: whatever shows a name goes by the id, and words its own

_tables, _seats, _players = table_of(TableRow), table_of(SeatRow), table_of(ResultPlayerRow)
_entrants, _tournaments = table_of(EntrantRow), table_of(TournamentRow)
_nights = table_of(NightRow)
# A server that has any of these has a game or a season too.
_OF_MEMBERS = [table_of(row) for row in (MemberRow, TitleRow, RatingRow, FeatRow, BestRow, RoleHolderRow)]
_OWN = [
    *_OF_MEMBERS,
    *(table_of(row) for row in (LedgerRow, LeaverRow, GuestRow, PersonRow, DailyTryRow, HordeListRow)),
]
_OF_SERVER = [
    table_of(row)
    for row in (
        TableRow,
        SeasonRow,
        TournamentRow,
        ServerRow,
        NightRow,
        PooledThreadRow,
        PresetRow,
        DailyRow,
        HordeListRow,
    )
]

# The columns of an export that may hold a fact.
FACTS = {
    column.name
    for table in (*_OWN, _tournaments, _nights)
    for column in table.c
    if isinstance(column.type, FactOrText)
}


async def export(connection: Connection, user_id: int) -> dict[str, list[dict[str, object]]]:
    game = _tables.c.game, _tables.c.guild_id, _tables.c.channel_id, _tables.c.status
    hosted = _tournaments.c.id, _tournaments.c.guild_id, _tournaments.c.name
    queries = {
        "seat": sa.select(_seats, *game).join(_tables).where(_seats.c.user_id == user_id),
        "result": sa.select(_players, table_of(ResultRow).c.finished_at)
        .join(table_of(ResultRow))
        .where(_players.c.user_id == user_id),
        "tournament_hosted": sa.select(*hosted).where(_tournaments.c.host_id == user_id),
        "night_hosted": sa.select(_nights.c.id, _nights.c.guild_id, _nights.c.name).where(
            _nights.c.host_id == user_id
        ),
        **{table.name: sa.select(table).where(table.c.user_id == user_id) for table in (*_OWN, _entrants)},
    }
    day = table_of(DailyRow).c
    queries["daily_try"] = queries["daily_try"].add_columns(day.guild_id, day.day).join(table_of(DailyRow))
    return {
        name: [dict(row) for row in (await connection.execute(query)).mappings()]
        for name, query in queries.items()
    }


async def live_tables(connection: Connection, user_id: int) -> list[int]:
    seated = sa.select(_seats.c.table_id).where(_seats.c.user_id == user_id)
    involved = sa.or_(_tables.c.id.in_(seated), _tables.c.invited_id == user_id)
    return list(
        await connection.scalars(sa.select(_tables.c.id).where(_tables.c.live_channel_id > 0, involved))
    )


async def forget_person(connection: Connection, user_id: int) -> None:
    """Their scores and DM games go. In games that others played too, they become nobody.

    Their live tables get a new version, so that no save which was loaded before this puts them back.
    """
    await hold_servers(connection, _servers_of(user_id))
    still_live = _tables.c.id.in_(await live_tables(connection, user_id))
    await connection.execute(_tables.update().where(still_live).values(version=_tables.c.version + 1))
    seated = sa.select(_seats.c.table_id).where(_seats.c.user_id == user_id)
    theirs = sa.or_(_tables.c.id.in_(seated), _tables.c.host_id == user_id)
    await connection.execute(_tables.delete().where(_tables.c.guild_id.is_(None), theirs))
    for table in _OWN:
        await connection.execute(table.delete().where(table.c.user_id == user_id))
    for table in (_seats, _entrants):
        nameless = table.update().values(user_id=NOBODY, name=NOBODYS_NAME, account="")
        await connection.execute(nameless.where(table.c.user_id == user_id))
    hosts = _tables.c.host_id, _tournaments.c.host_id, _nights.c.host_id
    for column in (_players.c.user_id, _tables.c.invited_id, *hosts):
        await connection.execute(sa.update(column.table).where(column == user_id).values({column: NOBODY}))


def _servers_of(user_id: int) -> sa.CompoundSelect[Any]:
    """Where they have scored, or have a part in a tournament or a night."""
    guests, members = table_of(GuestRow), table_of(MemberRow)
    entered = _tournaments.c.id.in_(
        sa.select(_entrants.c.tournament_id).where(_entrants.c.user_id == user_id)
    )
    invited = _nights.c.id.in_(sa.select(guests.c.night_id).where(guests.c.user_id == user_id))
    return sa.union(
        sa.select(members.c.guild_id).where(members.c.user_id == user_id),
        sa.select(_tournaments.c.guild_id).where(entered | (_tournaments.c.host_id == user_id)),
        sa.select(_nights.c.guild_id).where(invited | (_nights.c.host_id == user_id)),
    )


async def known_servers(connection: Connection) -> set[int]:
    each = (
        sa.select(table.c.guild_id).where(table.c.guild_id.is_not(None)).distinct() for table in _OF_SERVER
    )
    return set(await connection.scalars(sa.union(*each)))


async def forget_server(connection: Connection, guild_id: int) -> None:
    for table in (*_OF_SERVER, *_OF_MEMBERS):  # the rest follows by its foreign keys
        await connection.execute(table.delete().where(table.c.guild_id == guild_id))
