"""Running arenas. As for any tournament, one job looks at what is stored and does whatever is missing."""

from dataclasses import replace
from functools import partial

import discord

from bot import Graveyard
from bot.discord.clock import EARLY, MINUTE, next_tick, now
from bot.jobs.timers import NotYet
from bot.tables.hurry import QUICK
from bot.tables.presets import known_to
from bot.tables.seating import close_table, set_table
from cogs.seasons import ratings
from cogs.tournaments import facts as tournament_facts
from cogs.tournaments import links, progress
from cogs.tournaments.arena import endings, facts, ladder, pairing
from cogs.tournaments.arena.calls import CALL, Calls
from cogs.tournaments.arena.presses import Presses
from cogs.tournaments.director import SHOW, WAKE, Director, Edit
from games import RESIGN
from games import arena as rules
from games.madness.minigames import MINIGAMES
from storage import Connection, jobs, tables, tournaments
from storage.formats import Overtaken
from storage.jobs import About, Job
from storage.tables import Seat, Table
from storage.tournaments import DecidedBy, Fixture, Tournament

BETWEEN_EDITS = 3  # seconds, so that results which come together make one edit
TRY_AGAIN = 5


class Arenas:
    def __init__(self, bot: Graveyard, director: Director) -> None:
        self._bot, self._director = bot, director
        self._calls = Calls(bot, director)
        self._presses = Presses(bot, director)
        bot.referee.endings.append(endings.table_ended)
        bot.timers.handle(links.ARENA, self._advance, About.TOURNAMENT)

    async def _advance(self, job: Job) -> None:
        if self._bot.uptime.down:
            raise NotYet(now() + TRY_AGAIN)
        await self._clear_tables(arena := await self._director.load(job.subject))
        if not pairing.is_open(arena):
            await self._clear_half_set(arena)
        async with self._director.editing(job.subject, then=None) as edit:
            left_over = await self._move_on(edit)
        arena = edit.tournament
        for number, fixture in arena.open_fixtures.items():
            if fixture.table_id is None:
                await self._seat(arena, number)
        for entrant in left_over:
            await self._calls.offer_computer(arena, entrant)

    async def _move_on(self, edit: Edit) -> list[int]:
        """Pair, or end. Returns those who are to be offered the computer."""
        connection, arena, left_over = edit.connection, edit.tournament, []
        if arena.live and arena.ends_at is None:
            entrants = tuple(replace(each, free_since=now() - rules.BREATHER) for each in arena.entrants)
            arena = replace(arena, ends_at=now() + arena.round_minutes * MINUTE, entrants=entrants)
        if pairing.is_open(arena):
            room = await self._room(connection, arena)
            rated = await ratings.of_people(
                connection, arena.guild_id, [each.user_id for each in arena.entrants]
            )
            arena = pairing.paired(arena, room, rated)
            waiting = [each for each in pairing.free(arena) if each.waited >= rules.LEFT_OVER]
            left_over = [
                each.entrant for each in waiting if not arena.entrants[each.entrant].offered and room != 0
            ]
            for entrant in left_over:
                arena = arena.with_entrant(entrant, offered=True)
        else:
            for number, fixture in arena.open_fixtures.items():
                if fixture.table_id is None:
                    arena = arena.with_fixture(number, how=DecidedBy.VOID)
            if arena.live and not arena.open_fixtures:
                arena = await endings.crowned(connection, arena)
        if not arena.live and not arena.night_id:
            await self._bot.threads.release(connection, links.thread_pool(arena))
        if arena != edit.tournament:
            await links.tell_night(connection, arena)
        if not arena.night_id:
            await jobs.put(connection, SHOW, arena.id, next_tick(BETWEEN_EDITS))
        await jobs.put(connection, WAKE, arena.id, self._next_wake(arena))
        edit.tournament = arena
        return left_over

    async def _room(self, connection: Connection, arena: Tournament) -> int | None:
        """How many more games there is a place for. With threads there is no limit."""
        if self._bot.threads.possible_in(arena.channel_id):
            return None
        unseated = any(fixture.table_id is None for fixture in arena.open_fixtures.values())
        return 0 if unseated or await tables.live_in(connection, arena.channel_id) else 1

    def _next_wake(self, arena: Tournament) -> float | None:
        if not arena.live or arena.ends_at is None:
            return None
        if not pairing.is_open(arena):
            return self._last_bell(arena)
        wait = rules.next_look(pairing.free(arena))
        if any(fixture.table_id is None for fixture in arena.open_fixtures.values()):
            wait = min(wait or TRY_AGAIN, TRY_AGAIN)
        return arena.ends_at if wait is None else min(arena.ends_at, now() + EARLY + wait)

    def _last_bell(self, arena: Tournament) -> float:
        return self._bot.uptime.grace((arena.ends_at or now()) + rules.OVERTIME)

    async def _clear_tables(self, arena: Tournament) -> None:
        """End the games of those who have dropped out, and all that are left at the last bell."""
        late = arena.ends_at is not None and self._last_bell(arena) <= now() + EARLY
        for fixture in arena.open_fixtures.values():
            gone = [
                seat
                for seat, each in enumerate(_sides(fixture))
                if each is not None and arena.entrants[each].out
            ]
            if fixture.table_id is None or not (gone or late or not arena.live):
                continue
            async with self._bot.referee.hold(fixture.table_id) as loaded:
                if not loaded.table.live:
                    continue
                if late or not arena.live or loaded.missing_game:
                    await self._bot.referee.close(
                        loaded, facts.OUT_OF_TIME() if arena.live else facts.CALLED_OFF()
                    )
                else:
                    await self._bot.referee.unseat(loaded, gone, RESIGN)
            await self._bot.boards.soon(fixture.table_id)

    async def _clear_half_set(self, arena: Tournament) -> None:
        """Close any table whose opening a restart cut short, now that it is too late to begin."""
        for number, fixture in arena.open_fixtures.items():
            if fixture.table_id is None and fixture.channel_id:
                there = await self._bot.referee.live_in(fixture.channel_id)
                if there and there.origin == endings.origin_of(arena, number):
                    await close_table(self._bot.referee, self._bot.boards, there.id, facts.OUT_OF_TIME())

    async def _seat(self, arena: Tournament, number: int) -> None:
        """If it finds no place, the next look tries again."""
        fixture = arena.fixtures[number]
        try:
            place = fixture.channel_id or await self._place(arena, fixture)
        except discord.NotFound:
            async with self._director.editing(arena.id) as edit:
                edit.tournament = progress.cancelled(edit.tournament, tournament_facts.CHANNEL_DELETED())
            return
        async with self._director.editing(arena.id, then=None) as edit:  # so that a restart finds its table
            edit.tournament = edit.tournament.with_fixture(number, channel_id=place)
        # As they are now: another process may have deleted somebody's data while the place was found.
        entrants = [None if each is None else edit.tournament.entrants[each] for each in _sides(fixture)]
        table = Table(
            guild_id=arena.guild_id,
            channel_id=place,
            game=fixture.game,
            options=known_to(fixture.game, arena.options) if fixture.game in MINIGAMES.ours else {},
            origin=endings.origin_of(arena, number),
            night_id=arena.night_id,
            pace=QUICK,
            seats=tuple(
                Seat(each.user_id, each.name, account=each.account) if each else Seat() for each in entrants
            ),
        )
        loaded = await set_table(self._bot.referee, table, check=partial(_still_entered, arena.id, table))
        async with self._director.editing(arena.id, then=None) as edit:
            if edit.tournament.fixtures[number].how:
                return
            if loaded is None:
                edit.tournament = edit.tournament.with_fixture(number, channel_id=None)
            else:
                edit.tournament = edit.tournament.with_fixture(number, table_id=loaded.table.id)
                await jobs.put(edit.connection, CALL, loaded.table.id, now())
        self._bot.timers.nudge()

    async def _place(self, arena: Tournament, fixture: Fixture) -> int:
        """Where one of the two played last, if that is free, so that they need not move."""
        people = [arena.entrants[each].user_id for each in fixture.players]
        if self._bot.threads.kept_in_channel.intersection(people):
            return arena.channel_id
        records = ladder.records(arena)
        liked = [records[each].last_place for each in fixture.players]
        return (
            await self._bot.threads.place(links.thread_pool(arena), arena.channel_id, *liked)
            or arena.channel_id
        )


async def _still_entered(arena_id: int, table: Table, connection: Connection) -> None:
    """Another process may have just deleted somebody's data."""
    arena = await tournaments.get(connection, arena_id)
    if arena is None or not set(table.people) <= {entrant.user_id for entrant in arena.entrants}:
        raise Overtaken


def _sides(fixture: Fixture) -> tuple[int | None, int | None]:
    return fixture.first, fixture.second
