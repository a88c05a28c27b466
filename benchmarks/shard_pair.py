"""Two real processes with a shard each, on one PostgreSQL database, and ways to wait for what they do."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from benchmarks.crowd import labelled
from benchmarks.shard_audits import Witness, rows
from benchmarks.standin import Exchange, Json, StandIn
from storage import Database

SHARDS = 0, 1
PATIENCE = 60  # seconds, for whatever must happen; a killed process's jobs stay leased for 15


class Stuck(Exception):
    """Something that had to happen did not."""


class Pair:
    def __init__(self, standin: StandIn, url: str, folder: Path, running: AsyncExitStack) -> None:
        self.standin, self.database, self.witness = standin, Database(url), Witness(standin)
        self.processes: dict[int, asyncio.subprocess.Process] = {}
        self.faults: set[str] = set()
        self._url, self._folder, self._running = url, folder, running
        self._lives = Counter[int]()
        standin.on_message, standin.on_request = self.witness.see, self.witness.hear

    async def start(self, shard: int) -> None:
        self._lives[shard] += 1
        bot = self.standin.bot(
            self._folder / f"shard{shard}",
            DATABASE_URL=f"{self._url}?benchmark.shard={shard}",
            DISCORD_API_URL=self.standin.api_for(f"{shard}.{self._lives[shard]}"),
            SHARD_COUNT=str(len(SHARDS)),
            SHARD_IDS=str(shard),
        )
        self.processes[shard] = await self._running.enter_async_context(bot)

    def place(self, channel_id: int, guild_id: int) -> int:
        self.standin.channels[channel_id] = {"guild_id": str(guild_id)}
        return channel_id

    async def rows(self, query: str) -> list[Any]:
        async with self.database.reading() as connection:
            return await rows(connection, query)

    async def until(self, what: str, condition: str | Callable[[], object]) -> Any:
        """A string is a query, which must find a row."""
        ends = time.monotonic() + PATIENCE
        while not (found := await self.rows(condition) if isinstance(condition, str) else condition()):
            if time.monotonic() > ends:
                raise Stuck(f"waited in vain until {what}")
            await asyncio.sleep(0.1)
        return found

    async def answered(self, sent: Awaitable[Exchange]) -> Json:
        exchange = await sent
        try:
            return await asyncio.wait_for(exchange.answer, PATIENCE)
        except TimeoutError:
            raise Stuck(f"no answer came in channel {exchange.channel_id}") from None

    def board(self, channel_id: int) -> Json:
        """Empty if there is none."""
        return self.standin.messages.get(self.standin.boards.get(channel_id, 0), {})

    async def press(self, channel_id: int, person: int, label: str, panel: Json | None = None) -> Json:
        """Without a panel, on the channel's board, once that has the label."""
        custom_id = await self.until(
            f"channel {channel_id} offered {label}", lambda: labelled(panel or self.board(channel_id), label)
        )
        return await self.answered(self.standin.press(panel or self.board(channel_id), person, custom_id))

    async def audit(self) -> None:
        async with self.database.reading() as connection:
            self.faults.update(await self.witness.faults(connection))
        logs = sorted(self._folder.glob("shard*.log"))
        self.faults.update(f"a traceback in {log.name}" for log in logs if "Traceback" in log.read_text())


@asynccontextmanager
async def pair_on(url: str, folder: Path) -> AsyncIterator[Pair]:
    """Neither is started yet. Their logs go in the folder."""
    async with StandIn().serving() as standin, AsyncExitStack() as running:
        pair = Pair(standin, url, folder, running)
        running.push_async_callback(pair.database.close)
        yield pair
