"""Taking back a move: at once when alone, and by agreement between people."""

import asyncio
from collections import deque
from collections.abc import Sequence

from bot import Graveyard
from bot.post import Post, button
from bot.referee import player
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import fields, number
from bot.sitting import Sitting
from bot.text import listed, who
from cogs.game.records import Records, states
from storage.moves import Entry


class Undo:
    """A request keeps its state in its buttons: `<table>:<version>:<asker>:<seats that agree, as bits>`."""

    def __init__(self, bot: Graveyard, records: Records) -> None:
        self._bot, self._records = bot, records
        bot.router.add("undo-yes", self._agree)
        bot.router.add("undo-no", self._refuse)

    async def ask(self, reply: Reply, sitting: Sitting) -> None:
        seat, table = player(sitting, reply.user_id), sitting.table
        if table.origin:
            raise Refusal("Moves cannot be taken back in a tournament.")
        if sitting.presenter.self_reported:  # such a game keeps its own stack of reports
            await self._bot.presses.move(reply, table.id, None, "undo")
        elif len(table.people) > 1:
            _last_move(await self._records.history(sitting), seat)
            await reply.public(_request(sitting, seat, 1 << seat))
        else:
            await self._take_back(table.id, table.version, seat)
            await reply.private("Taken back. A game with an undo scores no solo points.")
            await self._bot.boards.refresh(table.id)

    async def _agree(self, reply: Reply, address: str) -> None:
        table_id, version, asker, agreed = map(number, fields(address, 4))
        sitting = await self._bot.referee.load(table_id)
        seat = player(sitting, reply.user_id)
        if sitting.table.version != version:
            await reply.update(Post("The game moved on before everybody agreed, so nothing was taken back."))
        elif agreed >> seat & 1:
            raise Refusal("It is for the others to agree.")
        elif _awaited(sitting, agreed | 1 << seat):
            await reply.update(_request(sitting, asker, agreed | 1 << seat))
        else:
            await self._take_back(table_id, version, asker)
            await reply.update(Post(f"{sitting.name(asker)}'s move was taken back."))
            await self._bot.boards.refresh(table_id)

    async def _refuse(self, reply: Reply, table_id: str) -> None:
        sitting = await self._bot.referee.load(number(table_id))
        await reply.update(
            Post(f"{sitting.name(player(sitting, reply.user_id))} says no, so the move stands.")
        )

    async def _take_back(self, table_id: int, version: int, seat: int) -> None:
        async with self._bot.referee.hold(table_id) as sitting:
            if sitting.table.version != version:
                raise Refusal("The game has just moved on, so nothing was taken back.")
            history = await self._records.history(sitting)
            index = _last_move(history, seat)
            (state,) = await asyncio.to_thread(deque, states(sitting, history[:index]), 1)
            await self._bot.referee.rewind(sitting, state, history[index])


def _last_move(history: Sequence[Entry], seat: int) -> int:
    """Where the seat's last move is in the log, if it and everything since may be taken back."""
    own = [index for index, entry in enumerate(history) if entry.seat == seat]
    if not own:
        raise Refusal("You have made no move to take back.")
    if not all(entry.undoable for entry in history[own[-1] :]):
        raise Refusal("Dice were rolled or something was revealed since, and that cannot be taken back.")
    return own[-1]


def _awaited(sitting: Sitting, agreed: int) -> list[int]:
    return [
        n for n, seat in enumerate(sitting.table.seats) if seat.user_id is not None and not agreed >> n & 1
    ]


def _request(sitting: Sitting, asker: int, agreed: int) -> Post:
    table, awaited = sitting.table, _awaited(sitting, agreed)
    words = f"{who(asker)} asks to take back their last move. {listed(map(who, awaited))}, do you agree?"
    yes = button("Accept", f"undo-yes:{table.id}:{table.version}:{asker}:{agreed}", "success")
    return Post(sitting.named(words), rows=[[yes, button("Decline", f"undo-no:{table.id}")]])
