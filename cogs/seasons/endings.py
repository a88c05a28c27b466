"""All that a finished game adds to its players' records, in the transaction of its last move."""

from typing import Any

from bot.presenter import Presenter
from bot.tables.loaded import LoadedTable
from cogs.seasons import achievements, bests, ratings, scoring
from games.facts import joined
from games.feats import Feat
from storage import Connection
from storage.results import Result
from storage.tables import Table


async def score(connection: Connection, presenter: Presenter[Any], table: Table, result: Result) -> str:
    """Returns a fact that tells the players about it."""
    loaded = LoadedTable(table, presenter)
    scored = await scoring.enter(connection, loaded, result)
    earned = [*achievements.of_winners(loaded, result), *((seat, Feat.RARE_FIND) for seat in scored.finders)]
    if scored.rated:
        earned += await ratings.rate(connection, loaded, result)
    best, feats = (
        await bests.compare(connection, loaded),
        await achievements.at_table(connection, table, earned),
    )
    return joined([best, joined(scored.notes), *feats], "\n")
