"""The lobby that opens by itself when a game in a series ends."""

from bot.discord.clock import now
from bot.drop_in import Sequel
from bot.tables.loaded import LoadedTable
from games.drop_in import Presence
from storage.tables import Status, Table


def sequel_of(ended: LoadedTable) -> Sequel | None:
    """There is none unless the game was played out, and some person was still playing."""
    if ended.table.status is not Status.FINISHED or not ended.drop_in:
        return None
    if not ended.people_who_are(Presence.PLAYING) or (ended.state.outcome and ended.state.outcome.called_off):
        return None
    return ended.drop_in.sequel(ended.options)


def lobby_after(ended: LoadedTable, sequel: Sequel) -> Table:
    """Its clock runs down to the start. It is posted by its redraw job, once the result has been read."""
    table = ended.table
    seats = [table.seats[seat] for seat in ended.people_who_are(Presence.PLAYING)]
    seats.sort(key=lambda seat: seat.user_id != table.host_id)
    return Table(
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        host_id=seats[0].user_id,
        game=sequel.presenter.name,
        options=sequel.options,
        rules_version=sequel.presenter.game.rules_version,
        level=table.level,
        pace=table.pace,
        moved_at=now(),
        clock_started_at=now(),
        seats=tuple(seats),
    )
