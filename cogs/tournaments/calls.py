"""Calling players to their matches, and telling those who missed one."""

import asyncio
import logging
from dataclasses import replace
from itertools import starmap

import discord

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.discord.post import Post
from bot.discord.requests import passing
from bot.jobs.threads import may_open_threads
from bot.jobs.timers import NotYet
from bot.text import when
from cogs.seasons.wording import escaped
from cogs.tournaments import facts, links, progress, wording
from cogs.tournaments.director import CALL, TELL, Director, pace_of, uncalled
from cogs.tournaments.matches import begun, match_of
from cogs.tournaments.membership import has_left, surely_present
from cogs.tournaments.notices import here_button
from games.i18n import tr, trn
from storage import tables
from storage.jobs import About, Job
from storage.privacy import NOBODY
from storage.tables import Table
from storage.tournaments import Tournament

log = logging.getLogger(__name__)

AT_ONCE = 12  # calls in one tournament, so that one that hangs holds up no other
EACH_SECOND = 8  # calls begun; one takes 3 to 5 of the 50 requests a second that Discord allows
QUICK_RETRIES, SLOW_RETRY = 4, 2 * MINUTE


class Calls:
    def __init__(self, bot: Graveyard, director: Director) -> None:
        self._bot, self._director = bot, director
        bot.timers.handle(CALL, self._call_matches, About.TOURNAMENT)
        bot.timers.handle(TELL, self._tell_absentees, About.TABLE)

    async def _call_matches(self, job: Job) -> None:
        """It never gives up, since nothing else would start these matches."""
        try:
            await self._call_all(await self._director.check_minigames(job.subject))
        except discord.HTTPException as error:
            if job.failures < QUICK_RETRIES:
                raise
            log.warning("Tournament %d cannot call its matches: %s", job.subject, error)
            raise NotYet(now() + SLOW_RETRY) from None

    async def _call_all(self, tournament: Tournament) -> None:
        if not uncalled(tournament):
            return
        try:
            home = tournament.channel_id
            channel = self._bot.get_channel(home) or await self._bot.fetch_channel(home)
        except discord.NotFound:
            async with self._director.editing(tournament.id) as edit:
                edit.tournament = progress.cancelled(edit.tournament, facts.CHANNEL_DELETED())
            return
        numbers, slots = uncalled(tournament), asyncio.Semaphore(AT_ONCE)
        threaded = _parent(channel) is not None  # or else one match is called at a time
        unplaced = [tournament.fixtures[n] for n in numbers if tournament.fixtures[n].channel_id is None]
        people = [tournament.entrants[each].user_id for fixture in unplaced for each in fixture.players]
        present = await surely_present(self._bot.get_guild(tournament.guild_id), people if threaded else [])

        async def call(order: int, number: int) -> None:
            if threaded and order >= EACH_SECOND:
                await asyncio.sleep(order // EACH_SECOND)
            async with slots:
                await self._call(channel, tournament, number, present)

        for failure in await asyncio.gather(*starmap(call, enumerate(numbers)), return_exceptions=True):
            if failure:
                raise failure

    async def _call(self, channel: object, tournament: Tournament, number: int, present: set[int]) -> None:
        fixture = tournament.fixtures[number]
        place = fixture.channel_id or await self._place(channel, tournament, number, present)
        if place is None or (table := await self._director.seat(tournament.id, number, place)) is None:
            return
        first_try = fixture.table_id is None
        if first_try:  # the board goes last, where a chat comes to rest
            await self._ping(tournament, table)
        await self._bot.boards.redraw(table.id, even_if_current=table.message_id is None)
        await self._director.start_clock(tournament.id, number, table.id)
        if not first_try and not begun(await self._bot.referee.load(table.id)):
            await self._ping(tournament, table)  # with the true times, and not again at every failure

    async def _place(
        self, channel: object, tournament: Tournament, number: int, present: set[int]
    ) -> int | None:
        """A new thread, or else the tournament's channel. None if that is taken, or a player has left."""
        parent = _parent(channel)
        if parent is None:
            async with self._bot.database.transaction() as connection:
                there = await tables.live_in(connection, tournament.channel_id)
            if there and not (there.origin and match_of(there) == (tournament.id, number)):
                return None
        players = tournament.fixtures[number].players
        doubtful = [each for each in players if tournament.entrants[each].user_id not in present]
        if gone := [each for each in doubtful if await has_left(channel, tournament.entrants[each].user_id)]:
            async with self._director.editing(tournament.id) as edit:
                edit.tournament = edit.tournament.without(*gone)
            return None
        if parent is None:
            return tournament.channel_id
        if tournament.night_id:
            return await self._bot.threads.place(links.thread_pool(tournament), parent.id) or parent.id
        names = wording.pairing([tournament.entrants[each].name for each in players])
        title = tr("Round {round}: {match}", round=tournament.round, match=names)
        try:
            thread = await self._bot.threads.open(parent, title, pace_of(tournament))
        except discord.HTTPException as error:
            if passing(error):
                raise
            log.warning("Tournament %d plays in its channel, for want of a thread: %s", tournament.id, error)
            return tournament.channel_id
        async with self._director.editing(tournament.id, then=None) as edit:
            edit.tournament = edit.tournament.with_fixture(number, channel_id=thread.id)
        return thread.id

    async def _ping(self, tournament: Tournament, table: Table) -> None:
        words = tr(
            "{players}: round {round} of **{tournament}**. Press **Ready** {deadline} "
            "at the latest, or forfeit. The round ends {end}.",
            players=wording.mentions(table.people),
            round=tournament.round,
            tournament=escaped(tournament.name),
            deadline=when(now() + progress.roll_call(tournament)),
            end=when(now() + tournament.round_minutes * MINUTE),
        )
        pings = discord.AllowedMentions(users=[discord.Object(person) for person in table.people])
        try:
            await self._bot.boards.channel(table).send(words, allowed_mentions=pings, nonce=f"call{table.id}")
        except discord.HTTPException as error:
            if passing(error):  # the board deals with a place that is gone or closed
                raise

    async def _tell_absentees(self, job: Job) -> None:
        table = (await self._bot.referee.load(job.subject)).table
        tournament_id, number = match_of(table)
        tournament = await self._director.load(tournament_id)
        fixture = tournament.fixtures[number]
        absent = [n for n in fixture.players if n != fixture.winner and tournament.entrants[n].out]
        people = [person for n in absent if (person := tournament.entrants[n].user_id) != NOBODY]
        if not people:
            return
        # Translators: the number is that of the players.
        words = trn(
            "{players}: you missed your match, so you are out of **{tournament}**.",
            "{players}: you missed your match, so you are out of **{tournament}**.",
            len(people),
            players=wording.mentions(people),
            tournament=escaped(tournament.name),
        )
        post = Post(words, pings=people, framed=False)
        if all(progress.may_come_back(tournament, each) for each in absent):
            words += " " + tr("If you were only late, press **I'm here** to play the next round.")
            post = replace(post, text=words, rows=[[here_button(tournament)]])
        await self._bot.announce(post, f"out{table.id}", table.channel_id)


def _parent(channel: object) -> discord.TextChannel | None:
    """The channel, if matches can have threads in it."""
    return channel if isinstance(channel, discord.TextChannel) and may_open_threads(channel) else None
