"""Game nights, each with its guests. A night that repeats is a new row each time."""

from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from storage.database import Connection, add_unless_taken
from storage.postgres import hold_servers
from storage.presets import Preset
from storage.schema import table_of
from storage.schema_nights import GuestRow, NightRow
from storage.tables import ChannelBusy
from storage.wording import Stored


class Stage(StrEnum):
    SCHEDULED = "scheduled"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"  # or skipped, missed or lapsed, as its note says


class Rsvp(StrEnum):
    NONE = ""
    GOING = "going"
    MAYBE = "maybe"
    CANT = "cant"


class Attendance(StrEnum):
    ABSENT = ""  # has never pressed I'm in
    IN = "in"
    BREAK = "break"


class Part(NamedTuple):
    kind: str
    minutes: int


@dataclass(frozen=True, slots=True)
class Guest:
    user_id: int
    name: str
    account: str
    reply: str = Rsvp.NONE
    attendance: str = Attendance.ABSENT
    since: float = 0.0  # when their attendance last changed
    points: int = 0
    channel_id: int | None = None  # where they last played, if that is known
    left_mission: int | None = None  # the part in which they gave up a seat, and so are not dealt another


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    id: int = 0
    guild_id: int
    channel_id: int
    message_id: int | None = None
    announced: int = -1  # the part that its message was posted for; below 0 for its card and its podium
    host_id: int
    by_host: bool  # its creator had Manage Server or the host role, which makes it official
    name: Stored
    role_id: int | None = None
    repeat: str = "never"
    timezone: str = "UTC"
    first_at: float  # repeats count from here, so that a clock change or an early start shifts none
    last_week: bool = False  # a monthly one is in each month's last week, even when that is its fourth
    starts_at: float
    programme: tuple[Part, ...]
    presets: tuple[Preset, ...] = ()  # copies, so that deleting a preset changes no night
    stage: str = Stage.SCHEDULED
    role_told: bool = False
    guests_told: bool = False
    event_id: int | None = None  # Discord's
    part: int = -1  # that is on; past the last while the games in hand finish
    part_begun: bool = False  # its tournament or missions have been set up
    part_ends_at: float = 0.0
    paused_until: float = 0.0  # so that a result can be read before the next game
    quiet_since: float | None = None  # fewer than two have been in
    tournament_id: int | None = None  # the latest that it has run
    seed: str = field(repr=False)
    note: Stored = ""
    guests: tuple[Guest, ...] = ()

    @property
    def live(self) -> bool:
        return self.stage in (Stage.SCHEDULED, Stage.RUNNING)

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.programme)

    @property
    def present(self) -> list[Guest]:
        """Those who are in, by how long they have been."""
        found = [guest for guest in self.guests if guest.attendance == Attendance.IN]
        return sorted(found, key=lambda guest: guest.since)

    def guest(self, user_id: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.user_id == user_id), None)

    def with_guest(self, guest: Guest) -> "Night":
        guests = {each.user_id: each for each in (*self.guests, guest)}
        return replace(self, guests=tuple(guests.values()))


_nights, _guests = table_of(NightRow), table_of(GuestRow)
_COLUMNS = [column.name for column in fields(Night) if column.name != "guests"]
_LIVE = _nights.c.stage.in_([Stage.SCHEDULED, Stage.RUNNING])


async def get(connection: Connection, night_id: int) -> Night | None:
    await hold_servers(connection, sa.select(_nights.c.guild_id).where(_nights.c.id == night_id))
    query = sa.select(*(_nights.c[name] for name in _COLUMNS)).where(_nights.c.id == night_id)
    if (row := (await connection.execute(query)).mappings().first()) is None:
        return None
    columns = (_guests.c[column.name] for column in fields(Guest))
    guests = await connection.execute(
        sa.select(*columns).where(_guests.c.night_id == night_id).order_by(_guests.c.since, _guests.c.user_id)
    )
    stored: dict[str, Any] = {**row, "programme": tuple(Part(*part) for part in row["programme"])}
    stored["presets"] = tuple(Preset(*preset) for preset in row["presets"])
    return Night(**stored, guests=tuple(Guest(*each) for each in guests))


async def in_channel(connection: Connection, channel_id: int, stage: Stage) -> int | None:
    """The id of the channel's latest night at that stage."""
    wanted = _nights.c.channel_id == channel_id, _nights.c.stage == stage
    night_id: int | None = await connection.scalar(sa.select(sa.func.max(_nights.c.id)).where(*wanted))
    return night_id


async def live_in_server(connection: Connection, guild_id: int) -> list[int]:
    """The soonest first."""
    query = sa.select(_nights.c.id).where(_nights.c.guild_id == guild_id, _LIVE).order_by(_nights.c.starts_at)
    return list(await connection.scalars(query))


async def live_with(connection: Connection, user_id: int) -> list[int]:
    """The live nights of which a person is a guest or the host."""
    invited = _nights.c.id.in_(sa.select(_guests.c.night_id).where(_guests.c.user_id == user_id))
    return list(
        await connection.scalars(
            sa.select(_nights.c.id).where(_LIVE, invited | (_nights.c.host_id == user_id))
        )
    )


async def attended(connection: Connection, user_id: int, guild_id: int | None) -> int:
    """The nights that a person came to in a server; or, given None, in any."""
    came = _guests.c.user_id == user_id, (_guests.c.attendance != Attendance.ABSENT) | (_guests.c.points > 0)
    query = sa.select(sa.func.count()).select_from(_guests.join(_nights)).where(*came)
    if guild_id is not None:
        query = query.where(_nights.c.guild_id == guild_id)
    return await connection.scalar(query.where(_nights.c.stage != Stage.CANCELLED)) or 0


async def is_official(connection: Connection, night_id: int) -> bool:
    return bool(await connection.scalar(sa.select(_nights.c.by_host).where(_nights.c.id == night_id)))


async def add(connection: Connection, night: Night) -> Night:
    if (added := await add_unless_taken(connection, _nights, _values(night))) is None:
        raise ChannelBusy
    return replace(night, id=added)


async def save(connection: Connection, loaded: Night, changed: Night) -> None:
    """Load it in the same transaction. Only rows that differ are written, and never a guest's points."""
    if _values(changed) != _values(loaded):
        await connection.execute(_nights.update().where(_nights.c.id == loaded.id), _values(changed))
    before = {guest.user_id: guest for guest in loaded.guests}
    for guest in changed.guests:
        if guest.user_id not in before:
            await _add_guest(connection, loaded.id, guest)
        elif guest != before[guest.user_id]:
            values = {name: value for name, value in asdict(guest).items() if name != "points"}
            await connection.execute(_guests.update().where(_is(loaded.id, guest.user_id)), values)


async def add_points(connection: Connection, night_id: int, guest: Guest) -> None:
    """Add `guest.points` to the standing. Somebody who only joined in a party game becomes a guest by it."""
    more = _guests.update().where(_is(night_id, guest.user_id)).values(points=_guests.c.points + guest.points)
    if not (await connection.execute(more)).rowcount:
        await _add_guest(connection, night_id, guest)


async def _add_guest(connection: Connection, night_id: int, guest: Guest) -> None:
    await connection.execute(_guests.insert(), {"night_id": night_id, **asdict(guest)})


def _is(night_id: int, user_id: int) -> sa.ColumnElement[bool]:
    return sa.and_(_guests.c.night_id == night_id, _guests.c.user_id == user_id)


def _values(night: Night) -> dict[str, object]:
    values = {name: getattr(night, name) for name in _COLUMNS if name != "id"}
    return {**values, "running_channel_id": night.channel_id if night.stage == Stage.RUNNING else None}
