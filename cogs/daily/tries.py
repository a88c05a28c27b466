"""A person's one try at a day's mission: beginning it, taking it to their DM, and its end."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.locks import Locks
from bot.discord.permissions import missing, require_access, require_game_channel
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.requests import passing
from bot.jobs.threads import ARCHIVE
from bot.refusal import Refusal
from bot.tables.drop_ins import seat_for
from bot.tables.loaded import Damaged
from bot.text import link
from cogs.daily import cards, facts, ranking
from cogs.daily.cards import MARK
from cogs.seasons import achievements, marks
from cogs.seasons.bests import daily_streaks
from games.facts import joined, stored
from games.feats import DAILY_WEEK, Feat
from games.i18n import mark, tr
from storage import Connection, dailies, jobs, servers, tables
from storage.dailies import Daily, Try
from storage.results import Result
from storage.tables import DAILY, ChannelBusy, Status, Table

_DM_BUSY = mark("We have another game on in our DM. Finish that first, or play the mission in the server.")
_HAD_A_TRY = mark("You have had today's try. Tomorrow brings another.")


class Tries:
    def __init__(self, bot: Graveyard) -> None:
        self._bot, self._locks = bot, Locks()
        bot.referee.endings.append(self._table_ended)
        bot.forgetting.append(self._leave_marks)
        bot.timers.handle(MARK, marks.lapse)

    async def play(self, reply: Reply, daily: Daily) -> None:
        """In a thread of their own; or, where there can be none, in the channel."""
        interaction, boards = reply.interaction, self._bot.boards
        async with self._locks.hold(reply.user_id):
            if (table := await self._table_in_play(reply, daily)) is None:
                await require_access(interaction)
                thread = await self._thread(interaction, daily)
                try:
                    table = await self._begin(reply, daily, daily.guild_id, thread or reply.channel_id or 0)
                except ChannelBusy:
                    raise Refusal(
                        tr("This channel has a game on, and I cannot open a thread. Press **Play in a DM**.")
                    ) from None
        if table.channel_id == reply.channel_id:
            await boards.post(reply, table.id)
            return
        place = f"<#{table.channel_id}>" if table.guild_id else link(None, table.channel_id, table.message_id)
        async with boards.refreshing(table.id):
            await reply.private(tr("Your mission is in {place}.", place=place))
        if isinstance(there := self._bot.get_channel(table.channel_id), discord.Thread):
            with suppress(discord.HTTPException):
                await there.add_user(interaction.user)

    async def play_in_dm(self, reply: Reply, daily: Daily) -> None:
        """Nothing changes until a first message has got through."""
        async with self._locks.hold(reply.user_id):
            table = await self._table_in_play(reply, daily)
            dm = await reply.interaction.user.create_dm()
            if table is None or table.channel_id != dm.id:
                there = await self._bot.referee.live_in(dm.id)
                if there and (table or not _cut_short(there, daily, reply.user_id)):
                    raise Refusal(tr(_DM_BUSY))
                await _knock(dm)
                await self._bot.languages.keep(reply.interaction)
                table = await (self.bring(table, dm.id) if table else self._begin(reply, daily, None, dm.id))
        async with self._bot.boards.refreshing(table.id):
            await reply.private(tr("Your mission is in {place}.", place=link(None, dm.id)))

    async def bring(self, table: Table, dm_id: int) -> Table:
        try:
            await self._bot.boards.move(table.id, None, dm_id)
        except ChannelBusy:
            raise Refusal(tr(_DM_BUSY)) from None
        if table.guild_id:
            async with self._bot.database.transaction() as connection:
                await jobs.put(connection, ARCHIVE, table.channel_id, now())
            self._bot.timers.nudge()
        return table

    async def share(self, reply: Reply, daily: Daily) -> None:
        """Once, where they began it."""
        async with self._locks.hold(reply.user_id):
            async with self._bot.database.reading() as connection:
                attempt = await dailies.try_of(connection, daily.id, reply.user_id)
                if attempt is None or attempt.ended_at is None:
                    raise Refusal(tr("You have no result at this mission to share. `/daily` has today's."))
                with self._bot.languages.in_server(daily.guild_id):
                    post = await cards.shared(connection, daily, attempt)
            if attempt.shared:
                raise Refusal(
                    tr("You have shared it already, in {channel}.", channel=f"<#{attempt.channel_id}>")
                )
            if not await self._bot.announce(post, f"try{attempt.table_id}", attempt.channel_id):
                await reply.private(
                    tr("I cannot post it in the server, so here it is to copy:") + f"\n{post.text}"
                )
                return
            async with self._bot.database.transaction() as connection:
                await dailies.save_try(connection, replace(attempt, shared=True))
        if attempt.channel_id != reply.channel_id:
            await reply.private(tr("It is posted in {channel}.", channel=f"<#{attempt.channel_id}>"))

    async def _table_in_play(self, reply: Reply, daily: Daily) -> Table | None:
        """None if they may begin a try. Raises a Refusal if they may not."""
        async with self._bot.database.transaction() as connection:
            attempt = await dailies.try_of(connection, daily.id, reply.user_id)
            table = await tables.get(connection, attempt.table_id) if attempt else None
            marked = await jobs.pending(connection, MARK, marks.subject(daily.id, reply.user_id))
            server = await servers.get(connection, daily.guild_id)
        if table and table.live:
            return table
        if now() >= daily.closes_at:
            raise Refusal(tr("That day's mission has closed. `/daily` has today's."))
        if attempt or marked:
            raise Refusal(tr(_HAD_A_TRY))
        if reply.channel_id != server.daily_channel_id:
            require_game_channel(reply.interaction, server.game_channels)
        return None

    async def _thread(self, interaction: discord.Interaction, daily: Daily) -> int | None:
        """A private one if that is allowed, since a board would give the mission away."""
        home, threads = _home(interaction), self._bot.threads
        channel = self._bot.get_channel(home)
        if not (isinstance(channel, discord.TextChannel) and threads.possible_in(home)):
            return None
        if interaction.user.id in threads.kept_in_channel:
            return None
        with Reply.to(interaction).publicly():
            name = tr("{twist}: {player}", twist=cards.name_of(daily), player=interaction.user.display_name)
        private = not missing(interaction, "create_private_threads")
        try:
            return (await threads.open(channel, name, "normal", private=private)).id
        except discord.HTTPException as error:
            if passing(error):
                raise
            return None

    async def _begin(self, reply: Reply, daily: Daily, guild_id: int | None, channel_id: int) -> Table:
        """The try is stored with its first position, so a crash can neither use it up nor give two."""
        referee, seat, twist = self._bot.referee, seat_for(reply), stored(facts.TWIST(twist=daily.twist))
        table = Table(
            guild_id=guild_id,
            channel_id=channel_id,
            host_id=reply.user_id,
            game=daily.game,
            origin=f"{DAILY}{daily.id}",
            news=(twist,),
            note=twist,
            sealed_until=daily.closes_at,
            seats=(seat,),
        )
        there = await referee.live_in(channel_id)
        table = (
            there if there and _cut_short(there, daily, reply.user_id) else (await referee.open(table)).table
        )
        attempt = Try(
            daily_id=daily.id, user_id=reply.user_id, table_id=table.id, channel_id=_home(reply.interaction)
        )

        async def count_it(connection: Connection) -> None:
            await servers.note_name(connection, daily.guild_id, reply.user_id, seat.name, seat.account)
            await dailies.add_try(connection, attempt)

        async with referee.hold(table.id) as lobby:
            return (await referee.start(lobby, table.seats, daily.options, daily.seed, also=count_it)).table

    async def _table_ended(self, connection: Connection, table: Table, result: Result | None) -> str | None:
        """A try that is ended with no result ranks as a defeat at that point."""
        if not (table.daily_id and table.people) or not (
            daily := await dailies.get(connection, table.daily_id)
        ):
            return None
        attempt = await dailies.try_of(connection, daily.id, table.people[0])
        if attempt is None or attempt.table_id != table.id:
            return None
        if now() >= daily.closes_at:
            return facts.TOO_LATE() if result else None
        attempt, loaded = replace(attempt, ended_at=now()), self._bot.referee.with_game(table)
        with suppress(Damaged):
            if report := loaded.game.report(loaded.state):
                attempt = replace(
                    attempt,
                    won=report.won,
                    turns=report.turns,
                    losses=report.losses,
                    progress=report.progress,
                )
        await dailies.save_try(connection, attempt)
        placed = ranking.placed(await dailies.tries(connection, daily.id))
        place = next(place for place, each in placed if each.user_id == attempt.user_id)
        present, _ = await daily_streaks(connection, daily.guild_id, attempt.user_id)
        earned = [(0, Feat.UNDER_PAR)] if attempt.won and attempt.turns < daily.par else []
        earned += [(0, Feat.FULL_WEEK)] if present >= DAILY_WEEK else []
        feats = await achievements.at_table(connection, replace(table, guild_id=daily.guild_id), earned)
        return joined(
            [
                facts.PLACED(result=ranking.result(attempt), place=place, count=len(placed)),
                facts.STREAK(n=present),
                *feats,
            ]
        )

    async def _leave_marks(self, user_id: int) -> None:
        async with self._bot.database.transaction() as connection:
            for attempt in await dailies.open_tries(connection, user_id, now()):
                if daily := await dailies.get(connection, attempt.daily_id):
                    await jobs.put(connection, MARK, marks.subject(daily.id, user_id), daily.closes_at)
        self._bot.timers.nudge()


def _cut_short(table: Table, daily: Daily, user_id: int) -> bool:
    """Whether a restart came between opening their table and beginning its game."""
    return (table.status, table.daily_id, table.people) == (Status.LOBBY, daily.id, [user_id])


def _home(interaction: discord.Interaction) -> int:
    """The channel, or the one that its thread is in. A forum takes no messages, so its post will do."""
    parent = getattr(interaction.channel, "parent", None)
    return parent.id if isinstance(parent, discord.TextChannel) else interaction.channel_id or 0


async def _knock(dm: discord.DMChannel) -> None:
    try:
        await dm.send(**Post(tr("Here is the daily mission, as you asked."), framed=False).sent())
    except discord.Forbidden:
        raise Refusal(
            tr("Discord will not let me send you a DM, so nothing changed. Press **Play**.")
        ) from None
