import csv
import io

import pytest

from tests.seasons.steps import three_moves_each


@pytest.fixture
def quick_win(world):
    """`winner` takes one victim from `loser` in three moves. Returns the last board's text and the points."""

    async def play(winner, loser, game="fourrow"):
        await winner.slash("zombiemadness challenge", opponent=loser, game=game)
        await loser.press("Accept")
        await three_moves_each(world, winner.channel)
        await loser.press("Resign", (await loser.slash("game resign")).shown)
        return (await winner.board()).text, sum(
            each.points for each in (await world.result(winner.channel)).players
        )

    return play


@pytest.fixture
def ledger(world):
    """The season's export, as rows."""

    async def read(**options):
        file = (await world.cat.slash("season export", **options)).shown.file()
        return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))

    return read
