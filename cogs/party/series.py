"""A party of several games, one after another."""

from collections import Counter
from random import SystemRandom
from typing import get_args

from bot.text import who
from games.facts import Message, joined
from games.party.options import Name
from storage import Connection, results
from storage.results import Result
from storage.tables import Table

LENGTH = 3
MOST_NAMED = 5

TOTALS = Message(
    "party.series.totals",
    "🎉 The party's points after {n} game: {standings}.",
    "🎉 The party's points after {n} games: {standings}.",
)


def drawn() -> list[str]:
    return SystemRandom().sample(get_args(Name), LENGTH)


async def totals(connection: Connection, table: Table, result: Result | None) -> str | None:
    """For each last board of a series. Its games hold the channel throughout, so they are its latest."""
    series = list(table.options.get("series", ())) if table.game in get_args(Name) else []
    if result is None or table.game not in series:
        return None
    series = series[: series.index(table.game) + 1]
    played = await results.latest_in(connection, table.channel_id, len(series))
    if [each.game for each in played] != series:
        return None
    points: Counter[int] = Counter()
    for player in (player for each in played for player in each.players):
        if player.user_id and player.points and (seat := table.seat_of(player.user_id)) is not None:
            points[seat] += player.points
    standings = [f"{who(seat)} ({total})" for seat, total in points.most_common(MOST_NAMED)]
    return TOTALS(n=len(series), standings=joined(standings, ", ")) if standings else None
