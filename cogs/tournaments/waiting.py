"""**Play while you wait**: one short minigame, which gives way when its players' round is called.

It is only ever played in a thread, so it cannot hold the channel that a match may need.
"""

import discord

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.requests import passing
from bot.refusal import Refusal
from bot.tables.hurry import QUICK
from bot.tables.loaded import LoadedTable
from bot.tables.seating import close_table, set_table
from cogs.tournaments import attendance, facts, links, wording
from cogs.tournaments.director import GIVE_WAY, SHOW, Director
from cogs.tournaments.presses import Presses
from cogs.tournaments.roles import require_entrant
from games.arena import MINIGAMES
from games.dice import Dice
from games.i18n import tr
from storage import Connection, tables, tournaments
from storage.jobs import About, Job
from storage.results import Result
from storage.tables import Seat, Table
from storage.tournaments import Tournament

COMPUTER = "computer"  # follows the id, for somebody who will not wait for a person


class Waiting:
    def __init__(self, bot: Graveyard, director: Director, presses: Presses) -> None:
        self._bot, self._director = bot, director
        presses.add({"wait": self._press})
        bot.timers.handle(GIVE_WAY, self._give_way, About.TOURNAMENT)
        bot.referee.endings.append(_table_ended)

    async def _press(self, reply: Reply, tournament_id: int, rest: str) -> None:
        """Two who have both pressed play each other. Somebody who waits alone gets the computer."""
        async with self._director.editing(tournament_id, then=SHOW) as edit:
            tournament = edit.tournament
            entrant, others = await _free(edit.connection, tournament, reply.user_id)
            if not self._bot.threads.possible_in(tournament.channel_id):
                raise _no_thread()
            seeking = bool(others) and rest != COMPUTER and not _seekers(tournament, others)
            if seeking:
                edit.tournament = tournament.with_entrant(entrant, seeking=True)
        if seeking:
            words = tr("I will ping you as soon as somebody else who waits wants a game.")
            computer = button(
                tr("Play the computer"), f"tournament:wait:{tournament_id}:{COMPUTER}", "primary"
            )
            await reply.panel(Post(words, rows=[[computer]]))
            return
        with reply.publicly():  # a new thread gets its name
            place = await self._bot.threads.place(links.thread_pool(tournament), tournament.channel_id)
        if place is None:
            raise _no_thread()
        loaded = await self._seat(reply, tournament_id, place, alone=rest == COMPUTER)
        await self._call(tournament, loaded)
        await reply.panel(Post(tr("Your game is in {channel}.", channel=f"<#{place}>")))

    async def _seat(self, reply: Reply, tournament_id: int, place: int, *, alone: bool) -> LoadedTable:
        """Everything is checked again, as a round may have been paired while the thread was opened."""
        async with self._director.holding(tournament_id):
            async with self._director.editing(tournament_id, then=None) as edit:
                if not edit.tournament.live and not edit.tournament.night_id:
                    await self._bot.threads.release(edit.connection, links.thread_pool(edit.tournament))
            async with self._director.editing(tournament_id, then=SHOW) as edit:
                entrant, others = await _free(edit.connection, edit.tournament, reply.user_id)
                players = [entrant] if alone else [entrant, *_seekers(edit.tournament, others)[:1]]
                for each in players:
                    edit.tournament = edit.tournament.with_entrant(each, seeking=False)
            table = _table(
                edit.tournament, players, place, reply.interaction.id, self._bot.referee.new_seed()
            )
            if (loaded := await set_table(self._bot.referee, table)) is None:
                raise Refusal(tr("Another game took its place. Please try again."))
        return loaded

    async def _call(self, tournament: Tournament, loaded: LoadedTable) -> None:
        """After a passing failure, the table's own job posts the board."""
        table = loaded.table
        with self._bot.languages.in_server(table.guild_id):
            words = tr(
                "{players}: **{game}**, until your next round is called.\n-# {blurb}",
                players=wording.mentions(table.people),
                game=loaded.presenter.title,
                blurb=loaded.presenter.blurb,
            )
        try:
            post = Post(words, pings=table.people, framed=False)
            await self._bot.boards.channel(table).send(**post.sent(), nonce=f"call{table.id}")
            await self._bot.boards.redraw(table.id)
        except discord.HTTPException as error:
            if passing(error):
                return
            deleted = isinstance(error, discord.NotFound)
            await self._bot.threads.drop(table.channel_id, tournament.channel_id, deleted=deleted)
            await close_table(self._bot.referee, self._bot.boards, table.id, facts.NO_PLACE())
            raise Refusal(tr("I could not post in that game's thread. Please try again.")) from None

    async def _give_way(self, job: Job) -> None:
        async with self._director.holding(job.subject):
            async with self._director.editing(job.subject) as edit:
                live = await tournaments.waiting_tables(edit.connection, job.subject)
            tournament = edit.tournament
            called = {tournament.entrants[each].user_id for each in attendance.playing(tournament)}
            for table_id in live:
                async with self._bot.referee.hold(table_id) as loaded:
                    if not loaded.table.live or (tournament.live and called.isdisjoint(loaded.table.people)):
                        continue
                    why = facts.GAVE_WAY() if tournament.live else facts.WAIT_OVER()
                    await self._bot.referee.close(loaded, why)
                await self._bot.boards.soon(table_id)


async def _free(connection: Connection, tournament: Tournament, user_id: int) -> tuple[int, list[int]]:
    """The person's number, if they may play now, and the numbers of the others who may."""
    entrant, waiting = require_entrant(user_id, tournament), attendance.waiting(tournament)
    if entrant in attendance.playing(tournament):
        raise Refusal(tr("You have a match in this round. Play that first."))
    if entrant not in waiting:
        raise Refusal(tr("There is no round to wait for just now."))
    busy = set()
    for table_id in await tournaments.waiting_tables(connection, tournament.id):
        if table := await tables.get(connection, table_id):
            if user_id in table.people:
                raise Refusal(tr("Your game is in {channel}.", channel=f"<#{table.channel_id}>"))
            busy.update(table.people)
    return entrant, [n for n in waiting if n != entrant and tournament.entrants[n].user_id not in busy]


def _seekers(tournament: Tournament, among: list[int]) -> list[int]:
    return [each for each in among if tournament.entrants[each].seeking]


def _table(tournament: Tournament, players: list[int], place: int, key: int, seed: str) -> Table:
    """Whoever pressed last moves first, as they are surely there."""
    entrants = [tournament.entrants[each] for each in players]
    seats = [Seat(each.user_id, each.name, account=each.account) for each in entrants]
    return Table(
        guild_id=tournament.guild_id,
        channel_id=place,
        game=Dice(seed).pick(MINIGAMES),
        origin=tournaments.waiting_origin(tournament.id, key),
        pace=QUICK,
        seats=tuple(seats) if len(seats) == 2 else (*seats, Seat()),
    )


async def _table_ended(connection: Connection, table: Table, _result: Result | None) -> str | None:
    if not table.origin.startswith("waiting:"):
        return None
    tournament = await tournaments.get(connection, int(table.origin.split(":")[1]))
    return facts.MORE_THERE(channel=f"<#{tournament.channel_id}>") if tournament else None


def _no_thread() -> Refusal:
    return Refusal(
        tr("I cannot open a thread here, and the matches need this channel. You can play me in a DM.")
    )
