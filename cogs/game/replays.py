"""Drawing replays: each once, one at a time, and the short ones first."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from bot import Graveyard
from bot.refusal import Refusal
from bot.tables.loaded import LoadedTable
from cogs.game.shortest_first import ShortestFirst
from games import IllegalMove, IllegalSetup, State, transcript
from games.drop_in import seats_at_start
from games.facts import term
from games.i18n import language, own_words
from rendering import Picture
from rendering.replay import LARGEST, MOST_FRAMES, animate, spread
from storage import moves, old_logs
from storage.moves import Entry

MOST_KEPT = 2 * LARGEST  # bytes
HANDICAP = 0.25  # seconds a frame, so the longest replay gives way to others for 20


class Replays:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        self._turns = ShortestFirst()  # a replay takes seconds and megabytes
        self._drawing: dict[Hashable, asyncio.Task[Picture]] = {}
        self._kept: OrderedDict[Hashable, Picture] = OrderedDict()  # the longest unused first
        bot.forgetting.append(self._forget)

    async def picture(self, loaded: LoadedTable) -> Picture:
        async with self._bot.database.reading() as connection:
            length = await old_logs.length(connection, loaded.table.id)
        if not length:
            raise _no_log(loaded)
        if (key := _key(loaded)) in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._drawing:
            self._drawing[key] = asyncio.create_task(self._draw(key, loaded, length), name="replay")
        return await asyncio.shield(self._drawing[key])

    async def _draw(self, key: Hashable, loaded: LoadedTable, length: int) -> Picture:
        try:
            async with self._turns.turn(min(length, MOST_FRAMES) * HANDICAP):
                async with self._bot.database.reading() as connection:
                    history = await moves.history(connection, loaded.table.id)
                if not history:
                    raise _no_log(loaded)
                picture = await asyncio.to_thread(_animated, loaded, history)
        finally:
            del self._drawing[key]
        self._kept[key] = picture
        while sum(len(each.png) for each in self._kept.values()) > MOST_KEPT:
            self._kept.popitem(last=False)
        return picture

    async def _forget(self, _user_id: int) -> None:
        """A picture with their name would never be shown again, but it should not linger either."""
        self._kept.clear()


def _key(loaded: LoadedTable) -> Hashable:
    """All that the picture depends on. Deleting a person changes their seat, but not the table's version."""
    table = loaded.table
    return table.id, table.version, table.seats, language.get(), frozenset(own_words.get().items())


def _no_log(loaded: LoadedTable) -> Refusal:
    if not loaded.table.snapshot:
        return Refusal(term("This game has not started yet."))
    return Refusal(term("This game is old and its moves have been deleted, so it has no replay."))


def states(loaded: LoadedTable, history: Sequence[Entry]) -> Iterator[State[Any]]:
    """The game played again from its seed. Read to its end, it has come to the stored position."""
    table, played = loaded.table, [(entry.seat, entry.move) for entry in history if entry.seat is not None]
    setup, state = (
        (seats_at_start(loaded.game, loaded.state, played), table.seed, table.options_in_force),
        None,
    )
    with suppress(IllegalMove, IllegalSetup):
        for state in transcript.replay(loaded.game, *setup, played, rules_version=table.rules_version):
            yield state
    if state != loaded.state:
        raise Refusal(
            term("This game's cards, maps or rules have been edited since, so I cannot play it again.")
        )


def _animated(loaded: LoadedTable, history: Sequence[Entry]) -> Picture:
    every = states(loaded, history)
    if loaded.drop_in:  # a frame for each reveal, and not for each press
        shown = [next(alike) for _clock, alike in groupby(every, loaded.game.clock)]
    else:
        wanted = set(spread(1 + sum(entry.seat is not None for entry in history)))
        shown = [state for index, state in enumerate(every) if index in wanted]
    return animate([loaded.labelled(loaded.game.view(state, None)) for state in shown])
