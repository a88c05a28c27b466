"""Taking back a move: at once when alone, and by agreement between people."""

import asyncio
from collections.abc import Sequence
from typing import Any

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import fields, number
from bot.refusal import REFUSALS, Fleeting, Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.referee import player
from bot.text import listed, who
from cogs.game.records import Records
from cogs.game.replays import states
from games import State
from games.i18n import tr
from storage import moves
from storage.moves import Entry
from storage.tables import Status


class Undo:
    """A request keeps its state in its buttons: `<table>:<version>:<asker>:<seats that agree, as bits>`."""

    def __init__(self, bot: Graveyard, records: Records) -> None:
        self._bot, self._records = bot, records
        bot.router.add("undo-yes", self._agree)
        bot.router.add("undo-no", self._refuse)

    async def ask(self, reply: Reply, loaded: LoadedTable) -> None:
        if loaded.table.status is not Status.PLAYING:
            over = await self._records.last_over(reply)
            raise Refusal(_too_late(over) if over else tr("This game has not started yet."))
        seat, table = player(loaded, reply.user_id), loaded.table
        if table.daily_id:
            raise Refusal(tr("Moves cannot be taken back in the daily mission."))
        if table.origin:
            raise Refusal(tr("Moves cannot be taken back in a tournament."))
        if loaded.drop_in:
            raise Refusal(
                tr("Nothing is taken back in a party game. Until the reveal, you may choose again.")
            )
        if loaded.presenter.self_reported:  # such a game keeps its own stack of reports
            try:
                await self._bot.presses.move(reply, table.id, None, "undo")
            except REFUSALS as refusal:  # it would push the board up the screen
                raise Fleeting(*refusal.args) from None
        elif len(table.people) > 1:
            _last_move(await self._records.history(loaded), seat)
            with reply.publicly():
                await reply.public(_request(loaded, seat, 1 << seat))
        else:
            await self._take_back(table.id, table.version, seat)
            async with self._bot.boards.refreshing(table.id):
                await reply.private(tr("Taken back. A game with an undo scores no solo points."))

    async def _agree(self, reply: Reply, address: str) -> None:
        table_id, version, asker, agreed = map(number, fields(address, 4))
        loaded = await self._bot.referee.load(table_id, reply.channel_id)
        if loaded.table.version != version:
            with reply.publicly():
                await reply.update(await self._lapsed(loaded, version))
        elif agreed >> (seat := player(loaded, reply.user_id)) & 1:
            raise Refusal(tr("It is for the others to agree."))
        elif _awaited(loaded, agreed | 1 << seat):
            with reply.publicly():
                await reply.update(_request(loaded, asker, agreed | 1 << seat))
        else:
            await self._take_back(table_id, version, asker)
            async with self._bot.boards.refreshing(table_id):
                with reply.publicly():
                    await reply.update(Post(tr("{player}'s move was taken back.", player=loaded.name(asker))))

    async def _refuse(self, reply: Reply, table_id: str) -> None:
        """The version that the request was made for is in the Accept button beside this one."""
        loaded = await self._bot.referee.load(number(table_id), reply.channel_id)
        accept = next((each for each in reply.custom_ids if each.startswith("undo-yes:")), None)
        if accept is None:  # it has just been answered
            await reply.acknowledge()
        elif (version := number(fields(accept, 5)[2])) != loaded.table.version:
            with reply.publicly():
                await reply.update(await self._lapsed(loaded, version))
        else:
            seat = player(loaded, reply.user_id)
            with reply.publicly():
                words = tr("{player} says no, so the move stands.", player=loaded.name(seat))
            await reply.update(Post(words))

    async def _lapsed(self, loaded: LoadedTable, version: int) -> Post:
        """What became of a request, going by the next entry of the log. An undo is nobody's move."""
        if not (history := await self._records.history(loaded)):  # its log has been deleted
            return Post(tr("The game is over, so this request is closed."))
        following = next((each for each in history if each.version > version), None)
        if following and following.seat is None and following.undoable:
            return Post(tr("A move has been taken back, so this request is closed."))
        if not loaded.table.live:
            return Post(tr("The game ended before everybody agreed, so nothing was taken back."))
        return Post(tr("The game moved on before everybody agreed, so nothing was taken back."))

    async def _take_back(self, table_id: int, version: int, seat: int) -> None:
        async with self._bot.referee.hold(table_id) as loaded:
            if loaded.table.version != version:
                raise Refusal(tr("The game has just moved on, so nothing was taken back."))
            history = await self._records.history(loaded)
            index = _last_move(history, seat)
            state = await self._position_before(loaded, history, index)
            kept = _made_alongside(loaded, state, history[index + 1 :])
            await self._bot.referee.rewind(loaded, state, history[index], kept)

    async def _position_before(self, loaded: LoadedTable, history: Sequence[Entry], index: int) -> State[Any]:
        async with self._bot.database.transaction() as connection:
            stored = await moves.position_before(connection, loaded.table.id, history[index].version)
        if stored is not None:
            return loaded.game.load(stored)
        # A move from before format 0003 has none. The whole replay must come to the stored game.
        step = sum(entry.seat is not None for entry in history[:index])
        (state,) = await asyncio.to_thread(lambda: [s for s in states(loaded, history) if s.step == step])
        return state


def _too_late(over: LoadedTable) -> str:
    return tr(
        "{game} is over, and nothing can be taken back once a game has ended. `/game log` shows how it went.",
        game=over.presenter.title,
    )


def _last_move(history: Sequence[Entry], seat: int) -> int:
    """Where the seat's last move is in the log, if it and everything since may be taken back."""
    own = [index for index, entry in enumerate(history) if entry.seat == seat]
    if not own:
        raise Refusal(tr("You have made no move to take back."))
    if not all(entry.undoable for entry in history[own[-1] :]):
        raise Refusal(tr("Dice were rolled or something was revealed since, and that cannot be taken back."))
    return own[-1]


def _made_alongside(loaded: LoadedTable, before: State[Any], later: Sequence[Entry]) -> list[Entry]:
    """Moves that were no reply to the one taken back, as their seats were choosing at the same time."""
    return [entry for entry in later if entry.seat in loaded.game.to_move(before)]


def _awaited(loaded: LoadedTable, agreed: int) -> list[int]:
    return [
        n for n, seat in enumerate(loaded.table.seats) if seat.user_id is not None and not agreed >> n & 1
    ]


def _request(loaded: LoadedTable, asker: int, agreed: int) -> Post:
    table, awaited = loaded.table, _awaited(loaded, agreed)
    words = tr(
        "{player} asks to take back their last move. {players}, do you agree?",
        player=who(asker),
        players=listed(map(who, awaited)),
    )
    yes = button(tr("Accept"), f"undo-yes:{table.id}:{table.version}:{asker}:{agreed}", "success")
    return Post(loaded.named(words), rows=[[yes, button(tr("Decline"), f"undo-no:{table.id}")]])
