"""A Swiss or a knockout, as a part of a night. The tournament's own director runs it."""

from dataclasses import replace

from bot.discord.clock import EARLY, MINUTE, now
from cogs.nights import house_rules, programme, store
from cogs.nights.parts import Activity
from cogs.nights.parts.duels import part_of
from cogs.nights.room import Room
from cogs.seasons import ratings
from cogs.tournaments import attendance, facts, progress
from cogs.tournaments.arena import pairing
from cogs.tournaments.matches import ADVANCE
from games.brackets import Format, rounds_for
from games.madness.turns import QUICK
from storage import Connection, jobs, tournaments
from storage.nights import Attendance, Night
from storage.tables import ChannelBusy
from storage.tournaments import Entrant

SHORTEST_ROUND = 3  # minutes
MINUTES_A_GAME = 5  # a round needs this many for each minigame in its matches
MOST_GAMES = 3
LOOK_AGAIN = 20  # seconds


class Rounds(Activity):
    async def is_over(self, room: Room) -> bool:
        """It is played out, however long that takes."""
        if not room.night.part_begun:
            return now() + EARLY >= room.night.part_ends_at
        return room.tournament is None or not room.tournament.live

    async def run(self, room: Room) -> float | None:
        try:
            async with store.editing(self._bot, room.night.id, then=None) as edit:
                if not edit.night.part_begun:
                    await _begin(edit, Format(room.kind))
                elif room.kind == programme.SWISS:
                    await _keep_in_step(edit)
                else:
                    await _note_leavers(edit, room)
        except ChannelBusy:  # somebody has just opened a tournament here
            return now() + LOOK_AGAIN
        return None


async def cut_short(connection: Connection, night: Night, *, at_once: bool) -> None:
    """Unless it is `at_once`, a Swiss ends after the round that is on, and an arena by its own clock."""
    before = await tournaments.get(connection, night.tournament_id or 0)
    if before is None or not before.live:
        return
    if before.format == Format.ARENA and not (at_once and pairing.is_open(before)):
        return  # one that has stopped pairing has earned its podium
    if before.format == Format.SWISS and not at_once:
        after = replace(before, rounds=max(1, before.round))
    else:
        after = progress.cancelled(before, facts.CALLED_OFF())
    await tournaments.save(connection, before, after)
    await jobs.put(connection, ADVANCE, before.id, now())


async def _begin(edit: store.Edit, style: Format) -> None:
    """Its rounds are as many and as long as its minutes allow. The night's points seed it, then ratings."""
    night = edit.night
    rated = await ratings.of_people(
        edit.connection, night.guild_id, [guest.user_id for guest in night.present]
    )
    guests = sorted(night.present, key=lambda guest: (-guest.points, -rated[guest.user_id]))
    minutes, rounds = (night.part_ends_at - now()) / MINUTE, rounds_for(style, len(guests))
    if style is Format.SWISS:
        rounds = max(1, min(rounds, int(minutes // MINUTES_A_GAME)))
    each = max(SHORTEST_ROUND, int(minutes // rounds))
    options = house_rules.of_duels(night, QUICK)
    fitting = each // (MINUTES_A_GAME * (2 if options.get("twice") else 1))
    options["count"] = max(1, min(options.get("count") or MOST_GAMES, fitting))
    tournament = replace(part_of(night, style, options), round_minutes=each, rounds=rounds)
    added = await tournaments.add(edit.connection, tournament)
    entrants = tuple(Entrant(guest.user_id, guest.name, guest.account, came=True) for guest in guests)
    await tournaments.save(edit.connection, added, replace(added, entrants=entrants))
    await jobs.put(edit.connection, ADVANCE, added.id, now())
    edit.night = replace(night, tournament_id=added.id, part_begun=True)


async def _keep_in_step(edit: store.Edit) -> None:
    """Latecomers play from the next round, and a break sits rounds out. To be dropped is to take a break."""
    before = await tournaments.get(edit.connection, edit.night.tournament_id or 0)
    if before is None or not before.live:
        return
    playing = attendance.playing(before)
    after = before
    for guest in edit.night.guests:
        is_in, number = guest.attendance == Attendance.IN, after.entrant_of(guest.user_id)
        if number is None:
            if is_in:
                late = Entrant(guest.user_id, guest.name, guest.account, came=True)
                after = replace(after, entrants=(*after.entrants, late))
        elif not after.entrants[number].out:
            after = after.with_entrant(number, resting=not is_in)
        elif number not in playing:
            after = after.with_entrant(number, out=False, resting=True)
            edit.night = edit.night.with_guest(replace(guest, attendance=Attendance.BREAK, since=now()))
    await tournaments.save(edit.connection, before, after)


async def _note_leavers(edit: store.Edit, room: Room) -> None:
    """A break gives up a place in a knockout, after any match in hand. To be dropped is to take a break."""
    before = await tournaments.get(edit.connection, edit.night.tournament_id or 0)
    if before is None or not before.live:
        return
    playing = {seat.user_id for table in room.tables for seat in table.seats if seat.acted_at}
    after = before
    for number, entrant in enumerate(before.entrants):
        if entrant.resting or (guest := edit.night.guest(entrant.user_id)) is None:
            continue
        if entrant.out or (guest.attendance != Attendance.IN and guest.user_id not in playing):
            after = after.with_entrant(number, out=True, resting=True)
            edit.night = edit.night.with_guest(replace(guest, attendance=Attendance.BREAK, since=now()))
    if after != before:
        await tournaments.save(edit.connection, before, after)
        await jobs.put(edit.connection, ADVANCE, before.id, now())
