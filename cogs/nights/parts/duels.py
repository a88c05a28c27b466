"""The arena, as a part of a night or as something to do for those who cannot have a party."""

from dataclasses import replace

from bot import Graveyard
from bot.discord.clock import EARLY, now
from cogs.nights import house_rules, programme, store
from cogs.nights.parts import Activity
from cogs.nights.room import Room
from cogs.tournaments import links
from cogs.tournaments.arena import endings, pairing
from cogs.tournaments.presets import for_arena
from games.arena import MINIGAMES as ARENA_GAMES
from games.brackets import Format
from storage import Connection, jobs, tournaments
from storage.nights import Attendance, Night
from storage.tournaments import Stage, Tournament

GATHER = 15  # seconds for which the first to come wait for a third, before they are given duels


class Duels(Activity):
    async def is_over(self, room: Room) -> bool:
        """The games in hand go on into the next part."""
        return now() + EARLY >= room.night.part_ends_at

    async def run(self, room: Room) -> float | None:
        night, filler = room.night, room.kind != programme.ARENA
        arena = _open_arena(room)
        if arena is None and not room.free:
            return night.part_ends_at
        if arena is None and filler and now() + EARLY < (until := room.free[0].since + GATHER):
            return until
        if arena is None and now() + EARLY < night.paused_until:
            return night.paused_until
        async with store.editing(self._bot, night.id, then=None) as edit:
            before = await tournaments.get(edit.connection, arena.id) if arena else None
            if before is None:
                options = {**for_arena(house_rules.of_duels(night, ARENA_GAMES)), endings.FILLER: filler}
                before = await tournaments.add(edit.connection, part_of(night, Format.ARENA, options))
                edit.night = replace(edit.night, tournament_id=before.id)
            after = _in_step(before, edit.night, room)
            if after != before:
                await tournaments.save(edit.connection, before, after)
                await jobs.put(edit.connection, links.ARENA, before.id, now())
        return night.part_ends_at


async def stop_pairing(bot: Graveyard, room: Room, *, early: bool = False) -> None:
    """Close the night's arena, if one is open. One that is closed `early` in its part has no places."""
    if (arena := _open_arena(room)) is None:
        return
    async with bot.database.transaction() as connection:
        if before := await tournaments.get(connection, arena.id):
            options = {**before.options, endings.FILLER: True} if early else before.options
            await tournaments.save(connection, before, replace(before, ends_at=now(), options=options))
            await jobs.put(connection, links.ARENA, arena.id, now())
    bot.timers.nudge()


async def withdraw(connection: Connection, night: Night, user_id: int) -> None:
    """At once, so that somebody who is deleting their data is not paired meanwhile."""
    arena = await tournaments.get(connection, night.tournament_id or 0)
    if arena and links.is_arena(arena) and (entrant := arena.entrant_of(user_id)) is not None:
        await tournaments.save(connection, arena, arena.without(entrant))


def part_of(night: Night, style: Format, options: dict[str, object]) -> Tournament:
    """A tournament that is under way, and has no entrants yet."""
    return Tournament(
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        host_id=night.host_id,
        by_host=night.by_host,
        name=night.name,
        format=style,
        options=options,
        round_minutes=night.programme[night.part].minutes,
        stage=Stage.RUNNING,
        seed=f"{night.seed} {night.part} {night.tournament_id}",
        night_id=night.id,
        ends_at=night.part_ends_at if style is Format.ARENA else None,
    )


def _open_arena(room: Room) -> Tournament | None:
    arena = room.tournament
    return arena if arena and links.is_arena(arena) and pairing.is_open(arena) else None


def _in_step(arena: Tournament, night: Night, room: Room) -> Tournament:
    """Those who are in are paired, unless they have a game outside this arena."""
    own = f"{endings.ORIGIN}{arena.id}:"
    elsewhere = {
        person for table in room.tables if not table.origin.startswith(own) for person in table.people
    }
    wanted = [g for g in night.guests if g.attendance == Attendance.IN and g.user_id not in elsewhere]
    for guest in wanted:
        arena = pairing.entered(arena, guest.user_id, guest.name, guest.account)
    playing = {guest.user_id for guest in wanted}
    entrants = tuple(replace(each, resting=each.user_id not in playing) for each in arena.entrants)
    return replace(arena, entrants=entrants, ends_at=night.part_ends_at)
