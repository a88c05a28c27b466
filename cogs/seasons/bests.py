"""A solo mission's score, set against its player's best, and their daily streak."""

import hashlib
from typing import Any

from bot.discord.clock import now
from bot.tables.loaded import LoadedTable
from cogs.seasons import facts
from games.daily import streaks
from storage import Connection, dailies, honours

DAILY, OWN_RULES = "daily", "own:"  # set-ups, beside the difficulties


async def compare(connection: Connection, loaded: LoadedTable) -> str:
    """Returns a fact for the last board. In a server, the best is of that server and the player's DM."""
    table = loaded.table
    person = table.seats[0].user_id
    if len(table.seats) > 1 or not person or (report := loaded.game.report(loaded.state)) is None:
        return ""
    score = facts.NUMERAL(number=report.score)
    if table.assisted:
        return facts.ASSISTED_SCORE(score=score)
    setup, places = _setup(loaded), None if table.guild_id is None else [table.guild_id, None]
    best = (await honours.bests(connection, person, places)).get((table.game, setup))
    if best is None and not report.score:
        return facts.NO_SCORE()
    await honours.note_score(connection, person, table.guild_id, table.game, setup, report.score)
    if best is None:
        return facts.FIRST_SCORE(score=score)
    return (facts.NEW_BEST if report.score > best else facts.NO_BEST)(
        score=score, best=facts.NUMERAL(number=best)
    )


async def daily_streaks(connection: Connection, guild_id: int, user_id: int) -> tuple[int, int]:
    """The present and the longest."""
    if not (played := await dailies.days_played(connection, guild_id, user_id)):
        return 0, 0
    outages, odd_days = (
        await dailies.outages(connection, played[0][0]),
        await dailies.odd_days(connection, guild_id),
    )
    return streaks(played, outages, now(), odd_days)


def _setup(loaded: LoadedTable) -> str:
    """Only like is set against like: each difficulty has a best, and so has each set of other options."""
    if loaded.table.daily_id:
        return DAILY
    options: Any = loaded.options
    level = {"difficulty": options.difficulty} if hasattr(options, "difficulty") else {}
    usual = loaded.game.options(level, rules_version=loaded.table.rules_version).model_dump(mode="json")
    chosen = options.model_dump(mode="json")
    changed = [(name, chosen[name]) for name in sorted(loaded.table.options) if chosen[name] != usual[name]]
    name = level.get("difficulty", "normal")
    return OWN_RULES + hashlib.sha256(repr((name, changed)).encode()).hexdigest()[:12] if changed else name
