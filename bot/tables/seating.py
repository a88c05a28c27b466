"""Starting and stopping a game that has no lobby, for an event that has chosen its players."""

from bot.tables.boards import Boards
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Also, Referee
from storage.tables import ChannelBusy, Status, Table


async def set_table(
    referee: Referee, table: Table, seed: str | None = None, *, check: Also | None = None
) -> LoadedTable | None:
    """Open it and begin its game, or carry on from a try that was cut short. None if its place is taken.

    `check` runs in the transaction that seats the players.
    """
    try:
        table_id = (await referee.open(table, also=check)).table.id
    except ChannelBusy:
        there = await referee.live_in(table.channel_id)
        if there is None or there.origin != table.origin:
            return None
        table_id = there.id
    async with referee.hold(table_id) as loaded:
        if loaded.table.status is Status.LOBBY:
            return await referee.start(loaded, loaded.table.seats, loaded.table.options, seed)
        return loaded


async def close_table(referee: Referee, boards: Boards, table_id: int, why: str) -> None:
    """Stop its game, unscored, unless that is over."""
    async with referee.hold(table_id) as loaded:
        if loaded.table.live:
            await referee.close(loaded, why)
    await boards.soon(table_id)
