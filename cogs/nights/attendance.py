"""What a night learns from its tables, in the transactions that change them."""

from dataclasses import replace

from bot.discord.clock import now
from bot.tables.hurry import absentees
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Referee
from cogs.nights import facts
from cogs.nights.room import ORIGIN
from cogs.tournaments.links import NIGHT
from games.drop_in import Presence
from games.facts import joined
from storage import Connection, jobs, nights
from storage.nights import Attendance, Guest, Stage
from storage.results import Result
from storage.tables import Table

TO_READ = 10  # seconds, for a party game's podium


async def table_ended(
    referee: Referee, connection: Connection, table: Table, result: Result | None
) -> str | None:
    """Whoever was not playing at the end is on a break, so that nobody is paired with an empty chair."""
    if table.night_id is None:
        if waiting := await nights.in_channel(connection, table.channel_id, Stage.RUNNING):
            await jobs.put(connection, NIGHT, waiting, now())  # its channel is free again
        return None
    if (before := await nights.get(connection, table.night_id)) is None or not before.live:
        return None
    night, loaded = before, referee.with_game(table)
    party = loaded.drop_in is not None and bool(table.snapshot)
    for seat, occupant in enumerate(table.seats):
        if (guest := night.guest(occupant.user_id or 0)) is None:
            continue
        guest = replace(guest, channel_id=table.channel_id)
        if seat in absentees(table) or (party and loaded.presence(seat) is not Presence.PLAYING):
            guest = _now(guest, Attendance.BREAK)
        elif party:  # they may have come back by the game's own buttons
            guest = _now(guest, Attendance.IN)
        night = night.with_guest(guest)
    if party and result:
        night = replace(night, paused_until=now() + TO_READ)
    await nights.save(connection, before, night)
    await jobs.put(connection, NIGHT, night.id, now())
    if not (result and table.origin.startswith(ORIGIN)):
        return None
    if not party:
        return facts.MISSION_OVER(channel=f"<#{night.channel_id}>")
    resting = any(
        each.attendance == Attendance.BREAK and each.user_id in table.people for each in night.guests
    )
    return joined([facts.PARTY_GOES_ON(), *([facts.BACK_FROM_BREAK()] if resting else [])])


async def seats_changed(connection: Connection, before: LoadedTable, after: LoadedTable) -> float | None:
    """Somebody whose seat in a mission has gone to the computer is on a break."""
    night_id, gone = after.table.night_id, set(before.table.people) - set(after.table.people)
    if not (night_id and gone) or (stored := await nights.get(connection, night_id)) is None:
        return None
    night = stored
    for guest in filter(None, map(stored.guest, gone)):
        left = night.part if after.table.origin.startswith(ORIGIN) and not after.drop_in else None
        night = night.with_guest(replace(_now(guest, Attendance.BREAK), left_mission=left))
    await nights.save(connection, stored, night)
    await jobs.put(connection, NIGHT, night_id, now())
    return now()


def _now(guest: Guest, attendance: Attendance) -> Guest:
    """Only a press of I'm in makes somebody a person to be paired."""
    if guest.attendance in (Attendance.ABSENT, attendance):
        return guest
    return replace(guest, attendance=attendance, since=now())
