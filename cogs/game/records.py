"""What the move log gives: the story so far, a replay and a transcript."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from bot import Graveyard
from bot.post import Post
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import number
from bot.sitting import Sitting
from bot.text import latest
from games import IllegalMove, IllegalSetup, State, transcript
from games.dice import seal
from rendering import Picture
from rendering.replay import animate, spread
from storage import moves, tables
from storage.moves import Entry

LOG_SHOWN = 3000  # characters; a longer log comes as a file too


class Records:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        self._projector = asyncio.Lock()  # a replay takes seconds and megabytes, so one at a time
        bot.router.add("replay", self._pressed)

    async def history(self, sitting: Sitting) -> list[Entry]:
        async with self._bot.database.reading() as connection:
            return await moves.history(connection, sitting.table.id)

    async def log(self, reply: Reply, sitting: Sitting) -> None:
        seat, history = sitting.table.seat_of(reply.user_id), await self.history(sitting)
        lines = [sitting.named(line.text) for entry in history for line in entry.lines if line.shows_to(seat)]
        shown = latest(lines, LOG_SHOWN)
        whole = ("log.txt", _unformatted("\n".join(lines)).encode()) if len(shown) < len(lines) else None
        heading = f"### {sitting.presenter.title}: {'the end of the log' if whole else 'the log'}"
        await reply.private(Post("\n".join(shown) or "Nothing has happened yet.", heading, download=whole))

    async def replay(self, reply: Reply) -> None:
        if (sitting := await self._last_over(reply)) is None:
            raise Refusal("No game has finished in this channel yet.")
        await reply.public(await self._film(sitting))

    async def verify(self, reply: Reply) -> None:
        live = (await self._bot.referee.in_channel(reply.interaction.channel_id, or_last=True)).table
        lines, file = [], None
        if live.live and live.seed:
            lines.append(
                f"The game under way is sealed with `{seal(live.seed)}`. Its seed shows when it ends."
            )
        if sitting := await self._last_over(reply):
            setup, *rest = await self.history(sitting)
            played = [(entry.seat, entry.move, entry.dice) for entry in rest if entry.seat is not None]
            written = transcript.write(
                sitting.game, sitting.state, sitting.table.options_in_force, setup.dice, played
            )
            file = f"{written.game}-{sitting.table.id}.json", written.model_dump_json(indent=1).encode()
            lines.append(
                f"The last finished game was **{sitting.presenter.title}**. The SHA-256 of its seed, "
                f"`{written.seed}`, is the seal that its board showed: `{written.seal}`.\n"
                f"`graveyard verify {file[0]}` plays it again and checks every roll."
            )
        await reply.private(Post("\n\n".join(lines) or "This game has not started yet.", download=file))

    async def _pressed(self, reply: Reply, table_id: str) -> None:
        await reply.private(
            await self._film(await self._bot.referee.load(number(table_id), reply.channel_id))
        )

    async def _last_over(self, reply: Reply) -> Sitting | None:
        async with self._bot.database.transaction() as connection:
            table = await tables.last_played_in(connection, reply.interaction.channel_id or 0)
        return self._bot.referee.sitting(table) if table else None

    async def _film(self, sitting: Sitting) -> Post:
        history = await self.history(sitting)
        async with self._projector:
            picture = await asyncio.to_thread(_animated, sitting, history)
        players = ", ".join(map(sitting.name, range(len(sitting.table.seats))))
        return Post("", f"### Replay: {sitting.presenter.title}\n{players}", picture, framed=False)


def states(sitting: Sitting, history: Sequence[Entry]) -> Iterator[State[Any]]:
    """The game played again from its seed. Read to its end, it has come to the stored position."""
    table, played = sitting.table, [(entry.seat, entry.move) for entry in history if entry.seat is not None]
    setup, state = (len(table.seats), table.seed, table.options_in_force), None
    with suppress(IllegalMove, IllegalSetup):
        for state in transcript.replay(sitting.game, *setup, played, rules_version=table.rules_version):
            yield state
    if state != sitting.state:
        raise Refusal("This game's cards, maps or rules have been edited since, so I cannot play it again.")


def _animated(sitting: Sitting, history: Sequence[Entry]) -> Picture:
    wanted = set(spread(1 + sum(entry.seat is not None for entry in history)))
    shown = (state for index, state in enumerate(states(sitting, history)) if index in wanted)
    return animate([sitting.game.view(state, None) for state in shown])


def _unformatted(text: str) -> str:
    """Drops our markup, and the escapes that kept users' text from being any."""
    return re.sub(r"\\(.)|\*\*|`|^-# |[\u200b\u2068\u2069]", r"\1", text, flags=re.MULTILINE)
