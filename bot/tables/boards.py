"""Keeping each table's message in step with the database."""

import hashlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import discord

from bot.discord.clock import EARLY, now
from bot.discord.languages import Languages
from bot.discord.locks import Locks
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.requests import Code
from bot.discord.throttle import waiting_on_discord
from bot.refusal import REFUSALS
from bot.tables import compose
from bot.tables.deadlines import restarted
from bot.tables.loaded import LoadedTable
from bot.tables.pacing import Pacing, paced
from bot.tables.referee import Referee, require_playing
from games.facts import Message
from games.i18n import saying, speaking
from storage import Connection, Database, jobs, tables, threads
from storage.shards import Shards
from storage.tables import ChannelBusy, Status, Table

log = logging.getLogger(__name__)

REDRAW = "redraw"  # the kind of job that every save plans, and a successful edit cancels
POST_ANEW = {Code.MESSAGE_GONE, Code.TOO_MANY_EDITS, Code.THREAD_ARCHIVED}
SLOW = 1.5  # seconds; a race's clock gets back the time of an edit that takes longer

CHANNEL_GONE = Message("table.channel_gone", "Its channel was deleted.")

# Puts a table's board in front of its players, and returns the message that it is on.
Show = Callable[[LoadedTable], Awaitable[int | None]]


class Boards:
    """One table's edits take turns, and each draws the newest state, so an old board never lands last."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        referee: Referee,
        pacing: Pacing,
        nudge: Callable[[], None],
        languages: Languages,
        share: Shards | None = None,
    ) -> None:
        self._client = client
        self._database = database
        self._referee = referee
        self._pacing, self._nudge = pacing, nudge
        self._languages = languages
        self._share = share or Shards()
        self._edit_locks = Locks(waiting_on_discord)
        self._shown: dict[int, int] = {}  # versions by table, whose redraw jobs are yet to be dropped
        self._failed: set[int] = set()  # tables whose latest change could not be shown

    def channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)

    def stuck(self, table_id: int) -> bool:
        """The players cannot see the latest change. The table's clocks start afresh once they can."""
        return table_id in self._failed

    def drawing(self, table_id: int) -> bool:
        return self._edit_locks.wanted_by(table_id) > 0

    async def answer(self, reply: Reply, loaded: LoadedTable, step: str = "", page: int = 0) -> None:
        """Show a change that a press made. A press on the board itself takes one request to Discord."""
        table_id = loaded.table.id
        if loaded.table.guild_id is None:
            await self._languages.keep(reply.interaction)
        if _on_board(reply, loaded.table):
            if crowded := loaded.drop_in and self.drawing(table_id):  # a whole room may be pressing Join
                await reply.acknowledge()
            async with self._edit_locks.hold(table_id) as waited:
                if crowded and self._shown.get(table_id, -1) >= loaded.table.version:
                    return
                newest = await self._referee.load(table_id) if waited else loaded
                if newest.table.version > loaded.table.version:
                    step, page = "", 0
                if _on_board(reply, newest.table) and await self._update(reply, newest, step, page):
                    return
        async with self.refreshing(table_id):
            await (reply.dismiss() if reply.in_panel else reply.acknowledge())

    async def post(self, reply: Reply, table_id: int) -> None:
        """Answer with the board as a new message, and take the old one down."""

        async def show(loaded: LoadedTable) -> int:
            try:
                return await reply.public(_first_or_again(loaded))
            except discord.NotFound as error:
                if error.code != Code.INTERACTION_EXPIRED:
                    raise
                return await self._send(loaded)

        if reply.interaction.guild_id is None:
            await self._languages.keep(reply.interaction)
        async with self._edit_locks.hold(table_id):
            loaded = await self._referee.load(table_id)
            await self._draw(loaded, show, news=False)
        await self._take_down(loaded.table)

    async def bring_down(self, table_id: int) -> Table:
        """Post the board anew with the bot's own token. Returns the table, with where its board is now."""
        async with self._edit_locks.hold(table_id):
            loaded = await self._referee.load(table_id)
            message_id = await self._draw(loaded, self._send, news=False)
        await self._take_down(loaded.table)
        return replace(loaded.table, message_id=message_id)

    async def move(self, table_id: int, guild_id: int | None, channel_id: int) -> None:
        """Take a live table to another channel, where its board is yet to be posted. Raises ChannelBusy."""

        async def unpost(connection: Connection) -> None:
            if await tables.live_in(connection, channel_id):
                raise ChannelBusy
            await tables.set_message(connection, table_id, None)

        async with self._edit_locks.hold(table_id), self._referee.hold(table_id) as held:
            require_playing(held)
            await self._referee.save(
                held, replace(held.table, guild_id=guild_id, channel_id=channel_id), also=unpost
            )
        await self._take_down(held.table)

    async def soon(self, table_id: int) -> None:
        """Have the table's own job show a change at once, for a caller that must not wait for Discord."""
        async with self._database.transaction() as connection:
            await jobs.hasten(connection, REDRAW, table_id, now())
        self._nudge()

    @asynccontextmanager
    async def catching_up(
        self, reply: Reply, table_id: int, outdated: Callable[[LoadedTable], bool]
    ) -> AsyncIterator[None]:
        """Around a press. If it is refused on a board that is behind, its token redraws that board.

        That works even where the bot's own edits do not. `outdated` says whether the control is an old one.
        """
        try:
            yield
        except REFUSALS:
            if reply.message_id is not None and not reply.in_panel:
                with suppress(*REFUSALS):  # the table is gone, or cannot be read
                    await self._catch_up(reply, table_id, outdated)
            raise

    @asynccontextmanager
    async def refreshing(self, table_id: int) -> AsyncIterator[None]:
        """Around the answer to a change. The board follows, even if that answer fails."""
        try:
            yield
        except discord.HTTPException:
            await self.refresh(table_id)
            raise
        await self.refresh(table_id)

    async def refresh(self, table_id: int, *, even_if_current: bool = False) -> None:
        """Edit with the bot's own token, if a change is waiting to be shown. Calls that queue up merge.

        If Discord refuses, the change stands and its redraw job tries again.
        """
        try:
            await self.redraw(table_id, even_if_current=even_if_current)
        except discord.HTTPException as error:
            log.warning("Table %d could not be redrawn: %s", table_id, error)

    async def redraw(self, table_id: int, *, even_if_current: bool = False) -> float | None:
        """As `refresh`, but a refusal is raised. If it is too soon to edit, returns when to try again."""
        async with self._edit_locks.hold(table_id):
            table, behind = await self._look_up(table_id)
            if table is None or not (behind or even_if_current):
                return None
            if not self._share.serve(table.guild_id):  # its own process keeps its edits in order
                await self.soon(table_id)
                return None
            loaded = self._referee.with_game(table)
            if (due := self._pacing.due(loaded)) and due > now() + EARLY:
                return due
            try:
                message_id = await self._draw(loaded, self._edit_or_send, news=behind)
            except discord.NotFound as error:
                if error.code != Code.CHANNEL_GONE:
                    raise
                await self._abandon(table_id)
                return None
        if message_id != table.message_id:
            await self._take_down(table)
        return None

    async def _look_up(self, table_id: int) -> tuple[Table | None, bool]:
        """The table, and whether a change to it is waiting to be shown."""
        async with self._database.transaction() as connection:
            shown, self._shown = self._shown, {}
            await jobs.settle(connection, REDRAW, shown)
            behind = self.stuck(table_id) or await jobs.pending(connection, REDRAW, table_id)
            return await tables.get(connection, table_id), behind

    async def _catch_up(self, reply: Reply, table_id: int, outdated: Callable[[LoadedTable], bool]) -> None:
        async with self._edit_locks.hold(table_id):
            loaded = await self._referee.load(table_id, reply.channel_id)
            if self._shown.get(table_id) == loaded.table.version and _on_board(reply, loaded.table):
                return  # a double click: the first has drawn it
            async with self._database.transaction() as connection:
                behind = self.stuck(table_id) or await jobs.pending(connection, REDRAW, table_id)
            if not _on_board(reply, loaded.table):
                if outdated(loaded):  # a copy that could not be taken down, or one from before a restore
                    with suppress(discord.HTTPException), reply.publicly():
                        await reply.update(compose.board(loaded))
                return
            if paced(loaded) and not self.stuck(table_id):
                return  # its next edit is planned already
            if not (behind or outdated(loaded)) or await self._update(reply, loaded, news=behind):
                return
        await self.refresh(table_id, even_if_current=True)

    async def _update(
        self, reply: Reply, loaded: LoadedTable, step: str = "", page: int = 0, *, news: bool = True
    ) -> bool:
        """Draw on the pressed message. Returns whether that worked."""

        async def show(shown: LoadedTable) -> int | None:
            await reply.update(compose.board(shown, step, page))
            return reply.message_id

        try:
            await self._draw(loaded, show, news=news and not step)
        except discord.HTTPException as error:
            log.warning("Table %d could not be drawn in answer to a press: %s", loaded.table.id, error)
            return False
        return True

    async def _draw(self, loaded: LoadedTable, show: Show, *, news: bool) -> int | None:
        """`news`: the players have yet to see this change, so a failure stops their clocks."""
        table = loaded.table
        if self.stuck(table.id) and table.live:
            loaded = self._referee.with_game(restarted(table))
        began, news = now(), news and not self._pacing.has_shown_round(loaded)
        self._pacing.editing(loaded)
        try:
            async with self._for_readers_of(table):
                message_id = await show(loaded)
        except Exception:  # Discord's refusal, or a presenter's fault
            if table.live and (news or table.message_id is None):
                self._failed.add(table.id)
            raise
        self._pacing.edited(loaded)
        await self._drawn(table, message_id)
        timed, took = loaded.table, now() - began
        if news and took > SLOW and table.live and timed.clock_started_at is not None:
            timed = replace(timed, clock_started_at=timed.clock_started_at + took)
        if timed != table:
            await self._retime(table, timed)
        self._failed.discard(table.id)  # only now, or the old clock could ring first
        return message_id

    @asynccontextmanager
    async def _for_readers_of(self, table: Table) -> AsyncIterator[None]:
        """A board is in its server's language, or in a DM in its player's."""
        if table.guild_id is not None:
            with self._languages.in_server(table.guild_id):
                yield
        else:
            with speaking(await self._languages.of_person(next(iter(table.people), 0))), saying({}):
                yield

    async def _retime(self, drawn: Table, timed: Table) -> None:
        """Store the time that was given back, unless the clock that lost it has stopped since."""
        async with self._referee.hold(drawn.id) as held:
            if held.table.version == drawn.version:
                self._shown[drawn.id] = (await self._referee.save(held, timed)).table.version
            elif (
                held.table.live
                and drawn.clock_started_at
                and held.table.clock_started_at == drawn.clock_started_at
            ):
                await self._referee.save(held, replace(held.table, clock_started_at=timed.clock_started_at))

    async def _edit_or_send(self, loaded: LoadedTable) -> int | None:
        table = loaded.table
        if table.message_id is not None:
            try:
                board = self.channel(table).get_partial_message(table.message_id)
                await board.edit(**compose.board(loaded).edited())
            except discord.HTTPException as error:
                if error.code not in POST_ANEW:
                    raise
            else:
                return table.message_id
        if table.status is Status.CLOSED:
            return table.message_id  # not worth a new message
        return await self._send(loaded)

    async def _send(self, loaded: LoadedTable) -> int:
        """With the nonce, Discord drops the retry of a request that timed out but had gone through."""
        table = loaded.table
        nonce = hashlib.sha256(f"{table.channel_id} {table.id} {table.version} {table.message_id}".encode())
        sent = await self.channel(table).send(**_first_or_again(loaded).sent(), nonce=nonce.hexdigest()[:25])
        return sent.id

    async def _drawn(self, table: Table, message_id: int | None) -> None:
        """The next redraw drops the spent jobs all at once. A crash before that costs a needless edit."""
        self._shown[table.id] = table.version
        if message_id is not None and message_id != table.message_id:
            async with self._database.transaction() as connection:
                await tables.set_message(connection, table.id, message_id)

    async def _take_down(self, table: Table) -> None:
        if table.message_id is not None:
            with suppress(discord.HTTPException):  # if it stays, its controls go stale by themselves
                await self.channel(table).get_partial_message(table.message_id).delete()

    async def _abandon(self, table_id: int) -> None:
        async with self._referee.hold(table_id) as loaded:
            async with self._database.transaction() as connection:  # or its next game would be sent there
                await threads.remove(connection, loaded.table.channel_id)
            closed = await self._referee.close(loaded, CHANNEL_GONE()) if loaded.table.live else loaded
        self._failed.discard(table_id)
        self._pacing.forget(table_id)
        await self._drawn(closed.table, None)


def _on_board(reply: Reply, table: Table) -> bool:
    return (
        not reply.in_panel and reply.message_id is not None and table.message_id in (None, reply.message_id)
    )


def _first_or_again(loaded: LoadedTable) -> Post:
    """A board pings only the first time that it is posted."""
    post = compose.board(loaded)
    return post if loaded.table.message_id is None else replace(post, pings=())
