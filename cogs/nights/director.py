"""Running nights. One job looks at what is stored and does whatever is missing, so a restart is safe."""

import math
from dataclasses import replace
from functools import partial

import discord

from bot import Graveyard
from bot.discord.clock import EARLY, MINUTE, now
from bot.jobs.timers import NotYet
from bot.tables.seating import set_table
from cogs.nights import attendance, facts, programme, reminders, stopping, store, stuck
from cogs.nights.hub import Hub
from cogs.nights.parts import Activity, duels, missions, rounds
from cogs.nights.parts.party import Parties, require_free
from cogs.nights.room import ORIGIN, Room, is_party, look
from cogs.seasons import achievements
from cogs.tournaments.links import NIGHT
from games.facts import restored, stored
from games.feats import Feat
from games.party.options import FEWEST_PLAYERS
from games.scoring import OFFICIAL_FIELD
from storage import jobs, nights, tournaments
from storage.jobs import About, Job
from storage.nights import Guest, Night, Stage
from storage.tables import Status

QUIET_FOR = 15 * MINUTE  # with fewer than two people in, before a night ends
TOO_LATE = 15 * MINUTE  # past its planned end, from which no further part begins
SHORTEST_PART = 3 * MINUTE  # however much the one before has run over
GATHER = 2 * MINUTE  # before a first part that is dealt out once
WORTH_DEALING = 5 * MINUTE  # left of such a part
RUN_OVER = 5 * MINUTE  # into the time of the next night in the channel
LOOK_AGAIN = 10  # seconds


class Director:
    def __init__(self, bot: Graveyard, hub: Hub) -> None:
        self._bot, self._hub = bot, hub
        self._parties, self._duels, self._rounds = Parties(bot), duels.Duels(bot), rounds.Rounds(bot)
        self._missions = missions.Missions(bot, self._duels)
        self._stuck = stuck.StuckBoards(bot)
        bot.referee.endings.append(partial(attendance.table_ended, bot.referee))
        bot.referee.arrivals.append(partial(require_free, bot))
        bot.referee.changes.append(attendance.seats_changed)
        bot.timers.handle(NIGHT, self._advance, About.NIGHT)
        bot.timers.handle(store.WAKE, self._wake, About.NIGHT)

    async def _wake(self, job: Job) -> None:
        async with self._bot.database.transaction() as connection:
            await jobs.put(connection, NIGHT, job.subject, now())

    async def _advance(self, job: Job) -> None:
        if self._bot.uptime.down:
            raise NotYet(now() + LOOK_AGAIN)
        async with self._bot.database.transaction() as connection:
            night = await nights.get(connection, job.subject)
        if night is None or not night.live:
            return
        wake: float | None = night.starts_at
        if night.stage == Stage.SCHEDULED and night.starts_at <= now() + EARLY:
            night, wake = await self._start(night.id), now() + LOOK_AGAIN
            if night.stage == Stage.SCHEDULED:
                await self._make_way(night)
        if night.stage == Stage.RUNNING:
            try:
                wake = await self._run(night.id)
            except discord.NotFound:
                await self._hub.abandon(night.id)
        async with store.editing(self._bot, night.id, then=None) as edit:
            if edit.night.live:
                await jobs.put(edit.connection, store.WAKE, night.id, wake)
                await jobs.put(edit.connection, store.REMIND, night.id, reminders.next_due(edit.night))
                if edit.night.message_id is None:
                    await jobs.put(edit.connection, store.SHOW, night.id, now())
                else:
                    await store.show_soon(edit.connection, night.id)

    async def _start(self, night_id: int) -> Night:
        """After an outage it starts late and ends on time, or is missed if half of it has gone."""
        async with store.editing(self._bot, night_id, then=None) as edit:
            night = edit.night
            if night.stage != Stage.SCHEDULED:
                return night
            if now() > night.starts_at + night.minutes * MINUTE / 2:
                await store.close(self._bot, edit, Stage.CANCELLED, facts.MISSED())
            elif not await nights.in_channel(edit.connection, night.channel_id, Stage.RUNNING):
                edit.night = replace(night, stage=Stage.RUNNING, part_ends_at=night.starts_at)
        return edit.night

    async def _make_way(self, planned: Night) -> None:
        """End the night that has the channel, after a little while. A host's gives way only to a host's."""
        async with self._bot.database.transaction() as connection:
            running = await nights.in_channel(connection, planned.channel_id, Stage.RUNNING)
            if running is None or (await nights.is_official(connection, running) and not planned.by_host):
                return
        if now() >= planned.starts_at + min(RUN_OVER, planned.minutes * MINUTE / 4):
            await stopping.end_night(self._bot, running)

    async def _run(self, night_id: int) -> float | None:
        """Returns when to look again."""
        await self._begin_tables(room := await look(self._bot, night_id))
        await self._stuck.give_up(room)
        while (room := await look(self._bot, night_id)).night.stage == Stage.RUNNING:
            night, lapses_at = room.night, await self._note_quiet(room.night)
            if night.part < 0:
                await self._next_part(room, "")
            elif night.part >= len(night.programme) or (now() + EARLY >= lapses_at and not room.parties):
                return await self._finish(room)
            elif (activity := await self._activity(room)) and await activity.is_over(room):
                await self._next_part(room, await activity.close(room))
            else:
                wake = await self._carry_on(room, activity)
                lapse = lapses_at if now() < lapses_at < math.inf else None
                due_to_end = night.part_ends_at if now() + EARLY < night.part_ends_at else None  # for the hub
                return min(filter(None, (wake, lapse, due_to_end, now() + stuck.LOOK_EVERY)))
        return None

    async def _carry_on(self, room: Room, activity: Activity | None) -> float | None:
        if activity is None or activity is self._parties:
            await duels.stop_pairing(self._bot, room, early=now() + EARLY < room.night.part_ends_at)
            room = await look(self._bot, room.night.id)  # the arena may have made one last pair
        return await activity.run(room) if activity else now() + LOOK_AGAIN

    async def _activity(self, room: Room) -> Activity | None:
        """What suits the programme and the room. None while a part that is dealt out once waits for all."""
        night, count = room.night, len(room.night.present)
        if room.parties:
            return self._parties
        once = self._missions if room.kind == programme.MISSIONS else self._rounds
        if night.part_begun:
            return once
        if await self._can_deal(room):
            began = min(night.starts_at, night.part_ends_at - night.programme[0].minutes * MINUTE)
            gathering = night.part == 0 and now() < began + GATHER
            return None if room.tables or room.seated or gathering or now() < night.paused_until else once
        if count < FEWEST_PLAYERS or (room.kind == programme.ARENA and room.has_threads):
            return self._duels
        return self._parties

    async def _can_deal(self, room: Room) -> bool:
        night, count = room.night, len(room.night.present)
        if room.kind not in programme.DEALT or night.part_ends_at - now() < WORTH_DEALING:
            return False
        if room.kind == programme.MISSIONS:
            return count >= 2 and (room.has_threads or count <= missions.LARGEST_TEAM)
        async with self._bot.database.transaction() as connection:
            taken = await tournaments.live_in(connection, night.channel_id)
        return count >= FEWEST_PLAYERS and room.has_threads and not taken

    async def _begin_tables(self, room: Room) -> None:
        """Those whose opening a restart cut short."""
        for table in room.tables:
            if table.status is Status.LOBBY and table.origin.startswith(ORIGIN):
                await set_table(
                    self._bot.referee, table, None if is_party(table) else missions.seed_of(room.night)
                )

    async def _note_quiet(self, night: Night) -> float:
        """When the night will end for want of people. An outage does not count."""
        quiet_since = None if len(night.present) >= 2 else night.quiet_since or now()
        if quiet_since != night.quiet_since:
            async with store.editing(self._bot, night.id, then=None) as edit:
                edit.night = replace(edit.night, quiet_since=quiet_since)
        return math.inf if quiet_since is None else self._bot.uptime.grace(quiet_since + QUIET_FOR)

    async def _next_part(self, room: Room, note: str) -> None:
        """Each part ends when the programme says, so one that runs over or short does not shift the rest."""
        await duels.stop_pairing(self._bot, room)
        async with store.editing(self._bot, room.night.id, then=None) as edit:
            night = edit.night
            part, ends_at = night.part + 1, night.part_ends_at
            if now() > ends_at + sum(each.minutes for each in night.programme[part:]) * MINUTE + TOO_LATE:
                part = len(night.programme)
            while part < len(night.programme):
                ends_at += night.programme[part].minutes * MINUTE
                if ends_at > now() or part == len(night.programme) - 1:
                    ends_at = max(ends_at, now() + SHORTEST_PART)
                    break
                part += 1
            edit.night = replace(night, part=part, part_begun=False, part_ends_at=ends_at, note=stored(note))
        if part < len(night.programme):
            await self._hub.refresh_or_later(night.id)  # now, so that the part's first board comes below it

    async def _finish(self, room: Room) -> float | None:
        """Once the games in hand are over. A night at which nobody played anybody has lapsed."""
        await duels.stop_pairing(self._bot, room)
        if room.tables or (room.tournament and room.tournament.live):
            return now() + LOOK_AGAIN
        if now() + EARLY < room.night.paused_until:
            return room.night.paused_until
        async with store.editing(self._bot, room.night.id, then=None) as edit:
            came = [each for each in edit.night.guests if each.attendance or each.points]
            if len(came) < 2:
                await store.close(self._bot, edit, Stage.CANCELLED, facts.LAPSED())
            elif any(each.points for each in came):
                await store.close(self._bot, edit, Stage.FINISHED, restored(edit.night.note))
                await _honour(edit, came)
            else:
                await store.close(self._bot, edit, Stage.CANCELLED, facts.NO_PODIUM())
        return None


async def _honour(edit: store.Edit, came: list[Guest]) -> None:
    best = max(guest.points for guest in came)
    for guest in came if edit.night.by_host and len(came) >= OFFICIAL_FIELD else ():
        if guest.points == best:
            await achievements.grant(edit.connection, edit.night.guild_id, guest.user_id, Feat.NIGHT_KING)
