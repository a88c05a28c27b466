"""The real process under a rush for replays: thirty people ask for a long game's, and then one for a tiny game's."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from benchmarks.standin import Exchange, StandIn
from bot import create_bot
from bot.settings import Settings
from games import RESIGN
from storage.tables import Seat, Table

LONG, TINY = range(10, 17), 20  # channels
CROWD = range(100, 130)


async def play_games(database: Path) -> None:
    """Whole games of Survival, and one of Teeth that is given up at once."""
    bot, rng = create_bot(Settings(database_url=str(database))), Random(0)
    await bot.database.open()
    await bot.load_cogs()
    for channel, name, people in [*((each, "survival", 1) for each in LONG), (TINY, "teeth", 2)]:
        seats = tuple(Seat(number + 1, f"user{number + 1}") for number in range(people))
        lobby = await bot.referee.open(Table(guild_id=None, channel_id=channel, game=name, seats=seats))
        loaded = await bot.referee.start(lobby, seats, {}, "seed")
        while loaded.table.live:
            game, state, seat = loaded.game, loaded.state, loaded.to_move[0]
            move = game.choose(game.view(state, seat), game.moves(state, seat), "normal", rng)
            loaded = await bot.referee.play(loaded, seat, RESIGN if channel == TINY else move)
    await bot.database.close()


async def waited(exchange: Exchange) -> float:
    """Until the picture is there. A deferred command is first answered with words."""
    await exchange.answer
    return time.perf_counter() - exchange.sent_at


async def rush(standin: StandIn, process: psutil.Process, channels: list[int]) -> str:
    before = sum(process.cpu_times()[:2])
    asked = [
        await standin.command(channel, user, "game replay")
        for channel, user in zip(channels, CROWD, strict=False)
    ]
    long = asyncio.gather(*map(waited, asked))
    await asyncio.sleep(0.3)
    tiny = await waited(await standin.command(TINY, 1, "game replay"))
    slowest = max(await long)
    return f"the last waited {slowest:.1f} s and the tiny one {tiny:.1f} s, for {sum(process.cpu_times()[:2]) - before:.1f} s of CPU"


async def main(database: Path) -> None:
    await play_games(database)
    for name, channels in (
        ("Thirty of one game", [LONG[0]] * len(CROWD)),
        ("Six different games", list(LONG[1:])),
    ):
        async with StandIn().serving() as standin, standin.bot(database) as process:
            print(f"{name}:", await rush(standin, psutil.Process(process.pid), channels))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "replays.db")))
