"""Keeping each table's message in step with the database."""

import logging
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum

import discord

from bot import compose
from bot.locks import Locks
from bot.post import Post
from bot.referee import Referee
from bot.reply import Reply
from bot.schedule import Chore
from bot.sitting import Sitting
from storage import Database, jobs, tables
from storage.tables import Table

log = logging.getLogger(__name__)


class Code(IntEnum):
    CHANNEL_GONE = 10003
    MESSAGE_GONE = 10008
    TOO_MANY_EDITS = 30046
    THREAD_ARCHIVED = 50083


POST_ANEW = {Code.MESSAGE_GONE, Code.TOO_MANY_EDITS, Code.THREAD_ARCHIVED}


class Boards:
    """One table's edits take turns, and each draws the newest state, so an old board never lands last."""

    def __init__(self, client: discord.Client, database: Database, referee: Referee) -> None:
        self._client = client
        self._database = database
        self._referee = referee
        self._easels = Locks()
        self._shown: dict[int, int] = {}  # versions by table, whose redraw jobs are yet to be dropped

    def channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)

    async def answer(self, reply: Reply, sitting: Sitting, step: str = "", page: int = 0) -> None:
        """Show a change that a press made. A press on the board itself takes one request to Discord."""
        table = sitting.table
        if reply.in_panel or reply.message_id is None or table.message_id not in (None, reply.message_id):
            await (reply.dismiss() if reply.in_panel else reply.acknowledge())
            await self.refresh(table.id)
            return
        async with self._easels.hold(table.id) as waited:
            if waited and (newest := await self._referee.load(table.id)).table.version > table.version:
                sitting, step, page = newest, "", 0
            await reply.update(compose.board(sitting, step, page))
            await self._drawn(sitting.table, reply.message_id)

    async def post(self, reply: Reply, table_id: int) -> None:
        """Answer with the board as a new message, and take the old one down."""
        async with self._easels.hold(table_id):
            sitting = await self._referee.load(table_id)
            await self._drawn(sitting.table, await reply.public(self._first_or_again(sitting)))
            await self._take_down(sitting.table)

    async def refresh(self, table_id: int, *, even_if_current: bool = False) -> None:
        """Edit with the bot's own token, if a change is waiting to be shown. Calls that queue up merge.

        If Discord refuses, the change stands and its redraw job tries again.
        """
        try:
            await self.redraw(table_id, even_if_current=even_if_current)
        except discord.HTTPException as error:
            log.warning("Table %d could not be redrawn: %s", table_id, error)

    async def redraw(self, table_id: int, *, even_if_current: bool = False) -> None:
        """As `refresh`, but a refusal is raised."""
        async with self._easels.hold(table_id):
            async with self._database.transaction() as connection:
                shown, self._shown = self._shown, {}
                await jobs.settle(connection, Chore.REDRAW, shown)
                wanted = even_if_current or await jobs.pending(connection, Chore.REDRAW, table_id)
                table = await tables.get(connection, table_id) if wanted else None
            if table is None:
                return
            try:
                await self._drawn(table, await self._edit_or_send(self._referee.sitting(table)))
            except discord.NotFound as error:
                if error.code != Code.CHANNEL_GONE:
                    raise
                await self._abandon(table_id)

    async def _edit_or_send(self, sitting: Sitting) -> int | None:
        table, post = sitting.table, self._first_or_again(sitting)
        if table.message_id is not None:
            try:
                await self.channel(table).get_partial_message(table.message_id).edit(**post.edited())
            except discord.HTTPException as error:
                if error.code not in POST_ANEW:
                    raise
            else:
                return table.message_id
        if table.status is tables.Status.CLOSED:
            return table.message_id  # not worth a new message
        message = await self.channel(table).send(**post.sent())
        await self._take_down(table)
        return message.id

    def _first_or_again(self, sitting: Sitting) -> Post:
        """A board pings only the first time that it is posted."""
        post = compose.board(sitting)
        return post if sitting.table.message_id is None else replace(post, pings=())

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
        async with self._referee.hold(table_id) as sitting:
            gone = "Its channel was deleted."
            closed = await self._referee.close(sitting, gone) if sitting.table.live else sitting
        await self._drawn(closed.table, None)
