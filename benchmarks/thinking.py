"""How long the computer's work waits when thirty `hard` moves are asked for at once."""

import asyncio
import time

from bot.tables import workers
from bot.tables.loaded import LoadedTable
from cogs.hougan.presenter import HouganPresenter
from cogs.madness.minigames import MINIGAMES
from storage.tables import Table

PRESENTERS = {"fourrow": MINIGAMES["fourrow"], "hougan": HouganPresenter()}


async def think(name: str, table_id: int, after: float = 0) -> float:
    await asyncio.sleep(after)
    presenter, began = PRESENTERS[name], time.perf_counter()
    state = presenter.game.new(seed=str(table_id))
    loaded = LoadedTable(Table(id=table_id, guild_id=1, channel_id=table_id, game=name), presenter, state)
    await workers.choose(loaded, loaded.to_move[0], "hard")
    return time.perf_counter() - began


async def main() -> None:
    await asyncio.gather(*(think("fourrow", table_id) for table_id in range(4)))  # to start the workers
    print(f"One hard move alone: {await think('fourrow', 5):.2f} s")
    for when in ("the first since the start", "a later one", "one more"):
        *searches, hint = await asyncio.gather(
            *(think("fourrow", n) for n in range(30)), think("hougan", 99, 1)
        )
        print(f"The last of thirty: {max(searches):.1f} s. A Hougan hint among them, {when}: {hint:.2f} s")


if __name__ == "__main__":
    asyncio.run(main())
