"""An arena's messages to its players: the call to a game, the computer, and the way back from a break."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.post import Post, button
from bot.discord.requests import passing
from bot.refusal import Refusal
from bot.tables.hurry import absentees
from bot.tables.seating import close_table
from bot.text import who
from cogs.tournaments import wording
from cogs.tournaments.arena import facts, ladder, pairing
from cogs.tournaments.arena.endings import MISSED
from cogs.tournaments.director import Director
from cogs.tournaments.matches import match_of
from games.facts import joined, restored, stored
from games.i18n import tr
from storage import jobs
from storage.jobs import About, Job
from storage.tables import Table
from storage.tournaments import Tournament

CALL = "arena-call"  # its subject is a table


class Calls:
    def __init__(self, bot: Graveyard, director: Director) -> None:
        self._bot, self._director = bot, director
        bot.timers.handle(CALL, self._call, About.TABLE)
        bot.timers.handle(MISSED, self._offer_return, About.TABLE)

    async def offer_computer(self, arena: Tournament, entrant: int) -> None:
        person = arena.entrants[entrant].user_id
        words = tr(
            "{player}, nobody is free just now. You may play the computer for half the points, or just wait.",
            player=f"<@{person}>",
        )
        play = button(tr("Play the computer"), f"arena:computer:{arena.id}", "primary")
        post = Post(words, rows=[[play]], pings=[person], framed=False)
        where = ladder.records(arena)[entrant].last_place, arena.channel_id  # they are likeliest in the first
        with suppress(discord.HTTPException):  # the offer is a courtesy, and is not made twice
            await self._bot.announce(post, f"offer{arena.id}.{entrant}.{len(arena.fixtures)}", *where)

    async def _offer_return(self, job: Job) -> None:
        """To whoever ran out of time, as the button may be far away. The job goes first, so it pings once."""
        async with self._bot.database.transaction() as connection:
            await jobs.put(connection, MISSED, job.subject, None)
        table = (await self._bot.referee.load(job.subject)).table
        arena = await self._director.load(match_of(table)[0])
        people = [person for seat in absentees(table) if (person := table.seats[seat].user_id)]
        if not (people and (arena.night_id or pairing.is_open(arena))):
            return
        words = tr(
            "{players}: time ran out, so you are on a break. Press this when you are back.",
            players=wording.mentions(people),
        )
        address = f"night:in:{arena.night_id}" if arena.night_id else f"arena:in:{arena.id}"
        post = Post(words, rows=[[button(tr("I'm in"), address, "success")]], pings=people, framed=False)
        with suppress(discord.HTTPException):
            await self._bot.announce(post, f"missed{table.id}", table.channel_id, arena.channel_id)

    async def _call(self, job: Job) -> None:
        """The ping is marked before it is sent, as a lost one is better than two. The board goes last."""
        loaded = await self._bot.referee.load(job.subject)
        table, (arena_id, number) = loaded.table, match_of(loaded.table)
        async with self._director.editing(arena_id, then=None) as edit:
            arena = edit.tournament
            edit.tournament = arena.with_fixture(number, called_at=arena.fixtures[number].called_at or now())
        if not table.live:
            return
        try:
            if arena.fixtures[number].called_at is None:
                words = tr(
                    "{players}: your game is **{game}** {blurb}",
                    players=wording.mentions(table.people),
                    game=loaded.presenter.title,
                    blurb=f"\n-# {loaded.presenter.blurb}",
                )
                post = Post(words, pings=table.people, framed=False)
                await self._bot.boards.channel(table).send(**post.sent(), nonce=f"call{table.id}")
            await self._bot.boards.redraw(table.id)
        except discord.HTTPException as error:
            if passing(error):
                raise
            await self._give_up(arena, table, deleted=isinstance(error, discord.NotFound))
            return
        await self._point_the_way(arena, table, number)

    async def _give_up(self, arena: Tournament, table: Table, *, deleted: bool) -> None:
        """Its thread is locked or gone, so its players are paired again elsewhere."""
        if table.channel_id == arena.channel_id:
            return  # the board's own job waits for the channel, with the clocks stopped
        await self._bot.threads.drop(table.channel_id, arena.channel_id, deleted=deleted)
        await close_table(self._bot.referee, self._bot.boards, table.id, facts.UNREACHABLE())

    async def _point_the_way(self, arena: Tournament, table: Table, number: int) -> None:
        """Each player's last board links to this game, if that is elsewhere."""
        records = ladder.records(replace(arena, fixtures=arena.fixtures[:number]))
        for entrant in arena.fixtures[number].players:
            last = records[entrant]
            if last.last_table is None or last.last_place == table.channel_id:
                continue
            with suppress(Refusal):  # it is no longer on record
                async with self._bot.referee.hold(last.last_table) as old:
                    if (seat := old.table.seat_of(arena.entrants[entrant].user_id)) is not None:
                        link = facts.PLAYS_NEXT(player=who(seat), channel=f"<#{table.channel_id}>")
                        note = joined([restored(old.table.note), link], "\n")
                        await self._bot.referee.save(old, replace(old.table, note=stored(note)))
                await self._bot.boards.refresh(last.last_table)
